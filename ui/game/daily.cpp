#include "ui/game/daily.h"

#include "core/io/days.h"
#include "ui/game/deals.h"

namespace clockslide::ui {

void openDaily(Session &session, QDate date)
{
    session.returnToWaitingGame();
    session.archive().branch(); // Undo may have put it aside.
    const io::AnyGame current = session.snapshot();
    // The first try comes before a retry, or a replay that was played on.
    for (const bool mustBeFirstTry : {true, false}) {
        const auto fits = [&](const io::AnyGame &whole) {
            const Game &played = io::asGame(whole);
            return played.attempt().challenge.day == io::dayNumber(date) && played.attempt().isOpen() &&
                   !played.isWon() && (!mustBeFirstTry || played.tally().category.has_value());
        };
        if (fits(current))
            return;
        for (std::size_t index = session.archive().older().size(); index-- > 0;) {
            if (fits(*session.archive().older()[index])) {
                session.bringBack(index);
                return;
            }
        }
    }
    session.replaceGame(dealtDaily(std::holds_alternative<io::SlidingGame>(current), date));
}

} // namespace clockslide::ui
