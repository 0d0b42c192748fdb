#include "core/sliding/search/beam/estimate_search.h"

#include "core/sliding/clicks.h"
#include "core/sliding/search/beam/click_ranker.h"
#include "core/sliding/search/beam/regret_ranker.h"
#include "core/sliding/search/problem/constructive.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

bool isCorner(Size size, int cell)
{
    return size.row(cell) % (size.height - 1) == 0 && size.column(cell) % (size.width - 1) == 0;
}

/// Mirrored so that the last cell is the corner nearest to the blank's home.
Problem facingLastCell(const Problem &problem)
{
    const Size size = problem.size;
    const bool isHigh = 2 * size.row(problem.blankHome()) < size.height - 1;
    const bool isLeft = 2 * size.column(problem.blankHome()) < size.width - 1;
    return problem.turned({(isHigh ? 1 : 0) | (isLeft ? 2 : 0)});
}

/// Walks the target's blank to the last cell. Returns the moves from that new target back to the old one.
Path aimAtLastCell(Problem &problem)
{
    Problem target = problem.reversed();
    const int home = target.blank;
    Path walk;
    for (const Direction direction : {Direction::Right, Direction::Down}) {
        for (int cell = 0; (cell = target.size.neighbour(target.blank, direction)) >= 0;)
            target.play(std::array{cell}, walk);
    }
    problem = target.reversed();
    return backwards(problem.origin[home], walk);
}

template <class Ranker>
std::optional<Path> runEstimateBeam(const Ranker &ranker, const Problem &problem, Pacer::Taper taper, Pacer &pacer,
                                    Team &team, int made)
{
    if (problem.isSolved())
        return Path();
    const typename Ranker::Node root = ranker.rootOf(problem);
    Beam beam(ranker, problem.size, team);
    if (!beam.run(root, pacer, taper, made, std::min(pacer.movesLeft(made), 6 * problem.size.cells())))
        return std::nullopt;
    return problem.onPuzzleBoard(ranker.pathOf(root, beam.choicesTo(beam.best(), beam.depth())));
}

/// One of the estimators must have learned the blank's home.
std::optional<Path> searchDirectly(const EstimateSearch &search, const Problem &problem, Pacer &pacer, Team &team,
                                   int made)
{
    const int home = problem.blankHome();
    const Estimator &estimator =
        home == problem.size.cells() - 1 ? *search.estimators.corner : *search.estimators.inner;
    if (search.counts == Fewest::Clicks) {
        // Choosing the first axis is a step of the beam, but no click.
        const ClickRanker ranker(estimator, problem.size, home, search.instructions);
        return runEstimateBeam(ranker, problem, {16, 4}, pacer, team, made - 1);
    }
    const RegretRanker ranker(estimator, problem.size, home, search.instructions, search.turnCost);
    return runEstimateBeam(ranker, problem, {40, 8}, pacer, team, made);
}

/// The walk to a corner and back is a detour. A search from the true target back to a late position, whose blank is in
/// a corner, has no such need.
void mendEnding(const EstimateSearch &search, const Problem &problem, int shortestEnding, Path &path, Pacer &pacer,
                Team &team)
{
    const auto cellOf = [&](int onPuzzle) {
        return static_cast<int>(std::ranges::find(problem.origin, onPuzzle) - problem.origin.begin());
    };
    int kept = std::max(0, static_cast<int>(path.size()) - shortestEnding);
    while (kept > 0 && !isCorner(problem.size, cellOf(path[kept - 1])))
        --kept;
    Problem late = problem;
    for (int i = 0; i < kept; ++i)
        late.slide(cellOf(path[i]));
    if (!isCorner(late.size, late.blank))
        return;
    Path ending;
    std::transform(path.begin() + kept, path.end(), std::back_inserter(ending), cellOf);
    const auto steps = search.counts == Fewest::Clicks ? clicksOf(late.size, late.blank, ending).size() : ending.size();

    // It may add about a hundredth to the pass's work.
    const std::size_t width = std::clamp<std::size_t>(pacer.nodes() / (100 * (steps + 1)), 24, 4000);
    Pacer own({.width = width, .ceiling = static_cast<int>(steps) - 1}, pacer.budget());
    if (const std::optional<Path> back = searchDirectly(search, facingLastCell(late.reversed()), own, team, 0)) {
        path.resize(kept);
        std::ranges::copy(backwards(problem.origin[problem.blankHome()], *back), std::back_inserter(path));
    }
}

} // namespace

std::optional<Path> EstimateSearch::operator()(const Problem &problem, Pacer &pacer, Team &team, int made) const
{
    assert(estimators.corner != nullptr);
    Problem aimed = facingLastCell(problem);
    if (estimators.inner && aimed.size.distance(aimed.blankHome(), aimed.size.cells() - 1) >= Estimators::leastInner)
        return searchDirectly(*this, aimed, pacer, team, made);
    const Path walkBack = aimAtLastCell(aimed);
    // The corner may be farther than the true target, by moves that mending wins back.
    const int spare = counts == Fewest::Moves ? static_cast<int>(walkBack.size()) : 0;
    std::optional<Path> path = searchDirectly(*this, aimed, pacer, team, made - spare);
    if (!path || walkBack.empty())
        return path;
    path->insert(path->end(), walkBack.begin(), walkBack.end());
    path = withoutReversals(problem.origin[problem.blank], *path);
    // A short ending seldom has a second way, and a long one may be solved worse than before.
    for (const int shortestEnding : {20, 36, 52}) {
        mendEnding(*this, problem, shortestEnding, *path, pacer, team);
        path = withoutReversals(problem.origin[problem.blank], *path);
    }
    return path;
}

} // namespace clockslide::sliding
