#include "tests/support/driver.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"
#include "ui/widgets/move_list.h"

namespace clockslide::testing::solution {

/// A solution that is being followed must stay the same one, whatever happens on the way.
class SolutionTest : public QObject {
    Q_OBJECT

    static constexpr const char *fewest = "What to have few of. One click can slide a whole row or column";

    static QString copiedMoves(Driver &app)
    {
        QGuiApplication::clipboard()->clear();
        app.choose("Letters for where the blank");
        return QGuiApplication::clipboard()->text();
    }

    static void solveAndStepTo12(Driver &app)
    {
        app.paste("8 6 7/2 5 4/3 0 1");
        QVERIFY(app.choose("Find the shortest"));
        TRY_SHOWS(app, "31 moves\nThe shortest possible");
        QTRY_VERIFY(!app.sliding().isSearching());
        for (int step = 0; step < 12; ++step)
            app.press(Qt::Key_PageDown);
    }

private slots:
    void comesBackWholeWhenStrayMovesAreUndone()
    {
        Driver app;
        solveAndStepTo12(app);
        const QString whole = copiedMoves(app);
        for (int cell = 0; app.sliding().game().moveCount() < 14; cell = (cell + 1) % 9) {
            if (cell != app.sliding().game().movesAhead().front() && app.sliding().game().canPlay(cell))
                app.click(cell);
        }
        QTest::qWait(150); // The search catches up with the stray moves.
        app.close();
        app.open();
        app.control(Qt::Key_Z);
        app.control(Qt::Key_Z);
        QTest::qWait(150);
        app.press(Qt::Key_Home);
        QCOMPARE(copiedMoves(app), whole);
        TRY_SHOWS(app, "31 moves\nThe shortest possible");
    }

    void survivesARestartAReopeningAndASave()
    {
        Driver app;
        solveAndStepTo12(app);
        const QString whole = copiedMoves(app);
        const auto isKeptAt = [&](const char *step) { return app.text().contains(step) && copiedMoves(app) == whole; };
        app.control(Qt::Key_R);
        QVERIFY(isKeptAt("0 / 31"));
        app.control(Qt::Key_Z);
        QVERIFY(isKeptAt("12 / 31"));
        app.close();
        app.open();
        QVERIFY(isKeptAt("12 / 31"));
        app.workspace().saveGame(app.path("mine.clockslide"));
        app.control(Qt::Key_N);
        app.control(Qt::Key_Z);
        QVERIFY(isKeptAt("12 / 31"));
        app.control(Qt::Key_N);
        app.openFile(app.path("mine.clockslide"));
        QVERIFY(isKeptAt("12 / 31"));
    }

    void countsClicksWhenAskedAndKeepsTheirProof()
    {
        Driver app;
        app.paste("8 6 7/2 5 4/3 0 1");
        QVERIFY(app.choose("Find the shortest"));
        TRY_SHOWS(app, "31 moves\nThe shortest possible");
        QVERIFY(app.select(fewest, "Fewest clicks"));
        TRY_SHOWS(app, " clicks\nThe fewest possible");
        const int clicks = app.sliding().game().plan()->clicksLowerBound;
        const sliding::Puzzle puzzle = app.sliding().puzzle();
        QCOMPARE(clicks, clicksFrom(puzzle.target).at(puzzle.board.tiles()));
        app.close();
        app.open();
        VERIFY_CONTAINS(app.text(), QStringLiteral("%1 clicks\nThe fewest possible").arg(clicks));
        QVERIFY(app.select(fewest, "Fewest moves"));
        TRY_SHOWS(app, "31 moves\nThe shortest possible");
    }

    void listsAndHintsWholeClicks()
    {
        Driver app;
        app.paste("0 2 3/1 5 6/4 7 8");
        QVERIFY(app.clickButton("Show the solution") && app.select(fewest, "Fewest clicks"));
        TRY_SHOWS(app, "2 clicks\nThe fewest possible");
        const ui::MoveList *list = app.shown<ui::MoveList>().at(0);
        QCOMPARE(list->model()->rowCount(), 2);
        const QModelIndex second = list->model()->index(1, 0);
        QCOMPARE(second.data(Qt::AccessibleTextRole).toString(), "Slide 8 left, pushing 1 more, R2");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(second).center());
        QCOMPARE(app.sliding().game().moveCount(), 2);
        QCOMPARE(app.sliding().planner().cellsToClick(), std::vector{8});
        app.press(Qt::Key_H);
        QVERIFY(app.sliding().isWon());
    }

    void playsAWrongAnswerUpToItsBadMove()
    {
        Driver app;
        app.settings().speed.set(ui::Settings::fastest);
        app.paste(ui::exampleBoards);
        QVERIFY(app.choose("Check my answer"));
        app.type("DDRRRRU\r");
        TRY_SHOWS(app, "Step 6 (R) is wrong");
        const sliding::Puzzle beforeTheBadMove = app.sliding().puzzle();
        QVERIFY(app.clickButton("Play"));
        QCOMPARE(app.sliding().game().moveCount(), 0);
        QTRY_VERIFY(!app.sliding().isPlaying());
        QCOMPARE(app.sliding().puzzle(), beforeTheBadMove);
    }

    void claimsNoBoundForAReplay()
    {
        Driver app;
        app.settings().speed.set(0);
        app.paste(ui::exampleBoards);
        app.type("lrurrddl");
        QVERIFY(app.clickButton("Watch"));
        QVERIFY(!app.text().contains("fewer than"));
        QCOMPARE(copiedMoves(app), "LRURRDDL");
    }

    void keepsPlayThatFollowedACheck()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        QVERIFY(app.choose("Check my answer"));
        app.type("U\r");
        app.click(7);
        app.click(8);
        const sliding::Puzzle played = app.sliding().puzzle();
        QVERIFY(app.choose("Check my answer"));
        app.control(Qt::Key_A);
        app.type("L\r");
        QVERIFY(app.choose("Undo") && app.choose("Undo"));
        QCOMPARE(app.sliding().puzzle(), played);
    }
};

CLOCKSLIDE_SUITE(SolutionTest);

} // namespace clockslide::testing::solution

#include "solution_test.moc"
