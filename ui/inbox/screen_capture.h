#pragma once

#include "ui/inbox/screenshot_portal.h"
#include "ui/shell/state/workspace.h"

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

private:
    void showPickers();
    void finish(const QImage &region);
    void giveUp();

    Workspace &m_workspace;
    QWidget &m_window;
    QByteArray m_geometry; ///< The window's; empty while it is in view.
    QList<RegionPicker *> m_pickers;
    ScreenshotPortal m_portal;
};

} // namespace clockslide::ui
