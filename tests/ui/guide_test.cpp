#include "tests/support/drawn_puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/guide/guide_page.h"
#include "ui/guide/guide_views.h"
#include "ui/guide/placement.h"
#include "ui/sliding/target_view.h"

namespace clockslide::testing::guide_suite {

class GuideTest : public QObject {
    Q_OBJECT

    const QString m_text = "4 1 3/7 0 5/8 2 6"; // Its shortest answer is DLUURDRD.

    void follow(Driver &app) const
    {
        app.paste(m_text);
        app.control(Qt::Key_M);
        TRY_SHOWS(app, "Step 1 of 7");
    }

    static QString marks(Driver &app) { return app.shown<ui::ClickStrip>().at(0)->spoken(); }

private slots:
    void showsClicksAsTilesOrKeys()
    {
        Driver app;
        follow(app);
        QCOMPARE(marks(app), "Click 2, 8, 4, 1");
        app.settings().followsBy.set(static_cast<int>(ui::FollowBy::KeysOfBlank));
        QTRY_COMPARE_WITH_TIMEOUT(marks(app), "Press down, left, up ×2, right", 30'000);
        app.settings().followsBy.set(static_cast<int>(ui::FollowBy::KeysOfTile));
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Minus, Qt::Key_Minus})
            app.press(key);
        QCOMPARE(marks(app), "Press down ×2, left, up, left");
    }

    void stepsByItselfAfterALeadIn()
    {
        Driver app;
        app.settings().paceMs.set(100);
        follow(app);
        app.press(Qt::Key_Space);
        TRY_SHOWS(app, "Get ready: 1");
        QCOMPARE(app.sliding().game().moveCount(), 0);
        TRY_SHOWS(app, "At the target");
        QVERIFY(app.history().entries({}).empty());
    }

    void pacesAClockUntilTheUserSteps()
    {
        Driver app;
        app.settings().paceMs.set(100);
        app.control(Qt::Key_M);
        app.type("553621434534");
        TRY_SHOWS(app, "Start on the 5");
        app.control(Qt::Key_Return);
        QTRY_VERIFY(app.route().isWon());
        app.press(Qt::Key_Home);
        app.control(Qt::Key_Return);
        app.press(Qt::Key_Return);
        QTest::qWait(300);
        QCOMPARE(app.route().position().picks().size(), 1U);
        app.control(Qt::Key_Return);
        app.control(Qt::Key_C); // Esc must stop the steps, and not only clear the notice.
        app.press(Qt::Key_Escape);
        QVERIFY(!app.route().isPlaying());
    }

    void findsThePlaceFromAFewCellsOrAPicture()
    {
        Driver app;
        follow(app);
        QVERIFY(app.clickButton("I am lost"));
        app.type("1 0");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text(), "Step 5 of 7");
        QVERIFY(app.clickButton("I am lost"));
        app.type("8 7");
        VERIFY_CONTAINS(app.text(), "Type the other tiles too");
        app.type(" 6 5 4 3 2 1");
        app.press(Qt::Key_Return);
        QCOMPARE(io::gridText(app.sliding().puzzle().board.tiles(), 3), "8 7 6\n5 4 3\n2 1 0\n");

