#include "ui/widgets/alert.h"

#include "ui/widgets/controls.h"

#include <QAccessibleWidget>

namespace clockslide::ui {
namespace {

QAccessibleInterface *accessibleAlert(const QString & /*className*/, QObject *object)
{
    auto *alert = qobject_cast<Alert *>(object);
    return alert ? new QAccessibleWidget(alert, QAccessible::Notification) : nullptr;
}

} // namespace

Alert::Alert(QWidget *parent) : QFrame(parent)
{
    QAccessible::installFactory(accessibleAlert); // Qt keeps it once.
    hide();
}

/// Qt passes QAccessible::Alert on only under macOS.
void Alert::announce(const QString &text)
{
    setAccessibleName(text);
    if (!parentWidget())
        return showIf(this, true);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    show();
    QAccessibleAnnouncementEvent announcement(this, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // On Linux, a notification is spoken when it comes into view. On Windows, Qt has a changed text value spoken.
    // Linux remembers the name of an object that has no focus, so each text goes out as a new object.
    if (QAccessible::isActive())
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(this)));
    if (isVisible()) {
        QAccessibleEvent again(this, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&again);
    }
    show();
    QAccessibleValueChangeEvent value(this, text);
    QAccessible::updateAccessibility(&value);
#endif
}

} // namespace clockslide::ui
