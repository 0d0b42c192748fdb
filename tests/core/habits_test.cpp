#include "core/sliding/coach/disguise.h"
#include "core/sliding/coach/review.h"
#include "core/sliding/coach/scorecard.h"
#include "core/sliding/shuffle.h"
#include "tests/support/bad_player.h"
#include "tests/support/suite.h"

namespace clockslide::testing::habits_suite {

using namespace sliding;

class HabitsTest : public QObject {
    Q_OBJECT

    static Puzzle anyPuzzle(Random &random)
    {
        const Board target = randomBoard({2 + random.below(4), 2 + random.below(4)}, random);
        return {shuffled(target, random), target};
    }

    static bool hasFinding(const std::vector<PlayedStage> &stages)
    {
        return std::ranges::any_of(stages, [](const PlayedStage &stage) { return stage.finding.has_value(); });
    }

private slots:
    void findsNoFaultWithTheCoachsOwnMoves()
    {
        Random random(1);
        for (int round = 0; round < cases(40); ++round) {
            const Puzzle start = anyPuzzle(random);
            Path moves;
            for (Puzzle puzzle = start; !puzzle.isWon(); puzzle.play(moves.back()))
                moves.push_back(nextStage(puzzle).value().moves.front());
            const std::vector<PlayedStage> stages = scorecardOf(start, moves, {});
            QVERIFY(!hasFinding(stages));
            QCOMPARE(stages.empty() ? 0 : stages.back().to, moves.size());
        }
    }

    void namesAPlantedHabit()
    {
        Random random(2);
        for (int habit = 0; habit <= static_cast<int>(Habit::WrongWayRound); ++habit) {
            int planted = 0;
            int named = 0;
            while (planted < cases(100)) {
                const Puzzle start{shuffled(Board({4, 4}), random), Board({4, 4})};
                BadPlayer player(start, random);
                const std::optional<int> at = player.play(static_cast<Habit>(habit));
                planted += at ? 1 : 0;
                for (const PlayedStage &stage : scorecardOf(start, player.moves(), {})) {
                    QVERIFY(!stage.finding || stage.from == at);
                    named += stage.finding && stage.finding->habit == static_cast<Habit>(habit) ? 1 : 0;
                }
            }
            QVERIFY2(named >= (isSanitized ? 8 : 90), qPrintable(QStringLiteral("Habit %1: %2").arg(habit).arg(named)));
        }
    }

    void neverBlamesAHintedMove()
    {
        Random random(3);
        int findings = 0;
        for (int round = 0; round < cases(30); ++round) {
            const Puzzle start{shuffled(Board({3, 3}), random), Board({3, 3})};
            BadPlayer player(start, random);
            player.play(Habit::BackAndForth);
            std::vector<bool> isHinted(player.moves().size(), true);
            QVERIFY(!hasFinding(scorecardOf(start, player.moves(), isHinted)));

            std::generate(isHinted.begin(), isHinted.end(), [&] { return random.below(8) == 0; });
            const auto isOwn = [&](int from, int to) {
                return std::count(isHinted.begin() + from, isHinted.begin() + to, true) == 0;
            };
            for (const PlayedStage &stage : scorecardOf(start, player.moves(), isHinted)) {
                QVERIFY(!stage.finding || isOwn(stage.finding->from, stage.finding->to));
                findings += stage.finding ? 1 : 0;
            }
            for (const Review::Stretch &stretch : Review(start, player.moves()).worstStretches(3, isHinted))
                QVERIFY(isOwn(stretch.from, stretch.to));
        }
        QVERIFY(findings > 0);
    }

    void blamesAColumnThatLeavesTheSquareNearlyDone()
    {
        Puzzle start{Board({3, 3}), Board({3, 3})};
        for (const int cell : {7, 4, 3, 6, 7})
            start.play(cell);
        const std::vector<PlayedStage> stages = scorecardOf(start, {8, 7, 8, 7, 8, 7, 6, 3, 4, 7, 8}, {});
        QVERIFY(stages.at(0).kind == Stage::Kind::Column && stages[0].finding);
    }

    void leavesAPlayerWhoGoesByFringesAlone()
    {
        // The second row waits while 9 and 13 go in.
        Puzzle start{Board({4, 4}), Board({4, 4})};
        Path back;
        for (const int cell : {11, 7, 6, 5, 9, 10, 14, 13, 12, 8, 9, 10, 11, 15, 14, 13, 9, 10}) {
            back.insert(back.begin(), start.board.blank());
            start.play(cell);
        }
        back.insert(back.begin(), {11, 10, 11, 10, 11, 10});
        const PlayedStage first = scorecardOf(start, back, {}).at(0);
        QVERIFY(first.tiles == std::vector{6} && !first.finding && !first.isOwn);
    }

    void findsNoFaultWithAShortestWay()
    {
        Random random(4);
        for (int round = 0; round < cases(100); ++round) {
            const Puzzle start{shuffled(Board({3, 3}), random), Board({3, 3})};
            QVERIFY(!hasFinding(scorecardOf(start, solve(start, {unlimited, true, 1}).moves, {})));
        }
    }

    void disguisesAStageAndKeepsItsPar()
    {
        Random random(5);
        int mirrored = 0;
        int renumbered = 0;
        for (int round = 0; round < cases(20); ++round) {
            for (Puzzle puzzle = anyPuzzle(random); const std::optional<Stage> stage = nextStage(puzzle);) {
                const Puzzle other = disguised(puzzle, random);
                const Stage same = nextStage(other).value();
                QVERIFY(other.target == puzzle.target && same.tiles == stage->tiles);
                QCOMPARE(same.moves.size(), stage->moves.size());
                mirrored += other.board.blank() != puzzle.board.blank() ? 1 : 0;
                renumbered += other.board.blank() == puzzle.board.blank() && other != puzzle ? 1 : 0;
                for (const int cell : stage->moves)
                    puzzle.play(cell);
            }
        }
        QVERIFY(mirrored > 0 && renumbered > 0);
    }
};

CLOCKSLIDE_SUITE(HabitsTest);

} // namespace clockslide::testing::habits_suite

#include "habits_test.moc"
