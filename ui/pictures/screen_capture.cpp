#include "ui/pictures/screen_capture.h"

#include "ui/pictures/region_picker.h"

#include <QRandomGenerator>
#include <QUrl>

#ifdef CLOCKSLIDE_WITH_DBUS
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace clockslide::ui {

ScreenCapture::ScreenCapture(Workspace &workspace, QWidget &window) : m_workspace(workspace), m_window(window) {}

ScreenCapture::~ScreenCapture()
{
    qDeleteAll(m_pickers);
}

void ScreenCapture::start()
{
    constexpr int fadeMs = 300; // Desktops fade a window out, and what was under it must be drawn again.
    if (!m_workspace.desktop().canBeSeen) {
        askPortal();
    } else if (m_geometry.isEmpty()) {
        m_geometry = m_window.saveGeometry();
        m_window.hide();
        QTimer::singleShot(fadeMs, this, &ScreenCapture::showPickers);
    }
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
    if (m_pickers.isEmpty()) {
        finish({});
        giveUp();
    }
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
    emit m_workspace.failure(
        tr("This desktop does not let Clockslide see the screen. Take a screenshot, and paste it here."));
}

/// The portal keeps the screenshot as a file of its own, which is not ours to delete.
void ScreenCapture::takeResponse(uint response, const QVariantMap &results)
{
    constexpr uint cancelled = 1;
    listenTo({});
    if (const QUrl url(results["uri"].toString()); response == 0 && url.isLocalFile())
        m_workspace.importer().readFile(url.toLocalFile());
    else if (response != cancelled)
        giveUp();
}

#ifdef CLOCKSLIDE_WITH_DBUS
void ScreenCapture::listenTo(const QString &request)
{
    constexpr const char *interface = "org.freedesktop.portal.Request";
    const char *slot = SLOT(takeResponse(uint, QVariantMap));
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!m_request.isEmpty())
        bus.disconnect({}, m_request, interface, "Response", this, slot);
    m_request = request;
    if (!m_request.isEmpty())
        bus.connect({}, m_request, interface, "Response", this, slot);
}

void ScreenCapture::askPortal()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        giveUp();
        return;
    }
    // The request's path is known beforehand, so that an answer that comes at once is not missed.
    const QString token = "clockslide" + QString::number(QRandomGenerator::global()->generate());
    listenTo("/org/freedesktop/portal/desktop/request/" + bus.baseService().mid(1).replace(u'.', u'_') + u'/' + token);
    QDBusMessage ask =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Screenshot", "Screenshot");
    ask << QString() << QVariantMap{{"handle_token", token}, {"interactive", true}};
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(ask), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (call->isError())
            takeResponse(2, {});
        call->deleteLater();
    });
}
#else
void ScreenCapture::listenTo(const QString & /*request*/) {}

void ScreenCapture::askPortal()
{
    giveUp();
}
#endif

} // namespace clockslide::ui
