#include "core/sliding/search/beam/line_search.h"

#include "core/sliding/search/beam/distance_ranker.h"
#include "core/sliding/search/beam/estimate_search.h"
#include "core/sliding/search/beam/progress.h"
#include "core/sliding/search/problem/constructive.h"

namespace clockslide::sliding {
namespace {

// The figures in this file were tuned on random boards from 6x6 to 16x16.

enum class Outcome { Reached, Stalled, Failed };

/// Runs one beam, and plays the way to its goal or, if it stalls, to the best position it saw.
template <std::size_t Capacity>
Outcome runBeam(Problem &problem, const Emphasis &emphasis, Path &path, Pacer &pacer, Team &team)
{
    using Ranker = DistanceRanker<Capacity>;
    constexpr Pacer::Taper taper{12, 6};
    // More would end more beams at their goal, by longer ways.
    const int patience = emphasis.topRowOnly ? (emphasis.pairs ? 18 : 13) + 2 * problem.size.width : 40;
    Progress progress(Ranker::scoreOne * (emphasis.pairs ? 100 : emphasis.topRowOnly ? 75 : 10) / 100);
    const int made = static_cast<int>(path.size());
    constexpr int layersPerLevelling = 8; // The tiles' mean ways change slowly.
    Ranker ranker(problem, emphasis);
    Beam beam(ranker, problem.size, team);
    const auto isGaining = [&] {
        if (emphasis.pairs && beam.depth() % layersPerLevelling == 1)
            ranker.levelFor(beam.nodes()[beam.best()]);
        return progress.note(beam) < patience;
    };
    const int layers = std::min(pacer.movesLeft(made), 12 * problem.size.cells());
    if (!beam.run(ranker.rootOf(problem), pacer, taper, made, layers, isGaining))
        return Outcome::Failed;
    problem.play(beam.pathTo(progress.index(), progress.depth()), path);
    return beam.reachedGoal() ? Outcome::Reached : Outcome::Stalled;
}

/// Copying nodes is much of the work, so they are no larger than the board needs.
Outcome advance(Problem &problem, const Emphasis &emphasis, Path &path, Pacer &pacer, Team &team)
{
    const int cells = problem.size.cells();
    const auto run = cells <= 32 ? runBeam<32> : cells <= 64 ? runBeam<64> : cells <= 128 ? runBeam<128> : runBeam<256>;
    return run(problem, emphasis, path, pacer, team);
}

/// How the beams for one line begin, and by what they multiply their care for it after each stall.
struct Approach {
    Emphasis first;
    double topRow;
    double conflict;
    double pull;
};

constexpr Approach byDistances{
    {.topRowOnly = true, .farTiles = 0.45, .conflict = 4.5, .topRow = 1.1, .outer = 0.35, .pull = 0.05, .slope = 0.25},
    1.3,
    1.5,
    3};
constexpr Approach withPairs{{.topRowOnly = true,
                              .farTiles = 0.63,
                              .conflict = 2.25,
                              .topRow = 0.95,
                              .outer = 0.41,
                              .pull = 0.046,
                              .slope = 0.29},
                             1.29,
                             2.55,
                             14};

/// If the beams stall too often, what is left of the row is placed by rule.
bool finishTopRow(Problem &problem, const PairTerms::Weights &weights, double turn, Path &path, Pacer &pacer,
                  Team &team)
{
    constexpr int attempts = 5;
    constexpr double strongestPull = 10; // Scores would overflow far beyond it.
    std::optional<PairTerms> pairs;
    if (!weights.empty())
        pairs.emplace(weights, problem.size, problem.blankHome());
    const Approach &approach = pairs ? withPairs : byDistances;
    Emphasis emphasis = approach.first;
    emphasis.turn = turn;
    emphasis.pairs = pairs ? &*pairs : nullptr;
    for (int attempt = 0; attempt < attempts && !problem.isTopRowSolved(); ++attempt) {
        if (advance(problem, emphasis, path, pacer, team) == Outcome::Failed)
            return false;
        emphasis.topRow *= approach.topRow;
        emphasis.conflict *= approach.conflict;
        emphasis.pull = std::min(emphasis.pull * approach.pull, strongestPull);
        emphasis.turn /= 2;
    }
    problem.play(constructTopRow(problem), path);
    return true;
}

} // namespace

std::optional<Path> searchByLines(const Estimators &estimators, Fewest fewest, Problem problem, Pacer &pacer,
                                  Team &team)
{
    const double turn = fewest == Fewest::Clicks ? 1.5 : 0;
    constexpr int wholeBoardCells = 36; // More would try one beam on larger boards, and risk more stalls.
    const Emphasis whole{.farTiles = 0.45, .conflict = 2.5, .outer = 0.4, .turn = turn};
    const int start = problem.origin[problem.blank];
    const Estimator *estimator = estimators.corner.get();
    const auto fitsEstimator = [&] {
        return estimator && std::max(problem.size.width, problem.size.height) <= estimator->side;
    };
    // A beam on a large board may stall among the last few tiles, which lie far apart. It goes on after the next line.
    const int patience = estimator && estimator->side >= 8 ? 40 : 0;
    const bool ranksByPairs = estimator && (patience > 0 || !fitsEstimator());
    PairTerms::Weights pairWeights;
    const EstimateSearch search{estimators, Fewest::Moves, turn, bestInstructions(), patience};
    Path path;
    while (!problem.isSolved()) {
        if (fitsEstimator()) {
            const std::optional<Path> rest = search(problem, pacer, team, static_cast<int>(path.size()));
            if (!rest)
                return std::nullopt;
            for (const int cell : *rest)
                problem.play(std::array{problem.ownCell(cell)}, path);
            if (problem.isSolved())
                break;
        }
        if (problem.size.cells() <= wholeBoardCells) {
            const Outcome outcome = advance(problem, whole, path, pacer, team);
            if (outcome == Outcome::Reached)
                break;
            if (outcome == Outcome::Failed || problem.size == Size{2, 2})
                return std::nullopt;
        }
        if (ranksByPairs && pairWeights.empty())
            pairWeights = PairTerms::weightsOf(*estimator);
        problem = problem.withNextLineOnTop();
        if (!finishTopRow(problem, pairWeights, turn, path, pacer, team))
            return std::nullopt;
        problem = problem.withoutTopRow();
    }
    return withoutReversals(start, path);
}

} // namespace clockslide::sliding