        app.paste("1 2 3/4 5 6/7 8 0 -> 0 1 2/3 4 5/6 7 8");
        const sliding::Board seen = io::readPuzzle("1 4 2/3 0 5/6 7 8").board;
        QVERIFY(app.clickButton("I am lost"));
        app.pastePicture(drawPlainly(seen));
        app.press(Qt::Key_Return);
        QVERIFY(app.sliding().puzzle().board == seen && app.sliding().puzzle().target.blank() == 0);
        QCOMPARE(app.shown<ui::TargetView>().size(), 1);
    }

    void countsSingleTilesAndRemembersThat()
    {
        Driver app;
        follow(app);
        QVERIFY(app.select("How the other game is played", "A click slides only one tile"));
        app.close();
        app.open();
        app.paste(m_text);
        app.control(Qt::Key_M);
        TRY_SHOWS(app, "Step 1 of 8");
        QCOMPARE(marks(app), "Click 2, 8, 7, 4");
    }

    void takesTheGoalFromAScreenshotAndRemembersItForThatGame()
    {
        Driver app;
        const sliding::Board goal = io::readPuzzle("1 2 3/8 0 4/7 6 5").board;
        const sliding::Board next = io::readPuzzle("2 8 3/1 6 4/7 0 5").board;
        app.pastePicture(drawPlainly(io::readPuzzle("1 3 4/8 6 2/7 0 5").board));
        app.press(Qt::Key_Return);
        TRY_SHOWS(app, "shuffle again there");
        app.pastePicture(drawPlainly(goal));
        QVERIFY(app.clickButton("Use this as the target"));
        TRY_SHOWS(app, "Step 1 of");
        QVERIFY(app.sliding().puzzle().target == goal);

        app.close();
        app.open();
        app.paste(m_text);
        app.pastePicture(drawPlainly(next));
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle() == (sliding::Puzzle{next, goal}));
        QImage otherGame = drawPlainly(next);
        otherGame.invertPixels();
        app.pastePicture(otherGame);
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle().target == sliding::Board({3, 3}));
    }

    void opensBesideTheGameAndRemembersItsPlace()
    {
        const QRect screen(0, 0, 1920, 1080);
        QCOMPARE(ui::placeBeside({1500, 40, 380, 540}, {100, 100, 500, 500}, screen), QRect(1500, 40, 380, 540));
        QCOMPARE(ui::placeBeside({1500, 40, 380, 540}, {1300, 90, 500, 500}, screen), QRect(908, 90, 380, 540));
        QCOMPARE(ui::placeBeside({0, 500, 380, 540}, {100, 700, 300, 300}, screen), QRect(412, 540, 380, 540));

        Driver app;
        follow(app);
        app.window().move(33, 44);
        app.close();
        app.open();
        app.control(Qt::Key_M);
        QTRY_COMPARE(app.window().pos(), QPoint(33, 44));
    }

    void stopsWatchingAtOneKeyAndSaysWhereItCannot()
    {
        Driver app;
        int grabs = 0;
        app.workspace().desktop() = {true, true, [] { return QList{QRect(0, 0, 9, 9)}; },
                                     [&](const QRect &) {
                                         ++grabs;
                                         return QImage();
                                     }};
        follow(app);
        QCOMPARE(grabs, 0);
        QVERIFY(app.clickButton("Show the moves on my game"));
        TRY_SHOWS(app, "Bring the puzzle into view");
        app.press(Qt::Key_Escape);
        VERIFY_CONTAINS(app.text(), "Step 1 of 7");

        app.workspace().desktop().allowsOverlay = false;
        app.control(Qt::Key_M);
        app.control(Qt::Key_M);
        QVERIFY(app.clickButton("Show the moves on my game"));
        VERIFY_CONTAINS(app.text(), "lets no program draw over another");
    }

    void findsANewWayAfterManySlips()
    {
        Driver app;
        follow(app);
        ui::BoardGuide &guide = app.shown<ui::GuidePage>().at(0)->guide();
        sliding::Board other = app.sliding().puzzle().board;
        for (int round = 0; round < 3; ++round) { // Three times round a square, which changes nothing.
            for (const int cell : {5, 2, 1, 4}) {
                other.slide(cell);
                guide.arriveAt(other);
                QTRY_VERIFY(guide.isReady());
            }
        }
        QVERIFY(app.sliding().game().movesAhead().size() <= 12);
        QVERIFY(app.sliding().archive().older().empty());
    }
};

CLOCKSLIDE_SUITE(GuideTest);

} // namespace clockslide::testing::guide_suite

#include "guide_test.moc"
