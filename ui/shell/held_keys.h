#pragma once

#include <QObject>

namespace clockslide::ui {

/// Watches the whole application's keys while it lives. Enter accepts, deals and plays, so it never repeats.
class HeldKeys : public QObject {
public:
    HeldKeys();

    /// Whether the input in hand is the repeat of a key that is held, which a shortcut does not tell.
    bool isRepeat() const { return m_isDown && m_isRepeat; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool m_isDown = false;
    bool m_isRepeat = false; ///< Of the last press.
    quint64 m_pressedAt = 0;

    /// The place and the time of the last release, if that key had been held.
    std::pair<quint32, quint64> m_heldUntil;
};

} // namespace clockslide::ui
