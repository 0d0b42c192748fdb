#include "tests/support/drawn_puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"

namespace clockslide::testing::solve_mine {

using ui::Screen;

class SolveMineTest : public QObject {
    Q_OBJECT

    static QString targetShown(Driver &app)
    {
        for (const QWidget *widget : app.shown<QWidget>()) {
            if (widget->accessibleName() == u"Target")
                return widget->accessibleDescription();
        }
        return {};
    }

private slots:
    void showsAPastedBoardWithItsTargetAndLeadsOn_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("isPicture");
        for (const bool isPicture : {false, true}) {
            QTest::addRow("play %d", isPicture) << "Play it" << "Click a tile beside the blank" << isPicture;
            QTest::addRow("solve %d", isPicture)
                << "Show the solution" << "8 moves\nThe shortest possible" << isPicture;
            QTest::addRow("guide %d", isPicture) << "Guide me in my game" << "Step 1 of 7" << isPicture;
            QTest::addRow("check %d", isPicture) << "Check my answer" << "Type your moves from the start" << isPicture;
        }
    }

    void showsAPastedBoardWithItsTargetAndLeadsOn()
    {
        QFETCH(const QString, button);
        QFETCH(const QString, shown);
        QFETCH(const bool, isPicture);
        Driver app;
        const sliding::Puzzle before = app.sliding().puzzle();
        const sliding::Puzzle mine = io::readPuzzle("4 1 3/7 0 5/8 2 6");
        if (isPicture) {
            app.pastePicture(drawPlainly(mine.board));
            QCOMPARE(targetShown(app), io::gridText(mine.target));
        } else {
            app.pasteOnly("4 1 3/7 0 5/8 2 6");
            VERIFY_CONTAINS(app.shown<ui::CellView>().at(1)->cellName(8), "Blank");
        }
        QCOMPARE(app.sliding().puzzle(), before);
        QVERIFY(app.clickButton(button));
        TRY_SHOWS(app, shown);
        QCOMPARE(app.sliding().start(), mine);
    }

    void takesAPicturesBoardToAnotherTarget()
    {
        Driver app;
        const sliding::Puzzle mine = io::readPuzzle("1 0 2/3 4 5/6 7 8 -> 0 1 2/3 4 5/6 7 8");
        app.pastePicture(drawPlainly(mine.board));
        QVERIFY(app.clickButton("Change the target"));
        app.click(0, 1);
        app.pastePicture(drawPlainly(mine.target));
        QVERIFY(app.clickButton("Use this as the target") && app.clickButton("Play it"));
        QCOMPARE(app.sliding().puzzle(), mine);
    }

