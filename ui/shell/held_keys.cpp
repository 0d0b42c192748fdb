#include "ui/shell/held_keys.h"

#include "ui/widgets/keys.h"

#include <QCoreApplication>

namespace clockslide::ui {

HeldKeys::HeldKeys()
{
    QCoreApplication::instance()->installEventFilter(this);
}

/// X11 repeats a key as a release and a press with one time stamp. Qt marks them as a repeat only if the press has
/// arrived when it reads the release, which on a busy machine it often has not.
bool HeldKeys::eventFilter(QObject *watched, QEvent *event)
{
    constexpr quint64 shortestHoldMs = 100;
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        m_isDown = false;
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const std::pair stamp(key.nativeScanCode(), key.timestamp());
    m_isDown = type != QEvent::KeyRelease;
    if (!m_isDown) {
        if (m_isRepeat || key.timestamp() >= m_pressedAt + shortestHoldMs)
            m_heldUntil = stamp;
        return false;
    }
    m_pressedAt = key.timestamp();
    m_isRepeat = key.isAutoRepeat() || (key.nativeScanCode() != 0 && stamp == m_heldUntil);
    if (type != QEvent::KeyPress || !m_isRepeat)
        return false;
    if (isEnter(key))
        return true;
    if (key.isAutoRepeat())
        return false;
    QKeyEvent marked(type, key.key(), key.modifiers(), key.nativeScanCode(), key.nativeVirtualKey(),
                     key.nativeModifiers(), key.text(), true);
    marked.setTimestamp(key.timestamp());
    QCoreApplication::sendEvent(watched, &marked);
    return true;
}

} // namespace clockslide::ui
