#pragma once

#include <QDBusConnection>
#include <QProcess>

namespace clockslide::testing {

/// A session bus of the test's own, with a mock of the desktop's portal on it. A process can join only one.
class PrivateBus {
public:
    explicit PrivateBus(QObject &portal)
    {
        m_daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!m_daemon.waitForReadyRead())
            return;
        const QByteArray address = m_daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        m_isUp = bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents) &&
                 bus.registerService("org.freedesktop.portal.Desktop");
    }

    ~PrivateBus()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(PrivateBus)

    bool isUp() const { return m_isUp; }

private:
    QProcess m_daemon;
    bool m_isUp = false;
};

} // namespace clockslide::testing
