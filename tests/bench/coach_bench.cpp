#include "core/io/tables/weights.h"
#include "core/io/wording/coach_wording.h"
#include "core/sliding/coach/method.h"
#include "core/sliding/coach/review.h"
#include "core/sliding/coach/scorecard.h"
#include "core/sliding/shuffle.h"
#include "tests/bench/bench.h"
#include "tests/support/bad_player.h"

namespace clockslide::bench {

using namespace sliding;

namespace {

void measureHabits()
{
    constexpr int games = 200;
    Random random(7);
    for (int number = 0; number <= static_cast<int>(Habit::WrongWayRound); ++number) {
        const auto habit = static_cast<Habit>(number);
        int named = 0;
        for (int planted = 0; planted < games;) {
            const int side = 3 + random.below(3);
            const Puzzle start{shuffled(Board({side, side}), random), Board({side, side})};
            testing::BadPlayer player(start, random);
            const std::optional<int> at = player.play(habit);
            planted += at ? 1 : 0;
            for (const PlayedStage &stage : scorecardOf(start, player.moves(), {}))
                named += stage.from == at && stage.finding && stage.finding->habit == habit ? 1 : 0;
        }
        printRow(io::habitText(habit), QStringLiteral("named in %1 of %2 games").arg(named).arg(games), "9 in 10");
    }
}

} // namespace

void measureCoach()
{
    Random random(1);
    for (const auto &[side, boards, target] : {std::tuple(5, 100, "210 moves, 50 ms"), {16, 10, "1 s"}}) {
        const Board solved({side, side});
        double moves = 0;
        double slowest = 0;
        for (int round = 0; round < boards; ++round) {
            slowest = std::max(slowest, secondsFor([&] {
                                   for (const Stage &stage : solveByMethod({shuffled(solved, random), solved}))
                                       moves += static_cast<double>(stage.moves.size());
                               }));
        }
        printRow(QStringLiteral("The method on %1 boards of %2x%2").arg(boards).arg(side),
                 figure(moves / boards, 1, " moves, the slowest ") + figure(1000 * slowest, 1, " ms"), target);
    }

    const Puzzle start{shuffled(Board({5, 5}), random), Board({5, 5})};
    Path moves;
    for (Puzzle puzzle = start; !puzzle.isWon(); puzzle.play(moves.back())) {
        const int stray = puzzle.size().neighbour(puzzle.board.blank(), allDirections[random.below(4)]);
        moves.push_back(
            stray >= 0 && random.below(3) == 0 && moves.size() < 200 ? stray : nextStage(puzzle).value().moves.front());
    }
    io::Weights weights;
    const Answer best = solve(start, {}, &weights);
    const double began = now();
    std::optional<double> first;
    const Review review = reviewGame(
        start, moves, [&](const Puzzle &puzzle, const Limits &limits) { return solve(puzzle, limits, &weights); },
        Budget({}, 4), [&](const Review &) { first = first.value_or(now() - began); });
    printRow(QStringLiteral("Reviewing a 5x5 game of %1 moves").arg(moves.size()),
             figure(now() - began, 2, " s; a first graph in ") + figure(first.value_or(0), 2, " s"), "5 s");
    printRow("Its best way, and that of a 1 s solve",
             QStringLiteral("%1 and %2 moves").arg(review.needed(0)).arg(best.moves.size()));
    measureHabits();
}

} // namespace clockslide::bench
