#include "ui/figures/subject.h"

#include "core/io/text.h"

namespace clockslide::ui {

void checkDrawable(const Subject &subject)
{
    const clocks::Clock *clock = subject.clock();
    if (clock && clock->size() > mostDrawnNodes) {
        throw Error(Text::tr("A clock of %1 numbers cannot be drawn: the dial holds up to %2.")
                        .arg(clock->size())
                        .arg(mostDrawnNodes));
    }
    if (subject.solution && !(clock ? clocks::Position(*clock).isSolvedBy(*subject.solution)
                                    : subject.board()->isSolvedBy(*subject.solution)))
        throw Error(Text::tr("These moves do not solve the puzzle, so nothing was drawn."));
}

} // namespace clockslide::ui
