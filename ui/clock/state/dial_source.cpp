#include "ui/clock/state/dial_source.h"

#include "core/clock/dealing.h"
#include "core/clock/solver.h"
#include "core/io/text.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

/// The words and the marks must speak of numbers that are still there, or of the one that the player goes on from.
bool fitsTheDial(const Obstacle &obstacle, const Position &position)
{
    return std::ranges::none_of(obstacle.nodes, [&](int node) {
        return position.isCleared(node) && (position.isLost() || node != position.picks().back());
    });
}

/// One that fits the dial. It names no node if there is none such.
Obstacle obstacleNow(const Position &position)
{
    if (Obstacle found = explainImpossible(position); fitsTheDial(found, position))
        return found;
    const Clock &clock = position.clock();
    std::vector<bool> isReached(clock.size());
    for (int node = 0; node < clock.size(); ++node) {
        if (!position.isCleared(node) || node == position.picks().back())
            isReached[clock.target(node, Hand::Clockwise)] = isReached[clock.target(node, Hand::Anticlockwise)] = true;
    }
    for (int node = 0; node < clock.size(); ++node) {
        if (!position.isCleared(node) && !isReached[node])
            return {Obstacle::Kind::NoWayIn, {node}, {}};
    }
    return {};
}

} // namespace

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
    if (winnable >= 0 && !fitsTheDial(found.obstacle, position))
        found = {.obstacle = obstacleNow(position), .winnableMoves = winnable, .isOfNow = true};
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
