#include "ui/inbox/screen_capture.h"

#include "ui/inbox/region_picker.h"

namespace clockslide::ui {

ScreenCapture::ScreenCapture(Workspace &workspace, QWidget &window) : m_workspace(workspace), m_window(window)
{
    connect(&m_portal, &ScreenshotPortal::answered, this, [this](const QByteArray &picture) {
        finish({});
        if (!picture.isEmpty())
            m_workspace.importer().readEncodedPicture(picture);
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
    if (!m_workspace.desktop().askPermission()) {
        emit m_workspace.failure(
            tr("Clockslide may not see other windows yet. Allow it under System Settings > Privacy "
               "& Security > Screen Recording, and start it again. Or paste a screenshot here."));
        return;
    }
    m_geometry = m_window.saveGeometry();
    m_window.hide();
    QTimer::singleShot(fadeMs, this, [this] {
        if (m_workspace.desktop().canBeSeen)
            showPickers();
        else
            m_portal.ask();
    });
}

void ScreenCapture::showPickers()
{
    const Desktop &desktop = m_workspace.desktop();
    for (const QRect &screen : desktop.screens()) {
        if (const QImage still = desktop.grab(screen); !still.isNull())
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

void ScreenCapture::finish(const QImage &region)
{
    m_window.restoreGeometry(std::exchange(m_geometry, {}));
    m_window.show();
    for (RegionPicker *picker : std::exchange(m_pickers, {})) {
        picker->disconnect(this);
        picker->hide();
        picker->deleteLater();
    }
    m_window.activateWindow();
    if (!region.isNull())
        m_workspace.importer().readPicture(region);
}

void ScreenCapture::giveUp()
{
    finish({});
    emit m_workspace.failure(
        tr("This desktop does not let Clockslide see the screen. Take a screenshot, and paste it here."));
}

} // namespace clockslide::ui
