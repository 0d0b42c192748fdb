#pragma once

#include <QDBusConnection>
#include <QTextStream>

#include <csignal>

namespace clockslide::testing {

/// A session bus of the test's own, with a mock of the desktop's portal on it. A process can join only one.
class PrivateBus {
public:
    explicit PrivateBus(QObject &portal)
    {
        // ThreadSanitizer cannot follow the way that QProcess starts a program.
        FILE *pipe = popen("dbus-daemon --session --fork --print-address --print-pid", "r");
        QTextStream printed(pipe, QIODevice::ReadOnly);
        const QByteArray address = printed.readLine().toUtf8();
        m_daemon = printed.readLine().toInt();
        pclose(pipe);
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        m_isUp = bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents) &&
                 bus.registerService("org.freedesktop.portal.Desktop");
    }

    ~PrivateBus()
    {
        if (m_daemon > 0)
            kill(m_daemon, SIGTERM);
    }
    Q_DISABLE_COPY_MOVE(PrivateBus)

    bool isUp() const { return m_isUp; }

private:
    pid_t m_daemon = 0;
    bool m_isUp = false;
};

} // namespace clockslide::testing
