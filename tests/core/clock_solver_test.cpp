#include "core/clock/dealing.h"
#include "core/clock/solver.h"
#include "tests/support/plain_clock_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include "core/clock/hamiltonian_search.h"
#include "core/clock/pruning.h"
#include <future>
#include <set>
#include <thread>

namespace clockslide::testing::clock_solver {

using namespace clocks;

std::vector<Order> listed(const Position &position)
{
    std::vector<Order> orders;
    listSolutions(position, [&](const Order &order) {
        orders.push_back(order);
        return true;
    });
    return orders;
}

Clock repeated(const std::vector<int> &pattern, int size, const std::map<int, int> &flaws = {})
{
    std::vector<int> values(size);
    for (int node = 0; node < size; ++node)
        values[node] = flaws.contains(node) ? flaws.at(node) : pattern[node % pattern.size()];
    return Clock(values);
}

/// Counts like an odometer. False after the last.
bool advance(std::vector<int> &values, int largest)
{
    for (int &value : values) {
        if (++value <= largest)
            return true;
        value = 1;
    }
    return false;
}

class ClockSolverTest : public QObject {
    Q_OBJECT

private slots:
    void solvesTheExample()
    {
        const Position start(Clock({5, 5, 3, 6, 2, 1, 4, 3, 4, 5, 3, 4}));
        QCOMPARE(solve(start).order, (Order{1, 8, 0, 5, 6, 10, 7, 4, 2, 11, 3, 9}));
        QCOMPARE(listed(start).size(), 11U);
    }

    void countsSolvableClocksAsPublished()
    {
        const std::vector<int> published{1, 1, 13, 32, 507, 1998, 33136, 193995}; // OEIS A206345, from 2 nodes.
        for (int size = 2; size <= (isSanitized ? 7 : 9); ++size) {
            std::vector<int> values(size, 1);
            int solvable = 0;
            do
                solvable += solve(Position(Clock(values))).status == Solution::Status::Solved ? 1 : 0;
            while (advance(values, size / 2));
            QCOMPARE(solvable, published[size - 2]);
        }
    }

    void listsEverySmallClockLikePlainSearch()
    {
        for (int size = 1; size <= (isSanitized ? 5 : 6); ++size) {
            std::vector<int> values(size, 1);
            do
                QCOMPARE(listed(Position(Clock(values))), PlainClockSearch(values).all());
            while (advance(values, size));
        }
    }

    void listsSeededClocksLikePlainSearch()
    {
        Random random(1);
        for (int i = 0; i < cases(6000); ++i) {
            const int size = 2 + random.below(22);
            const Clock clock =
                i % 2 == 0 ? plantedClock(size, random) : randomClock(size, i % 3 == 0 ? 3 * size : size / 2, random);
            const std::vector<Order> expected = PlainClockSearch(clock.values()).all();
            QCOMPARE(listed(Position(clock)), expected);
            QCOMPARE(countSolutions(Position(clock)).solutions, expected.size());
            const Solution one = solve(Position(clock));
            QCOMPARE(one.status, expected.empty() ? Solution::Status::Unsolvable : Solution::Status::Solved);
            if (!expected.empty())
                QVERIFY(size <= 13 ? one.order == expected.front() : std::ranges::count(expected, one.order) == 1);
        }
    }

    void solvesFromGamesInProgress()
    {
        Random random(2);
        for (int i = 0; i < cases(1500); ++i) {
            const Clock clock = plantedClock(5 + random.below(12), random);
            std::vector<Order> left = PlainClockSearch(clock.values()).all();
            Position position(clock);
            int winnable = 0;
            for (int node = random.below(clock.size()); position.play(node);
                 node = clock.target(node, static_cast<Hand>(random.below(2)))) {
                std::erase_if(left, [&](const Order &order) { return order[position.picks().size() - 1] != node; });
                winnable += left.empty() ? 0 : 1;
                QCOMPARE(listed(position), left);
                QCOMPARE(solve(position).status == Solution::Status::Solved, !left.empty());
                QCOMPARE(lastWinnableStep(position), winnable);
            }
        }
    }

