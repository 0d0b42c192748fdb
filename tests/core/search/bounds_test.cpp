#include "core/sliding/search/ida/prover.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <deque>

namespace clockslide::testing::bounds {

using namespace sliding;

/// Plain 0-1 breadth-first search over the cells of a pattern's tiles and, last, of the blank.
std::map<std::vector<int>, int> patternDistances(const Pattern &pattern)
{
    std::vector<int> goal;
    for (int cell = 0; cell < pattern.size.cells(); ++cell) {
        if ((pattern.homes & bitOf(cell)) != 0)
            goal.push_back(cell);
    }
    goal.push_back(pattern.blankHome);
    std::map<std::vector<int>, int> distances;
    for (std::deque<std::pair<std::vector<int>, int>> queue{{goal, 0}}; !queue.empty();) {
        const auto [cells, distance] = queue.front();
        queue.pop_front();
        if (!distances.emplace(cells, distance).second)
            continue;
        for (const Direction direction : allDirections) {
            const int to = pattern.size.neighbour(cells.back(), direction);
            if (to < 0)
                continue;
            std::vector<int> next = cells;
            std::ranges::replace(next, to, cells.back());
            const bool movesATile = next != cells;
            next.back() = to;
            queue.insert(movesATile ? queue.end() : queue.begin(), {next, distance + (movesATile ? 1 : 0)});
        }
    }
    return distances;
}

Tables builtTables(const Problem &problem)
{
    Team team(2);
    Tables tables;
    for (const Pattern &pattern : patternsFor(problem.size, problem.blankHome()))
        tables.emplace(pattern, PatternDatabase::build(pattern, team));
    return tables;
}

/// Raises the limit until a solution is found.
Prover::Pass deepen(const Prover &prover, const MovePruner &pruner, Team &team)
{
    Prover::Pass pass;
    for (int limit = prover.lowerBound(); pass.verdict != Prover::Verdict::Found; limit += 2)
        pass = prover.search({limit, &pruner, 16, {}}, team, {});
    return pass;
}

class BoundsTest : public QObject {
    Q_OBJECT

private slots:
    void tablesMatchPlainSearch()
    {
        Team team(2);
        for (const Pattern &pattern : {Pattern{{3, 3}, 0b11011, 2}, Pattern{{4, 2}, 0b110110, 0},
                                       Pattern{{4, 4}, 0b10011, 2}, Pattern{{5, 5}, 0b100010, 0}}) {
            const auto table = PatternDatabase::build(pattern, team);
            int skipped = 0;
            for (const auto &[cells, distance] : patternDistances(pattern)) {
                if (isSanitized && ++skipped % 10 != 0)
                    continue;
                std::map<int, int> tileByCell;
                for (int tile = 0; tile < pattern.tiles(); ++tile)
                    tileByCell[cells[tile]] = tile;
                CellSet occupied = 0;
                std::vector<int> order;
                for (const auto &[cell, tile] : tileByCell) {
                    occupied |= bitOf(cell);
                    order.push_back(tile);
                }
                QCOMPARE(table->distance(occupied, PatternSpace::orderNumber(order), cells.back()), distance);
            }
        }
    }

    void noBoundExceedsADistanceAndProofsFindIt()
    {
        Random random(1);
        Team team(2);
        for (const Size size : {Size{4, 2}, Size{2, 4}, Size{3, 2}, Size{2, 5}, Size{4, 3}}) {
            const Board target = randomBoard(size, random);
            const Tables tables = builtTables(Problem::from({target, target}));
            for (const auto &[tiles, distance] : distancesFrom(target, size.cells() > 10  ? 12
                                                                       : size.cells() > 8 ? 20
                                                                                          : 40)) {
                if (random.below(isSanitized ? 600 : 60) != 0)
                    continue;
                const Puzzle puzzle{*Board::fromTiles(size, tiles), target};
                const Problem problem = Problem::from(puzzle);
                for (const auto &prover : {Prover::withoutTables(problem), Prover::withTables(problem, tables),
                                           Prover::withSmallTables(problem, 2, {})}) {
                    QVERIFY(prover->lowerBound() <= distance && prover->lowerBound() >= puzzle.manhattan());
                    const Path moves = deepen(*prover, MovePruner::quick(), team).moves;
                    QCOMPARE(std::ssize(moves), distance);
                    QVERIFY(puzzle.isSolvedBy(moves));
                }
            }
        }
    }

    void pruningKeepsAShortestWayToEveryBoard()
    {
        Random random(2);
        const MovePruner &pruner = MovePruner::thorough();
        for (const Size size : {Size{3, 2}, Size{2, 6}, Size{3, 3}, Size{4, 4}, Size{5, 5}, Size{7, 7}}) {
            const int depth = size.cells() <= 12 ? (isSanitized ? 16 : 21) : (isSanitized ? 8 : 12);
            const Board start = randomBoard(size, random);
            std::map<std::vector<int>, int> reached;
            std::vector<std::pair<Board, MovePruner::State>> layer{{start, MovePruner::start}};
            for (int distance = 0; distance <= depth; ++distance) {
                for (const auto &[board, state] : std::exchange(layer, {})) {
                    if (reached.emplace(board.tiles(), distance).first->second < distance)
                        continue;
                    for (int direction = 0; direction < 4; ++direction) {
                        const MovePruner::State after = pruner.after(state, direction);
                        if (Board next = board; after != MovePruner::rejected &&
                                                next.slide(size.neighbour(board.blank(), allDirections[direction])))
                            layer.emplace_back(next, after);
                    }
                }
            }
            QVERIFY(reached == distancesFrom(start, depth));
        }
    }

    void makingAPrunerEndsWithItsBudget()
    {
        // One and a half turns round four cells come to the same either way.
        const auto allowsBothTurns = [](const MovePruner &pruner) {
            return std::ranges::all_of(std::array{std::array{0, 1, 3, 2, 0, 1}, std::array{1, 0, 2, 3, 1, 0}},
                                       [&](const auto &turn) {
                                           MovePruner::State state = MovePruner::start;
                                           return std::ranges::all_of(turn, [&](int direction) {
                                               state = pruner.after(state, direction);
                                               return state != MovePruner::rejected;
                                           });
                                       });
        };
        QVERIFY(!allowsBothTurns(MovePruner(6)));
        QVERIFY(allowsBothTurns(MovePruner(6, Budget({}, 0))));
    }

    void prunedSearchAgreesWithUnpruned()
    {
        Random random(3);
        Team team(2);
        const MovePruner reversalsOnly(2);
        for (int i = 0; i < cases(30); ++i) {
            const Board target = randomBoard({4, 3 + i % 2}, random);
            const auto prover = Prover::withoutTables(Problem::from({shuffledWithin(target, 44, random), target}));
            const int shortest = static_cast<int>(deepen(*prover, reversalsOnly, team).moves.size());
            QCOMPARE(std::ssize(deepen(*prover, MovePruner::thorough(), team).moves), shortest);
            const auto nodesWith = [&](const MovePruner &pruner) {
                return prover->search({shortest - 2, &pruner, 16, {}}, team, {}).nodes;
            };
            QVERIFY(nodesWith(MovePruner::thorough()) <= nodesWith(reversalsOnly));
        }
    }
};

CLOCKSLIDE_SUITE(BoundsTest);

} // namespace clockslide::testing::bounds

#include "bounds_test.moc"
