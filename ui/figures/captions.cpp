#include "ui/figures/captions.h"

#include "core/clock/solver.h"
#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"
#include "core/io/wording/sliding_wording.h"
#include "core/sliding/clicks.h"

namespace clockslide::ui {

QString titleOf(const Subject &subject)
{
    if (const clocks::Clock *clock = subject.clock())
        return Text::tr("%1-number clock").arg(clock->size());
    const sliding::Size size = subject.board()->size();
    return Text::tr("%1×%2 sliding puzzle").arg(size.width).arg(size.height);
}

QString rulesOf(const Subject &subject)
{
    return subject.clock() ? Text::tr("Start on any number and cross it out. Count that many places either way, "
                                      "crossed-out ones too, and go on from there until all are crossed out.")
                           : Text::tr("Slide one tile at a time into the gap, until the board looks like the target.");
}

QString lengthOf(const Subject &subject)
{
    const Moves &moves = subject.solution.value();
    const sliding::Puzzle *puzzle = subject.board();
    if (puzzle && subject.countsClicks) {
        const auto clicks = static_cast<int>(sliding::clicksOf(puzzle->size(), puzzle->board.blank(), moves).size());
        return subject.isProved ? io::clickBoundsText(clicks, clicks) : Text::tr("%n click(s)", nullptr, clicks);
    }
    const auto count = static_cast<int>(moves.size());
    return puzzle && subject.isProved ? io::boundsText(count, count) : Text::tr("%n move(s)", nullptr, count);
}

QString reasonForNone(const Subject &subject)
{
    constexpr double secondsForProof = 2;
    if (subject.solution)
        return {};
    if (const sliding::Puzzle *puzzle = subject.board()) {
        if (puzzle->parity().solvable())
            return {};
        return Text::tr("No solution. %1\n%2 to mend it.").arg(io::parityReason(*puzzle), io::mendingAdvice(*puzzle));
    }
    const clocks::Position start(*subject.clock());
    if (clocks::solve(start, Budget({}, secondsForProof)).status != clocks::Solution::Status::Unsolvable)
        return {};
    return io::ClockWording(start.clock()).obstacle(clocks::explainImpossible(start));
}

} // namespace clockslide::ui
