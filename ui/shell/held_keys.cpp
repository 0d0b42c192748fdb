#include "ui/shell/held_keys.h"

#include "ui/widgets/keys.h"

#include <QCoreApplication>

namespace clockslide::ui {

HeldKeys::HeldKeys()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyRelease || type == QEvent::MouseButtonPress)
        m_isRepeat = false;
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    m_isRepeat = key.isAutoRepeat();
    return type == QEvent::KeyPress && m_isRepeat && isEnter(key);
}

} // namespace clockslide::ui
