#include "ui/inbox/screen_capture.h"

#include "ui/inbox/region_picker.h"

namespace clockslide::ui {

ScreenCapture::ScreenCapture(Inbox &inbox, const Desktop &desktop, QWidget &window)
    : m_inbox(inbox), m_desktop(desktop), m_window(window)
{
    connect(&m_portal, &ScreenshotPortal::answered, this, [this](const QByteArray &picture) {
        finish({});
        if (!picture.isEmpty())
            m_inbox.take(encodedPictureInput(picture));
    });
    connect(&m_portal, &ScreenshotPortal::failed, this, &ScreenCapture::giveUp);
}

ScreenCapture::~ScreenCapture()
{
    qDeleteAll(m_pickers);
}

void ScreenCapture::start()
{
    constexpr int fadeMs = 300; // Desktops fade a window out, and what was under it must be drawn again.
    if (!m_geometry.isEmpty())
        return;
    if (!m_desktop.askPermission()) {
        emit m_inbox.failure(tr("Clockslide may not see other windows yet. Allow it under System Settings > Privacy "
                                "& Security > Screen Recording, and start it again. Or paste a screenshot here."));
        return;
    }
    m_geometry = m_window.saveGeometry();
    for (QWidget *child : m_window.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow() && child->isVisible()) { // The guide has pictures of boards.
            child->hide();
            m_helpWindows += child;
        }
    }
    m_window.hide();
    QTimer::singleShot(fadeMs, this, [this] {
        if (m_desktop.canBeSeen)
            showPickers();
        else
            m_portal.ask();
    });
}

void ScreenCapture::showPickers()
{
    for (const QRect &screen : m_desktop.screens()) {
        if (const QImage still = m_desktop.grab(screen); !still.isNull())
            m_pickers += new RegionPicker(screen, still);
    }
    for (RegionPicker *picker : std::as_const(m_pickers)) {
        connect(picker, &RegionPicker::picked, this, &ScreenCapture::finish);
        picker->showFullScreen();
        picker->activateWindow();
    }
    if (m_pickers.isEmpty())
        giveUp();
}

void ScreenCapture::finish(const QImage &region, const QRect &onDesktop)
{
    m_window.restoreGeometry(std::exchange(m_geometry, {}));
    m_window.show();
    for (const QPointer<QWidget> &child : std::exchange(m_helpWindows, {})) {
        if (child)
            child->show();
    }
    for (RegionPicker *picker : std::exchange(m_pickers, {})) {
        picker->disconnect(this);
        picker->hide();
        picker->deleteLater();
    }
    m_window.activateWindow();
    if (!region.isNull())
        m_inbox.take(pictureInput(region), onDesktop);
}

void ScreenCapture::giveUp()
{
    finish({});
    emit m_inbox.failure(
        tr("This desktop does not let Clockslide see the screen. Take a screenshot, and paste it here."));
}

} // namespace clockslide::ui
