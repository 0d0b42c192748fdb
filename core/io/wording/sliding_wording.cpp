#include "core/io/wording/sliding_wording.h"

#include "core/io/text.h"

#include <cassert>

namespace clockslide::io {

QString slideText(const sliding::Board &board, int cell)
{
    const auto tiles = static_cast<int>(board.runTo(cell).size());
    assert(tiles > 0);
    const bool isUpright = board.size().column(cell) == board.size().column(board.blank());
    const bool isForward = cell < board.blank();
    const QString one = isUpright ? (isForward ? Text::tr("Slide %1 down") : Text::tr("Slide %1 up"))
                                  : (isForward ? Text::tr("Slide %1 right") : Text::tr("Slide %1 left"));
    return tiles == 1 ? one.arg(board.number(cell))
                      : Text::tr("%1, pushing %n more", "a slide", tiles - 1).arg(one.arg(board.number(cell)));
}

QString parityReason(const sliding::Puzzle &puzzle)
{
    const sliding::Parity parity = puzzle.parity();
    return Text::tr("Each move swaps two cells and takes the blank one step, so swaps and steps are both even or "
                    "both odd. This target is %1 away, but the blank is %2 from its place.")
        .arg(Text::tr("%n swap(s)", nullptr, parity.exchanges), Text::tr("%n step(s)", nullptr, parity.blankSteps));
}

QString otherTargetsRemark(const sliding::Puzzle &puzzle)
{
    const std::vector<sliding::Preset> presets = puzzle.reachableInstead();
    if (presets.size() != 1)
        return presets.empty() ? QString() : Text::tr("This board can reach the blank-first target and the spiral.");
    return presets.front() == sliding::Preset::Spiral ? Text::tr("This board can reach the spiral target.")
                                                      : Text::tr("This board can reach the blank-first target.");
}

QString mendingAdvice(const sliding::Puzzle &puzzle)
{
    const auto [first, second] = puzzle.mendingExchange();
    return Text::tr("Swap %1 and %2 in the start").arg(puzzle.board.number(first)).arg(puzzle.board.number(second));
}

QString boundsText(int length, int lowerBound)
{
    if (length == lowerBound)
        return Text::tr("%n move(s); shortest, proved", nullptr, length);
    return Text::tr("%n move(s); at least %1", nullptr, length).arg(lowerBound);
}

QString clickBoundsText(int clicks, int lowerBound)
{
    if (clicks == lowerBound)
        return Text::tr("%n click(s); fewest, proved", nullptr, clicks);
    return Text::tr("%n click(s); at least %1", nullptr, clicks).arg(lowerBound);
}

QString timeLeftText(double seconds)
{
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    if (seconds <= 0)
        return {};
    if (seconds < minute)
        return Text::tr("under a minute left");
    if (seconds < hour)
        return Text::tr("about %n minute(s) left", nullptr, qRound(seconds / minute));
    if (seconds < 2 * day)
        return Text::tr("about %n hour(s) left", nullptr, qRound(seconds / hour));
    if (seconds < 365 * day)
        return Text::tr("about %n day(s) left", nullptr, qRound(seconds / day));
    return Text::tr("over a year left");
}

} // namespace clockslide::io
