#include "ui/clock/state/dial_source.h"

#include "core/clock/dealing.h"
#include "core/clock/solver.h"
#include "core/io/text.h"

namespace clockslide::ui {

using namespace clocks;

Prospect Prospect::of(const Position &position, const Budget &budget)
{
    const Solution solution = solve(position, budget);
    if (solution.status != Solution::Status::Unsolvable)
        return {solution.order, std::nullopt};
    const int winnable = lastWinnableStep(position, budget);
    Position blamed(position.clock());
    for (const int node : std::span(position.picks()).first(winnable + 1))
        blamed.play(node);
    DeadEnd found{explainImpossible(blamed), winnable};
    if (winnable < 0 && position.clock().size() >= fewestDealtNodes)
        found.slips = likelySlips(position.clock(), 3, budget.atMost(0.1));
    return {{}, budget.stopped() ? std::nullopt : std::optional(found)};
}

void DialSource::checkFits(const Clock &clock)
{
    if (clock.size() > mostNodes)
        throw Error(
            Text::tr("The dial holds up to 64 numbers, and this clock has %1. Solve it with “clockslide-cli clock”.")
                .arg(clock.size()));
}

} // namespace clockslide::ui
