#include "ui/play/solution_buttons.h"

namespace clockslide::ui {

SolutionButtons::SolutionButtons(Session &session, Page &page, QPushButton *own)
{
    QPushButton *guide = page.commandButton(Command::Compact);
    QPushButton *leave = makeButton({}, [&session] { session.hideMoves(); }, "flat");
    setLayout(
        column({row({{own, 1}, {page.commandButton(Command::Export, "", tr("Export…")), 1}}, 6), guide, leave}, 5));
    const auto refresh = [&session, guide, leave] {
        const bool isReplay = session.game().showing() == Showing::OwnMoves;
        guide->setVisible(!isReplay);
        leave->setText(isReplay ? tr("Close the replay") : tr("Go on by myself"));
        leave->setVisible(!session.hasWaitingGame()); // The way back is over the board then.
    };
    connect(&session, &Activity::changed, this, refresh);
    refresh();
}

} // namespace clockslide::ui
