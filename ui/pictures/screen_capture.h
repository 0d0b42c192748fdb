#pragma once

#include "ui/session/workspace.h"

#include <QVariantMap>

class QWidget;

namespace clockslide::ui {

class RegionPicker;

/// "From the screen": lets the user choose a region, and hands that to the importer.
class ScreenCapture : public QObject {
    Q_OBJECT

public:
    /// The window is put out of the way meanwhile.
    ScreenCapture(Workspace &workspace, QWidget &window);
    ~ScreenCapture() override;

    void start();

private slots:
    void takeResponse(uint response, const QVariantMap &results);

private:
    void showPickers();
    void finish(const QImage &region);
    void askPortal();
    void listenTo(const QString &request);
    void giveUp();

    Workspace &m_workspace;
    QWidget &m_window;
    QByteArray m_geometry; ///< The window's; empty while it is in view.
    QList<RegionPicker *> m_pickers;
    QString m_request; ///< The path of the portal's open request.
};

} // namespace clockslide::ui