    void wrapsTheLargestValues()
    {
        const Clock clock({2'147'483'647, 2'147'483'646, 1'000'000'007, 6, 11});
        QCOMPARE(listed(Position(clock)), PlainClockSearch(clock.values()).all());
    }

    void solvesRepeatingPatterns()
    {
        const Position stalling(repeated({1, 17, 32}, 96));
        QVERIFY(stalling.isSolvedBy(solve(stalling).order));
        QCOMPARE(solve(Position(repeated({2}, 1000))).status, Solution::Status::Unsolvable);
        QCOMPARE(countSolutions(Position(repeated({1}, 500))).solutions, 1000U);
    }

    void everyStrategyFindsAllSolutions()
    {
        Random random(4);
        const Budget budget;
        for (int i = 0; i < cases(4000); ++i) {
            Position position(i % 4 == 0 ? plantedClock(2 + random.below(20), random) : flawedPattern(26, random));
            std::vector<Order> expected = PlainClockSearch(position.clock().values()).all();
            if (i % 3 == 0 && position.play(random.below(position.clock().size())))
                std::erase_if(expected, [&](const Order &order) { return order[0] != position.picks()[0]; });
            std::ranges::sort(expected);
            for (const HamiltonianSearch::Strategy strategy :
                 {HamiltonianSearch::Strategy::RingsFirst, HamiltonianSearch::Strategy::EndsFirst}) {
                HamiltonianSearch search(position, position.clock().size(), budget);
                std::vector<Order> found;
                const auto keep = [&](int first) {
                    search.writeOrder(first, found.emplace_back());
                    return true;
                };
                QVERIFY(search.run(keep, ~std::uint64_t{0}, strategy));
                std::ranges::sort(found);
                QCOMPARE(found, expected);
            }
        }
    }

    void ringsRuleOutOnlyEndsWithNoSolution()
    {
        Random random(5);
        int disconnected = 0;
        for (int i = 0; i < cases(4000); ++i) {
            const Clock clock = flawedPattern(30, random);
            std::set<std::pair<int, int>> solvedEnds;
            for (const Order &order : PlainClockSearch(clock.values()).all())
                solvedEnds.emplace(order.front(), order.back());
            for (int first = 0; first < clock.size(); ++first) {
                Order others(clock.size());
                std::iota(others.begin(), others.end(), 0);
                std::erase(others, first);
                Propagator propagator(clock);
                if (!propagator.ruleOutAsFirst(others) || !propagator.makeFirst(first))
                    continue;
                const std::size_t mark = propagator.mark();
                for (const int last : others) {
                    if (!propagator.isLinked(last) && propagator.makeLast(last) && !propagator.isComplete() &&
                        propagator.reachesAll(first)) {
                        const LoopParity parity(propagator, first, last);
                        QVERIFY(parity.fitsWhole() || !solvedEnds.contains({first, last}));
                        disconnected += parity.isConnected() ? 0 : 1;
                    }
                    propagator.undoTo(mark);
                }
            }
        }
        QVERIFY(disconnected > 0);
    }

    void decidesFlawedPatterns()
    {
        const std::array impossible{
            repeated({50, 141, 83, 24}, 300, {{247, 124}}),                  // Two parts that cannot be left.
            repeated({127, 112, 217, 83, 103}, 630, {{38, 163}}),            // Loops, wherever the ends are.
            repeated({16, 14, 14, 20, 2, 16}, 198, {{13, 11}, {98, 13}}),    // Many short rings.
            repeated({6, 2, 4, 6, 16}, 590, {{394, 21}}),                    // Parity on both sides of a bridge.
            repeated({144, 131, 342, 18, 51}, 900, {{331, 75}}),             // Loops that no turn of a ring can join.
            repeated({11, 4, 8, 4, 16}, 600, {{195, 3}}),                    // Both turns of each ring act alike.
            repeated({178, 14, 56, 58, 172, 44}, 360, {{317, 9}, {216, 36}}) // A long ring that must be decided early.
        };
        for (const Clock &clock : impossible)
            QCOMPARE(solve(Position(clock)).status, Solution::Status::Unsolvable);
    }

    void decidesSlowerFlawedPatterns()
    {
        if (isSanitized)
            QSKIP("These take seconds under a sanitizer.");
        const std::array impossible{
            repeated({7, 5, 8, 4, 11}, 660, {{603, 12}}),             // Most starts fail whatever the end.
            repeated({33, 132, 16, 10, 132, 45, 66}, 308, {{24, 30}}) // A few rings that fail among themselves.
        };
        for (const Clock &clock : impossible)
            QCOMPARE(solve(Position(clock)).status, Solution::Status::Unsolvable);
        const Position start(repeated({42, 339, 139, 239, 357}, 780, {{524, 185}}));
        QVERIFY(start.isSolvedBy(solve(start).order));
    }

    void solvesTheLargestClock()
    {
        Random random(3);
        const Position start(plantedClock(Clock::maxNodes, random));
        QVERIFY(start.isSolvedBy(solve(start).order));
    }

    void neverReportsAStopAsImpossible()
    {
        const Position start(repeated({1, 15}, 60));
        std::stop_source source;
        const Count count = listSolutions(
            start,
            [&](const Order &) {
                source.request_stop();
                return true;
            },
            Budget(source.get_token()));
        QVERIFY(!count.isComplete);
        QVERIFY(count.solutions > 0);
        QVERIFY(!countSolutions(start, Budget(source.get_token())).isComplete);
        QVERIFY(solve(Position(repeated({1, 17, 32}, 96)), Budget(source.get_token())).status !=
                Solution::Status::Unsolvable);
    }

    void stopsASearchThatIsUnderWay()
    {
        const auto stoppedSoon = [](const auto &search) {
            std::stop_source source;
            const auto stopper = std::async(std::launch::async, [&] {
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
                source.request_stop();
            });
            return search(Budget(source.get_token()));
        };
        const Position start(repeated({5, 7, 4, 1, 7, 2}, 552, {{14, 2}, {368, 10}})); // It is still undecided.
        QVERIFY(!stoppedSoon([&](const Budget &budget) { return countSolutions(start, budget); }).isComplete);
        QCOMPARE(stoppedSoon([&](const Budget &budget) { return solve(start, budget); }).status,
                 Solution::Status::Stopped);
    }

    void followsTheRules()
    {
        Position position(Clock({2, 1, 2, 1}));
        QVERIFY(!position.play(4) && !position.play(-1));
        QVERIFY(position.play(0));
        QVERIFY(!position.play(1) && !position.play(0));
        QVERIFY(position.play(2));
        QVERIFY(position.isLost() && !position.isWon());
    }
};

CLOCKSLIDE_SUITE(ClockSolverTest);

} // namespace clockslide::testing::clock_solver

#include "clock_solver_test.moc"
