#pragma once

#include <QObject>

#include <optional>

#ifdef CLOCKSLIDE_WITH_DBUS
#include <QDBusVariant>
#endif

namespace clockslide::ui {

/// Whether the desktop is dark, and whether it asks for less motion. It asks the desktop's portal too, as Qt 6.4 does
/// not, and never waits for it.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    SystemTheme();

    /// It may put the system's palette back, so apply a theme after it.
    bool isDark() const;
    bool reducesMotion() const;

signals:
    void changed();

#ifdef CLOCKSLIDE_WITH_DBUS
private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);
#endif

private:
    std::optional<bool> m_portalSaysDark;
    bool m_portalReducesMotion = false;
};

} // namespace clockslide::ui
