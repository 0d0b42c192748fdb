#pragma once

#include "ui/inbox/state/inbox.h"

#include <QFrame>

namespace clockslide::ui {

/// Shows what was understood of a text, and what was left out or guessed, before that replaces the game.
class TextPage : public QFrame {
    Q_OBJECT

public:
    /// The inbox must have a text's reading.
    TextPage(Inbox &inbox, Navigator &navigator, const Settings &settings);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Inbox &m_inbox;
};

} // namespace clockslide::ui
