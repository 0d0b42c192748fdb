#pragma once

#include "ui/desktop/desktop.h"
#include "ui/inbox/screenshot_portal.h"
#include "ui/inbox/state/inbox.h"

#include <QPointer>

class QWidget;

namespace clockslide::ui {

class RegionPicker;

/// "From the screen": lets the user choose a region, and hands that to the inbox.
class ScreenCapture : public QObject {
    Q_OBJECT

public:
    /// All of Clockslide's windows are put out of the way meanwhile.
    ScreenCapture(Inbox &inbox, const Desktop &desktop, QWidget &window);
    ~ScreenCapture() override;

    void start();

private:
    void showPickers();
    void finish(const QImage &region, const QRect &onDesktop = {});
    void giveUp();

    Inbox &m_inbox;
    const Desktop &m_desktop;
    QWidget &m_window;
    QByteArray m_geometry; ///< The window's; empty while it is in view.
    QList<QPointer<QWidget>> m_helpWindows;
    QList<RegionPicker *> m_pickers;
    ScreenshotPortal m_portal;
};

} // namespace clockslide::ui
