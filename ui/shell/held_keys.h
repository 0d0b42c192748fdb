#pragma once

#include <QObject>

namespace clockslide::ui {

/// Watches the whole application's keys while it lives. Enter accepts, deals and plays, so it never repeats.
class HeldKeys : public QObject {
public:
    HeldKeys();

    /// Whether the input in hand is the repeat of a key that is held, which a shortcut does not tell.
    bool isRepeat() const { return m_isRepeat; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool m_isRepeat = false;
};

} // namespace clockslide::ui
