#include "ui/shell/system_theme.h"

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

} // namespace

SystemTheme::SystemTheme()
{
    QDBusMessage read = QDBusMessage::createMethodCall(
        "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "Read");
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, read.path(), read.interface(), "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(read << QString(appearance) << QString(colourScheme)), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            takeSetting(appearance, colourScheme, reply.value());
    });
}

void SystemTheme::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != appearance || key != colourScheme)
        return;
    QVariant scheme = value.variant();
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>()) // The answer to Read is wrapped twice.
        scheme = scheme.value<QDBusVariant>().variant();
    // The portal says 0 for no preference, 1 for dark and 2 for light.
    const std::optional<bool> saysDark = scheme.toUInt() == 0 ? std::nullopt : std::optional(scheme.toUInt() == 1);
    if (std::exchange(m_portalSaysDark, saysDark) != saysDark)
        emit changed();
}
#else
SystemTheme::SystemTheme() = default;
#endif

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
