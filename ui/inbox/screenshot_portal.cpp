#include "ui/inbox/screenshot_portal.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QUrl>

#ifdef CLOCKSLIDE_WITH_DBUS
#include <QDBusConnection>
#include <QDBusObjectPath>
#include <QDBusPendingReply>
#include <QDBusServiceWatcher>
#endif

namespace clockslide::ui {

/// The portal's rules give 1 for a cancelled request and 2 for any other end, but GNOME answers 2 to Esc as well.
void ScreenshotPortal::takeResponse(uint response, const QVariantMap &results)
{
    listenTo({});
    if (response != 0) {
        emit answered({});
        return;
    }
    const QFileInfo info(QUrl(results["uri"].toString()).toLocalFile());
    QFile file(info.filePath());
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) {
        emit failed();
        return;
    }
    const QByteArray picture = file.readAll();
    // The rules do not say whose the file is. One from before the request is the user's own.
    constexpr int coarsestClockMs = 20; // A file's times lag by up to a tick of the kernel.
    if (!info.isSymLink() && info.lastModified() >= m_askedAt.addMSecs(-coarsestClockMs))
        file.remove();
    emit answered(picture);
}

void ScreenshotPortal::fail()
{
    if (m_request.isEmpty())
        return;
    listenTo({});
    emit failed();
}

#ifdef CLOCKSLIDE_WITH_DBUS
namespace {

constexpr const char *portalService = "org.freedesktop.portal.Desktop";

} // namespace

/// Only the portal is heard, as its answer has a file removed.
void ScreenshotPortal::listenTo(const QString &request)
{
    constexpr const char *interface = "org.freedesktop.portal.Request";
    const char *slot = SLOT(takeResponse(uint, QVariantMap));
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!m_request.isEmpty())
        bus.disconnect(portalService, m_request, interface, "Response", this, slot);
    m_request = request;
    if (!m_request.isEmpty())
        bus.connect(portalService, m_request, interface, "Response", this, slot);
}

void ScreenshotPortal::ask()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        emit failed();
        return;
    }
    // A portal that dies never answers, and the window would stay hidden.
    if (!findChild<QDBusServiceWatcher *>()) {
        connect(new QDBusServiceWatcher(portalService, bus, QDBusServiceWatcher::WatchForUnregistration, this),
                &QDBusServiceWatcher::serviceUnregistered, this, &ScreenshotPortal::fail);
    }
    // The request's path is known beforehand, so that an answer that comes at once is not missed.
    const QString token = "clockslide" + QString::number(QRandomGenerator::global()->generate());
    listenTo("/org/freedesktop/portal/desktop/request/" + bus.baseService().mid(1).replace(u'.', u'_') + u'/' + token);
    m_askedAt = QDateTime::currentDateTimeUtc();
    QDBusMessage message = QDBusMessage::createMethodCall(portalService, "/org/freedesktop/portal/desktop",
                                                          "org.freedesktop.portal.Screenshot", "Screenshot");
    message << QString() << QVariantMap{{"handle_token", token}, {"interactive", true}};
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(message), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, expected = m_request] {
        const QDBusPendingReply<QDBusObjectPath> reply = *call;
        if (m_request == expected && reply.isError())
            fail();
        else if (m_request == expected && reply.value().path() != expected)
            listenTo(reply.value().path()); // A portal before version 0.9 chooses the path itself.
        call->deleteLater();
    });
}
#else
void ScreenshotPortal::listenTo(const QString & /*request*/) {}

void ScreenshotPortal::ask()
{
    emit failed();
}
#endif

} // namespace clockslide::ui
