// A program written against release 1.0, with that release's header paths and names. It must always build and pass,
// so no later change may touch it.

#include "core/clock/clock.h"
#include "core/clock/dealing.h"
#include "core/clock/deduction.h"
#include "core/clock/groups.h"
#include "core/clock/linkage.h"
#include "core/clock/reasons.h"
#include "core/clock/solver.h"
#include "core/game/game.h"
#include "core/io/clock_wording.h"
#include "core/io/files.h"
#include "core/io/grid.h"
#include "core/io/language.h"
#include "core/io/move_text.h"
#include "core/io/puzzle_text.h"
#include "core/io/records.h"
#include "core/io/saved_game.h"
#include "core/io/scanner.h"
#include "core/io/sliding_wording.h"
#include "core/io/table_cache.h"
#include "core/io/table_folder.h"
#include "core/io/text.h"
#include "core/sliding/board.h"
#include "core/sliding/puzzle.h"
#include "core/sliding/search/beam.h"
#include "core/sliding/search/conflict_bound.h"
#include "core/sliding/search/constructive.h"
#include "core/sliding/search/distance_ranker.h"
#include "core/sliding/search/learned_ranker.h"
#include "core/sliding/search/learned_search.h"
#include "core/sliding/search/line_search.h"
#include "core/sliding/search/move_filter.h"
#include "core/sliding/search/network.h"
#include "core/sliding/search/pacer.h"
#include "core/sliding/search/partition.h"
#include "core/sliding/search/pattern_bound.h"
#include "core/sliding/search/pattern_space.h"
#include "core/sliding/search/pattern_table.h"
#include "core/sliding/search/problem.h"
#include "core/sliding/search/prover.h"
#include "core/sliding/search/proving.h"
#include "core/sliding/search/shortening.h"
#include "core/sliding/search/solver.h"
#include "core/sliding/search/standing.h"
#include "core/sliding/shuffle.h"
#include "core/sliding/size.h"
#include "core/support/budget.h"
#include "core/support/buffer.h"
#include "core/support/cpu.h"
#include "core/support/random.h"
#include "core/support/team.h"

#include <cstdio>

using namespace clockslide;

namespace {

bool readsAndChecks()
{
    const sliding::Puzzle puzzle = io::readPuzzle("Title\n0 2 3\n1 5 6\n4 7 8");
    return io::checkMoves(puzzle, "D2 R2", io::Notation::Blank).isRight && io::normalised("１") == "1";
}

bool solvesAndSaves()
{
    const clocks::Clock clock = io::readClock("553621434534");
    io::AnyGame game = io::newGame(clock);
    for (const int node : clocks::solve(clocks::Position(clock)).order)
        io::common(game).play(node);
    return io::common(io::readGame(io::writeGame(game))).isWon() && io::ClockWording(clock, 0).place(3) == "place 3";
}

bool searchesByItsParts()
{
    using namespace sliding;
    const Puzzle puzzle = io::readPuzzle("4 1 3/7 0 5/8 2 6");
    Standing standing(puzzle, {});
    standing.offer(Way::Forward, solveConstructively(standing.problem(Way::Forward)));
    Shortening(standing, 1, 1 << 24).runAtWidth(100, {});
    for (Proving proving(standing, 1); !standing.isProved();)
        proving.runPass({});
    const Pacer pacer(Pacer::Plan{.width = 1, .ceiling = 9}, {});
    const Board large({5, 5});
    return standing.length() == 8 && solve(puzzle, {}).isShortest() && pacer.movesLeft(2) == 7 &&
           Network::turnedToPlace(Problem::from({large, large})).blankHome() == Network::places[0];
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    io::useLanguage("en");
    const bool reads = readsAndChecks();
    const bool saves = solvesAndSaves();
    const bool searches = searchesByItsParts();
    std::printf("reads %d, saves %d, searches %d\n", reads, saves, searches);
    return reads && saves && searches ? 0 : 1;
}
