#include "ui/shell/system_theme.h"

#include "ui/desktop/native_screen.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef CLOCKSLIDE_WITH_DBUS
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace clockslide::ui {

#ifdef CLOCKSLIDE_WITH_DBUS
namespace {

constexpr const char *appearance = "org.freedesktop.appearance";
constexpr const char *colourScheme = "color-scheme";
constexpr const char *reducedMotion = "reduced-motion";

// Portals from before the key above pass on GNOME's own.
constexpr const char *gnomeInterface = "org.gnome.desktop.interface";
constexpr const char *gnomeAnimations = "enable-animations";

} // namespace

SystemTheme::SystemTheme()
{
    const QDBusMessage read = QDBusMessage::createMethodCall(
        "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "Read");
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, read.path(), read.interface(), "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    for (const auto &[group, key] :
         {std::pair(appearance, colourScheme), {appearance, reducedMotion}, {gnomeInterface, gnomeAnimations}}) {
        QDBusMessage message =
            QDBusMessage::createMethodCall(read.service(), read.path(), read.interface(), read.member());
        auto *call = new QDBusPendingCallWatcher(bus.asyncCall(message << QString(group) << QString(key)), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, group = group, key = key] {
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                takeSetting(group, key, reply.value());
        });
    }
}

void SystemTheme::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    QVariant setting = value.variant();
    while (setting.metaType() == QMetaType::fromType<QDBusVariant>()) // The answer to Read is wrapped twice.
        setting = setting.value<QDBusVariant>().variant();
    const std::pair before(m_portalSaysDark, m_portalReducesMotion);
    // The portal says 0 for no preference, 1 for dark or less motion, and 2 for light.
    if (group == appearance && key == colourScheme)
        m_portalSaysDark = setting.toUInt() == 0 ? std::nullopt : std::optional(setting.toUInt() == 1);
    else if (group == appearance && key == reducedMotion)
        m_portalReducesMotion = setting.toUInt() == 1;
    else if (group == gnomeInterface && key == gnomeAnimations)
        m_portalReducesMotion = !setting.toBool();
    if (before != std::pair(m_portalSaysDark, m_portalReducesMotion))
        emit changed();
}
#else
SystemTheme::SystemTheme() = default;
#endif

bool SystemTheme::reducesMotion() const
{
    return m_portalReducesMotion || native::reducesMotion();
}

bool SystemTheme::isDark() const
{
    if (m_portalSaysDark)
        return *m_portalSaysDark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    QApplication::setPalette(QPalette());
    return QApplication::palette().window().color().lightness() <
           QApplication::palette().windowText().color().lightness();
}

} // namespace clockslide::ui
