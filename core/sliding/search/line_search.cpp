#include "core/sliding/search/line_search.h"
#include "/tmp/x/tune.h"

#include "core/sliding/search/constructive.h"
#include "core/sliding/search/distance_ranker.h"

namespace clockslide::sliding {
namespace {

enum class Outcome { Reached, Stalled, Failed };

/// Runs one beam, and plays the way to its goal or, if it stalls, to the best position it saw.
template <std::size_t Capacity>
Outcome runBeam(Problem &problem, const Emphasis &emphasis, Path &path, Pacer &pacer, Team &team)
{
    const int patience = static_cast<int>(emphasis.topRowOnly ? TUNE("PAT", 20) : 40);
    const Pacer::Taper taper{TUNE("LFULL", 50), TUNE("LHALF", 16)};
    const int made = static_cast<int>(path.size());
    const DistanceRanker<Capacity> ranker(problem, emphasis);
    Beam beam(ranker, problem.size, team);
    const std::size_t bytesPerWidth = beam.bytesPerWidth(std::min(pacer.movesLeft(made), 12 * problem.size.cells()));
    beam.start(ranker.rootOf(problem), pacer.width(made, taper, bytesPerWidth));

    std::int32_t bestScore = noMove;
    std::size_t best = 0;
    int bestDepth = 0;
    while (!beam.reachedGoal() && beam.depth() < bestDepth + patience) {
        const std::size_t width = pacer.width(made + beam.depth(), taper, bytesPerWidth);
        pacer.count(beam.nodes().size());
        if (pacer.budget().spent() || !beam.step(width, pacer.movesLeft(made + beam.depth() + 1), pacer.budget()))
            return Outcome::Failed;
        if (beam.bestScore() < bestScore) {
            bestScore = beam.bestScore();
            best = beam.best();
            bestDepth = beam.depth();
        }
    }
    problem.play(beam.pathTo(best, bestDepth), path);
    return beam.reachedGoal() ? Outcome::Reached : Outcome::Stalled;
}

/// Copying nodes is much of the work, so they are no larger than the board needs.
Outcome advance(Problem &problem, const Emphasis &emphasis, Path &path, Pacer &pacer, Team &team)
{
    const int cells = problem.size.cells();
    const auto run = cells <= 32 ? runBeam<32> : cells <= 64 ? runBeam<64> : cells <= 128 ? runBeam<128> : runBeam<256>;
    return run(problem, emphasis, path, pacer, team);
}

bool finishTopRow(Problem &problem, Path &path, Pacer &pacer, Team &team)
{
    Emphasis emphasis{.topRowOnly = true, .farTiles = TUNE("FAR", 0.15), .conflict = TUNE("CON", 1.5), .topRow = TUNE("TOP", 2), .outer = TUNE("OUT", 0.5), .pull = TUNE("PULL", 0.1)};
    for (int attempt = 0; attempt < 3 && !problem.isTopRowSolved(); ++attempt) {
        if (advance(problem, emphasis, path, pacer, team) == Outcome::Failed)
            return false;
        emphasis.topRow *= 3;
        emphasis.conflict *= 3;
        emphasis.pull *= TUNE("PULLX", 4);
    }
    problem.play(constructTopRow(problem), path);
    return true;
}

} // namespace

std::optional<Path> searchByLines(Problem problem, Pacer &pacer, Team &team)
{
    const int wholeBoardCells = static_cast<int>(TUNE("WHOLE", 36));
    const Emphasis whole{.farTiles = TUNE("WFAR", 0.1), .conflict = TUNE("WCON", 1.5), .outer = TUNE("WOUT", 0.3)};
    const int start = problem.origin[problem.blank];
    Path path;
    while (!problem.isSolved()) {
        if (problem.size.cells() <= wholeBoardCells) {
            const Outcome outcome = advance(problem, whole, path, pacer, team);
            if (outcome == Outcome::Reached)
                break;
            if (outcome == Outcome::Failed || problem.size == Size{2, 2})
                return std::nullopt;
        }
        problem = problem.withNextLineOnTop();
        if (!finishTopRow(problem, path, pacer, team))
            return std::nullopt;
        problem = problem.withoutTopRow();
    }
    return withoutReversals(start, path);
}

} // namespace clockslide::sliding
