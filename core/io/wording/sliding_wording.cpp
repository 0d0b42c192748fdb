#include "core/io/wording/sliding_wording.h"

#include "core/io/text.h"

namespace clockslide::io {

QString parityReason(const sliding::Puzzle &puzzle)
{
    const sliding::Parity parity = puzzle.parity();
    return Text::tr("Each move swaps two cells and takes the blank one step, so swaps and steps are both even or "
                    "both odd. This target is %1 away, but the blank is %2 from its place.")
        .arg(Text::tr("%n swap(s)", nullptr, parity.exchanges), Text::tr("%n step(s)", nullptr, parity.blankSteps));
}

QString mendingAdvice(const sliding::Puzzle &puzzle)
{
    const auto [first, second] = puzzle.mendingExchange();
    return Text::tr("Swap %1 and %2 in the start").arg(puzzle.board.tile(first)).arg(puzzle.board.tile(second));
}

QString boundsText(int length, int lowerBound)
{
    if (length == lowerBound)
        return Text::tr("%n move(s); shortest, proved", nullptr, length);
    return Text::tr("%n move(s); at least %1", nullptr, length).arg(lowerBound);
}

} // namespace clockslide::io