    void givesNoAnswerForABoardInDoubt()
    {
        Driver app;
        const sliding::Puzzle before = app.sliding().puzzle();
        app.pasteOnly("4\n1 2 3\n4 0 6\n7 5 8");
        for (int run = 0; run < 2; ++run) {
            VERIFY_CONTAINS(app.text(), "“4” may be a part of the puzzle");
            QVERIFY(!app.text().contains("can be solved") && !app.clickButton("Show the solution") &&
                    !app.clickButton("Guide me"));
            app.type("h");
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_M, Qt::Key_E})
                app.control(key);
            QVERIFY(app.sliding().puzzle() == before && app.navigator().screen() == Screen::Editor);
            app.close();
            app.open();
        }
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text(), "can be solved");
        app.control(Qt::Key_Z);
        QVERIFY(!app.text().contains("can be solved"));
        QVERIFY(app.clickButton("Yes, this is my puzzle") && app.clickButton("Show the solution"));
        TRY_SHOWS(app, "2 moves\n");
    }

    void givesNoRouteForAClockInDoubt()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.pasteOnly("553,621,434,534");
        for (int run = 0; run < 2; ++run) {
            QTRY_VERIFY(!app.route().isSearching());
            app.type("h");
            app.control(Qt::Key_Return);
            app.control(Qt::Key_M);
            VERIFY_CONTAINS(app.text(), "may be one number a digit");
            QVERIFY(app.route().route().empty() && !app.route().deadEnd() && !app.navigator().isCompact());
            app.close();
            app.open();
        }
        QVERIFY(app.clickButton("Yes, this is my puzzle"));
        QTRY_VERIFY(!app.route().route().empty() || app.route().deadEnd());
    }

    void keepsADoubtThroughUndoAndAPasteOfTheOtherSide()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("211122");
        app.pasteOnly("553,621,434,534");
        app.control(Qt::Key_Z);
        app.control(Qt::Key_Y);
        QVERIFY(app.route().position().clock().size() > 0 && app.route().isHeldBack());
        VERIFY_CONTAINS(app.text(), "may be one number a digit");

        app.pasteOnly("4\n1 2 3\n4 0 6\n7 5 8");
        app.click(0, 1);
        app.pasteOnly("0 1 3/4 2 6/7 5 8");
        VERIFY_CONTAINS(app.text(), "may be a part of the puzzle");
    }

    void aimsAScreenshotAtTheTargetThatWasTyped()
    {
        Driver app;
        const sliding::Puzzle mine = io::readPuzzle("1 0 2/3 4 5/6 7 8 -> 0 1 2/3 4 5/6 7 8");
        app.pasteOnly("1 2 3/4 5 6/7 8 0 -> 0 1 2/3 4 5/6 7 8");
        app.pastePicture(drawPlainly(mine.board));
        QCOMPARE(targetShown(app), io::gridText(mine.target));
        QVERIFY(app.clickButton("Play it"));
        QCOMPARE(app.sliding().puzzle(), mine);
    }

    void costsAPausedGameNothing()
    {
        Driver app;
        QVERIFY(app.clickButton("Sliding") && app.startGame({}));
        app.solveBoard(1);
        app.control(Qt::Key_P);
        const double seconds = app.sliding().seconds();
        app.pasteOnly(ui::exampleBoards);
        QVERIFY(app.choose("Export or print"));
        QTest::qWait(20);
        QVERIFY(app.clickButton("Close") && app.clickButton("Cancel"));
        QVERIFY(app.sliding().isPaused() && app.sliding().seconds() == seconds && app.sliding().isRecordAtStake());
    }

    void spoilsNoClockThatMayBeMeantForPlaying()
    {
        Driver app;
        app.pasteOnly(ui::exampleClock);
        QTRY_VERIFY(!app.route().isSearching());
        QVERIFY(app.navigator().screen() == Screen::ClockRoute && app.route().route().empty());
        QVERIFY(app.clickButton("Show the solution"));
        VERIFY_CONTAINS(app.text(), "Start on the 5");
        app.pasteOnly("211122");
        TRY_SHOWS(app, "Step 1 of 6");
    }

    void checksAClocksAnswer()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("553621434534");
        QVERIFY(app.clickButton("Check my answer"));
        app.type("1 8 0 5 6 10 7 4 2 11 3 9\r");
        VERIFY_CONTAINS(app.text(), "Right");
        app.pasteOnly("211122");
        QVERIFY(!app.text().contains("Right"));
    }

    void givesAPastedBoardNoneOfTheLastGamesPicture()
    {
        Driver app;
        QVERIFY(app.clickButton("Sliding") && app.startGame({"Photo", "Choose a picture"}));
        app.paste("4 1 3/7 0 5/8 2 6");
        QVERIFY(!app.sliding().game().artwork());
    }

    void takesBothPuzzlesByMouseAlone()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        for (const char *button : {"2", "1", "1", "6", "Erase", "1", "2", "2"})
            QVERIFY(app.clickButton(button));
        QCOMPARE(io::clockLine(app.route().position().clock()), "2,1,1,1,2,2");

        QVERIFY(app.clickButton("Sliding") && app.startGame({"Photo", "Choose a picture"}));
        QVERIFY(app.clickButton("Solve my puzzle") && app.clickButton("Clear"));
        for (const int place : {0, 1, 1, 2, 3, 8, 5, 6, 4, 7}) // In the tray, where a second click does nothing.
            app.click(place, 1);
        QVERIFY(app.clickButton("Play it"));
        QCOMPARE(app.sliding().puzzle(), io::readPuzzle("1 2 3/4 0 6/7 5 8"));
        QVERIFY(!app.sliding().picture().photo());
    }

    void takesRowsThatEndInEnter()
    {
        Driver app;
        app.control(Qt::Key_2);
        app.control(Qt::Key_E);
        app.type("123\r456\r708\r");
        QCOMPARE(app.navigator().screen(), Screen::Editor);
        QCOMPARE(app.sliding().draft().puzzle(), io::readPuzzle("123456708"));
    }

    void staysAtTheSameTaskOnTheOtherTab()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle") && app.clickButton("Sliding"));
        QCOMPARE(app.navigator().screen(), Screen::Editor);
        QVERIFY(app.clickButton("Solve my puzzle"));
        QCOMPARE(app.navigator().screen(), Screen::Editor);
        QVERIFY(app.clickButton("Sliding"));
        QCOMPARE(app.navigator().screen(), Screen::Sliding);
        QVERIFY(app.clickButton("New game") && app.clickButton("Clock"));
        QCOMPARE(app.navigator().screen(), Screen::NewClock);
    }
};

CLOCKSLIDE_SUITE(SolveMineTest);

} // namespace clockslide::testing::solve_mine

#include "solve_mine_test.moc"
