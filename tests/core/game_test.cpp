#include "core/game/game.h"
#include "core/sliding/search/solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace clockslide::testing::game {

using namespace sliding;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void undoesARunAsOne()
    {
        GameOf game(Puzzle{Board({3, 3}), Board({3, 3}, Preset::BlankFirst)});
        QVERIFY(game.play(7) && game.play(6, true) && game.play(3));
        QVERIFY(!game.play(8));
        QCOMPARE(game.runCount(), 2);
        game.undo();
        game.undo();
        QCOMPARE(game.position(), game.start());
        game.redo();
        QCOMPARE(game.moveCount(), 2);
        QVERIFY(game.play(7) && !game.canRedo());
    }

    void takesOnlyPlansThatWin()
    {
        GameOf game(Puzzle{*Board::fromTiles({2, 2}, std::vector{1, 2, 0, 3}), Board({2, 2})});
        QVERIFY(!game.propose({0}, 0) && !game.plan());
        QVERIFY(game.propose({0, 2, 3}, 0));
        QVERIFY(game.propose({3}, 1) && game.plan()->isShortest());
        QVERIFY(!game.propose({0, 2, 3}, 0));
    }

    void keepsThePlanTrueThroughAnything()
    {
        Random random(1);
        const Puzzle start = randomPair({4, 2}, random);
        const auto distances = distancesFrom(start.target);
        GameOf game(start);
        for (int i = 0; i < cases(20'000); ++i) {
            const int action = i == 0 ? 0 : random.below(40);
            if (action == 0) {
                const Answer answer = solve(game.position(), {1, true, 1});
                game.propose(answer.moves, answer.lowerBound);
            } else if (action < 6) {
                game.undo();
            } else if (action < 9) {
                game.redo();
            } else if (action < 13) {
                game.seek(game.planStep() + random.below(7) - 3);
            } else {
                game.play(random.below(8), action == 13);
            }
            QVERIFY(game.position().isSolvedBy(game.movesAhead()));
            QVERIFY(game.plan()->lowerBound - game.planStep() <= distances.at(game.position().board.tiles()));
        }
    }

    void redoBringsBackWhatWasFoundAfterAStrayMove()
    {
        GameOf game(Puzzle{*Board::fromTiles({2, 2}, std::vector{1, 2, 0, 3}), Board({2, 2})});
        QVERIFY(game.propose({3}, 0) && game.play(0));
        game.raisePlanBound(2);
        game.undo();
        QCOMPARE(game.plan()->moves, Moves{3});
        game.redo();
        QVERIFY(game.plan()->isShortest());
    }
};

CLOCKSLIDE_SUITE(GameTest);

} // namespace clockslide::testing::game

#include "game_test.moc"
