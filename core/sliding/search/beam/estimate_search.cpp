#include "core/sliding/search/beam/estimate_search.h"

#include "core/sliding/clicks.h"
#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/beam/blocked_beam.h"
#include "core/sliding/search/beam/click_ranker.h"
#include "core/sliding/search/beam/progress.h"
#include "core/sliding/search/beam/regret_ranker.h"
#include "core/sliding/search/problem/constructive.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

bool isCorner(Size size, int cell)
{
    return size.row(cell) % (size.height - 1) == 0 && size.column(cell) % (size.width - 1) == 0;
}

Scope scopeOf(const Problem &problem)
{
    const Size size = problem.size;
    return {size.height - 1 - size.row(problem.blankHome()), size.width - 1 - size.column(problem.blankHome())};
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

/// The way to the goal, or to the best position before a stall.
struct Stretch {
    Path moves;
    bool isWhole;
};

template <class AnyBeam, class Ranker>
std::optional<Stretch> runEstimateBeam(AnyBeam beam, const Ranker &ranker, const Problem &problem, Pacer::Taper taper,
                                       const EstimateSearch &search, Pacer &pacer, int made)
{
    if (problem.isSolved())
        return Stretch{{}, true};
    const typename Ranker::Node root = ranker.rootOf(problem);

    // A move must gain a quarter of what it costs. About half of the moves turn, and the scores keep those costs.
    Progress progress(static_cast<std::int64_t>((0.25 - search.turnCost / 2) * Ranker::scoreOne));
    const auto isGaining = [&] { return progress.note(beam) < search.patience || search.patience == 0; };
    if (!beam.run(root, pacer, taper, made, std::min(pacer.movesLeft(made), 10 * problem.size.cells()), isGaining))
        return std::nullopt;
    const Path path = ranker.pathOf(root, beam.choicesTo(progress.index(), progress.depth()));
    return Stretch{problem.onPuzzleBoard(path), beam.reachedGoal()};
}

/// One of the estimators must have learned the blank's home.
std::optional<Stretch> searchDirectly(const EstimateSearch &search, const Problem &problem, Pacer &pacer, Team &team,
                                      int made)
{
    const int home = problem.blankHome();
    const Estimator &estimator = *search.estimators.forHome(scopeOf(problem));
    if (search.counts == Fewest::Clicks) {
        // Choosing the first axis is a step of the beam, but no click.
        const ClickRanker ranker(estimator, problem.size, home, search.instructions);
        return runEstimateBeam(Beam(ranker, problem.size, team), ranker, problem, {16, 4}, search, pacer, made - 1);
    }
    return withRoomFor(estimator.side, [&](auto cells) {
        const RegretRanker<cells> ranker(estimator, problem.size, home, search.instructions, search.turnCost);
        return runEstimateBeam(BlockedBeam(ranker, team), ranker, problem, {40, 5, 21}, search, pacer, made);
    });
}

/// The walk to a corner and back is a detour. A search from the true target back to a late position, whose blank is in
/// a corner, has no such need.
void mendEnding(const EstimateSearch &search, const Problem &problem, int shortestEnding, Path &path, Pacer &pacer,
                Team &team)
{
    const auto ownCell = std::bind_front(&Problem::ownCell, &problem);
    int kept = std::max(0, static_cast<int>(path.size()) - shortestEnding);
    while (kept > 0 && !isCorner(problem.size, ownCell(path[kept - 1])))
        --kept;
    Problem late = problem;
    for (int i = 0; i < kept; ++i)
        late.slide(ownCell(path[i]));
    if (!isCorner(late.size, late.blank))
        return;
    Path ending;
    std::transform(path.begin() + kept, path.end(), std::back_inserter(ending), ownCell);
    const auto steps = search.counts == Fewest::Clicks ? clicksOf(late.size, late.blank, ending).size() : ending.size();

    // It may add about a hundredth to the pass's work.
    const std::size_t width = std::clamp<std::size_t>(pacer.nodes() / (100 * (steps + 1)), 24, 4000);
    Pacer own({.width = width, .ceiling = static_cast<int>(steps) - 1}, pacer.budget());
    if (const auto back = searchDirectly(search, late.reversed().facingLastCell(), own, team, 0);
        back && back->isWhole) {
        path.resize(kept);
        std::ranges::copy(backwards(problem.origin[problem.blankHome()], back->moves), std::back_inserter(path));
    }
}

} // namespace

std::optional<Path> EstimateSearch::operator()(const Problem &problem, Pacer &pacer, Team &team, int made) const
{
    assert(estimators.corner != nullptr);
    Problem aimed = problem.facingLastCell();
    if (const Problem transposed = aimed.turned({4});
        !estimators.forHome(scopeOf(aimed)) && estimators.forHome(scopeOf(transposed)))
        aimed = transposed;
    const Path walkBack = estimators.forHome(scopeOf(aimed)) ? Path() : aimAtLastCell(aimed);
    // The corner may be farther than the true target, by moves that mending wins back.
    const int spare = counts == Fewest::Moves ? static_cast<int>(walkBack.size()) : 0;
    const std::optional<Stretch> stretch = searchDirectly(*this, aimed, pacer, team, made - spare);
    if (!stretch)
        return std::nullopt;
    Path path = stretch->moves;
    if (!stretch->isWhole || walkBack.empty())
        return path;
    path.insert(path.end(), walkBack.begin(), walkBack.end());
    path = withoutReversals(problem.origin[problem.blank], path);
    // A short ending seldom has a second way, and a long one may be solved worse than before.
    for (const int shortestEnding : {20, 36, 52}) {
        mendEnding(*this, problem, shortestEnding, path, pacer, team);
        path = withoutReversals(problem.origin[problem.blank], path);
    }
    return path;
}

} // namespace clockslide::sliding
