#pragma once

#include "ui/inbox/state/inbox.h"
#include "ui/widgets/sheet.h"

namespace clockslide::ui {

/// Shows what was understood of a text, and what was left out or guessed, before that replaces the game.
class TextSheet : public Sheet {
    Q_OBJECT

public:
    /// The inbox must have a text's reading.
    TextSheet(Inbox &inbox, const Settings &settings);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Inbox &m_inbox;
};

} // namespace clockslide::ui
