#include "tests/support/drawn_dials.h"
#include "tests/support/other_screen.h"
#include "tests/support/suite.h"
#include "ui/guide/picture_dial.h"
#include "ui/guide/state/board_sight.h"
#include "ui/guide/state/seen_picks.h"

namespace clockslide::testing::watch_suite {

#define TRY_SOON(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(app.text()), 90'000)

class WatchTest : public QObject {
    Q_OBJECT

    const sliding::Board m_first = io::readPuzzle("4 1 3/7 0 5/8 2 6").board;
    const sliding::Board m_second = io::readPuzzle("8 6 7/2 5 4/3 0 1").board;

    static void watch(Driver &app, const OtherScreen &screen)
    {
        app.pastePicture(screen.whole());
        app.press(Qt::Key_Return);
        QVERIFY(app.clickButton("Show the moves on my game"));
    }

    /// Clicks where the ring is, until the board is at its target.
    static void playByMarks(Driver &app, OtherScreen &screen, sliding::Board board, std::size_t longestRun = 2)
    {
        while (board != app.sliding().puzzle().target && !QTest::currentTestFailed()) {
            TRY_SOON(app.sliding().puzzle().board == board && screen.ringedCell(board.size()) >= 0);
            const sliding::Path run = board.runTo(screen.ringedCell(board.size()));
            QVERIFY(!run.empty() && run.size() <= longestRun);
            for (const int cell : run)
                board.slide(cell);
            screen.show(drawPlainly(board));
        }
        TRY_SHOWS(app, "Waiting for the next puzzle");
        QVERIFY(OtherScreen::marks().badges.isEmpty());
    }

    /// The disc that the first badge points at, or -1.
    static int pointedNode(const OtherScreen &screen, const drawing::GameScene &scene)
    {
        const QPolygonF pointer = OtherScreen::marks().pointer;
        for (int node = 0; node < std::ssize(scene.discs) && !pointer.isEmpty(); ++node) {
            const QPointF onDisc = scene.fromDisc(node).inverted().map(pointer.front() - screen.corner());
            if (QLineF({}, onDisc).length() < 1.4)
                return node;
        }
        return -1;
    }

private slots:
    void followsThroughASlipAndAMovedWindow()
    {
        Driver app;
        OtherScreen screen(app, {2000, 100, 500, 400}, 2);
        sliding::Board other = m_first;
        screen.show(drawPlainly(other, 120, 0), {200, 100});
        app.paste(io::gridText(other));
        app.control(Qt::Key_M);
        QVERIFY(app.clickButton("Show the moves on my game"));
        TRY_SOON(OtherScreen::overlay());
        QVERIFY(OtherScreen::overlay()->windowFlags().testFlag(Qt::WindowTransparentForInput));
        for (int click = 0; click < 12 && other != app.sliding().puzzle().target; ++click) {
            if (click == 4) {
                screen.show(drawPlainly(other, 120, 0), {20, 150});
                TRY_SOON(OtherScreen::marks().frame.x() < 2100);
            }
            TRY_SOON(screen.ringedCell(other.size(), 60, 0) >= 0);
            const sliding::Path run = other.runTo(click == 1 ? 8 : screen.ringedCell(other.size(), 60, 0));
            QVERIFY(!run.empty());
            for (const int cell : run)
                other.slide(cell);
            screen.show(drawPlainly(other, 120, 0));
            TRY_SOON(app.sliding().puzzle().board == other);
        }
        QVERIFY(app.sliding().isWon());
    }

    void marksSingleTilesAndGoesOnToTheNextPuzzle()
    {
        Driver app;
        OtherScreen screen(app);
        screen.show(drawPlainly(m_first), {200, 100});
        watch(app, screen);
        QVERIFY(app.select("How the other game is played", "A click slides only one tile"));
        playByMarks(app, screen, m_first, 1);

        screen.show(drawPlainly(io::readPuzzle("6 8 7/2 5 4/3 0 1").board));
        TRY_SHOWS(app, "shuffle again there");
        screen.show(drawPlainly(m_second));
        TRY_SOON(app.sliding().puzzle().board == m_second && screen.ringedCell({3, 3}) >= 0);
        app.window().activateWindow(); // The offscreen platform activates each window that is shown.
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        app.press(Qt::Key_Escape);
        QVERIFY(!OtherScreen::overlay());
    }

    void asksBeforeItTakesAnotherBoard()
    {
        Driver app;
        OtherScreen screen(app);
        screen.show(drawPlainly(m_first), {200, 100});
        watch(app, screen);
        TRY_SOON(screen.ringedCell({3, 3}) >= 0);
        for (const bool isTaken : {false, true}) {
            screen.show(drawPlainly(m_second));
            TRY_SHOWS(app, "another puzzle is on the screen");
            QVERIFY(app.sliding().puzzle().board == m_first && OtherScreen::marks().badges.isEmpty());
            isTaken ? app.press(Qt::Key_Return) : screen.show(drawPlainly(m_first));
            TRY_SOON(screen.ringedCell({3, 3}) >= 0);
        }
        QVERIFY(app.sliding().puzzle().board == m_second);
    }

    void startsAfreshForABoardThatIsPasted()
    {
        Driver app;
        OtherScreen screen(app);
        screen.show(drawPlainly(m_first), {200, 100});
        watch(app, screen);
        TRY_SOON(screen.ringedCell({3, 3}) >= 0);
        app.sliding().replaceGame(io::newGame(sliding::Puzzle{m_second, sliding::Board({3, 3})}));
        TRY_SHOWS(app, "another puzzle is on the screen");
        const sliding::Puzzle larger = io::readPuzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15");
        app.sliding().replaceGame(io::newGame(larger));
        TRY_SHOWS(app, "Bring the puzzle into view");
        QVERIFY(!app.clickButton("Solve that one") && app.sliding().puzzle() == larger);
    }

    void asksForAClockBeforeItWatches()
    {
        Driver app;
        const OtherScreen screen(app);
        app.control(Qt::Key_M);
        QVERIFY(app.clickButton("Show the moves on my game") && !app.clickButton("Stop watching"));
        VERIFY_CONTAINS(app.text(), "First type the clock");
    }

    void neverReadsItsOwnWindow()
    {
        Driver app;
        app.workspace().desktop() = {true, true, [] { return QList{QRect(0, 0, 1200, 900)}; },
                                     [&](const QRect &area) {
                                         QImage image(area.size(), QImage::Format_RGB32);
                                         image.fill(Qt::black);
                                         QPainter(&image).drawImage(app.window().geometry().topLeft() - area.topLeft(),
                                                                    drawPlainly(m_first));
                                         return image;
                                     }};
        app.paste(io::gridText(m_first));
        app.control(Qt::Key_M);
        QVERIFY(app.clickButton("Show the moves on my game"));
        TRY_SHOWS(app, "Bring the puzzle into view");
        QVERIFY(!OtherScreen::overlay());
    }

    void numbersAPictureBoardsTiles()
    {
        Driver app;
        OtherScreen screen(app);
        drawing::Dice dice(1);
        const QImage original = drawLandscape(dice, {240, 240});
        screen.show(drawTiles(original, m_first, {80, 80}, 2, Qt::gray), {200, 100});
        app.pastePicture(screen.whole());
        app.pastePicture(original);
        app.press(Qt::Key_Return);
        QVERIFY(app.clickButton("Only number the tiles") && app.clickButton("Show the moves on my game"));
        const auto numbers = [] {
            QString all;
            for (const ui::Marks::Badge &badge : OtherScreen::marks().badges)
                all += QString::number(badge.number);
            return all;
        };
        TRY_SOON(numbers() == "41375826");
        QVERIFY(OtherScreen::marks().ringed.isEmpty());
        screen.show(drawTiles(original, io::readPuzzle("4 0 3/7 1 5/8 2 6").board, {80, 80}, 2, Qt::gray));
        TRY_SOON(numbers() == "43715826");

        QVERIFY(app.clickButton("Stop watching"));
        const ui::BoardSight sight = ui::BoardSight::of(*app.workspace().inbox().otherGame().board({3, 3}));
        const ui::KnownBoard known{app.sliding().puzzle(), app.sliding().picture().scannedArt(),
                                   app.workspace().inbox().otherGame().album()};
        // Some games fill the gap at the end. The same tiles with another gap are no new puzzle either, if all are
        // home.
        QImage patched = original;
        QPainter(&patched).fillRect(160, 0, 80, 80, Qt::black);
        for (const QImage &finished : {original, patched}) {
            screen.show(finished);
            const auto after =
                known.readInPlaceOf(sight, screen.whole().copy({sight.excerpt.origin, sight.excerpt.image.size()}));

            QVERIFY(!after || !after->otherGame);
        }
    }

    void followsClocksUnderAMovingCamera()
    {
        Driver app;
        OtherScreen screen(app);
        drawing::GameCamera camera{.zoom = 0.8};
        drawing::GameScene scene;
        const auto draw = [&](const clocks::Position &position) {
            std::vector<bool> isCleared(position.clock().size());
            for (const int node : position.picks())
                isCleared[node] = true;
            scene = drawing::drawGameClock(1, position.clock(), isCleared, camera, {800, 500});
            screen.show(scene.image, {40, 40});
        };
        clocks::Position position(io::readClock("2323331412"));
        draw(position);
        app.pastePicture(screen.whole());
        TRY_SHOWS(app, "Start on the");
        QCOMPARE(app.shown<ui::PictureDial>().size(), 1);
        app.control(Qt::Key_M);
        QVERIFY(app.clickButton("Show the moves on my game"));
        TRY_SOON(pointedNode(screen, scene) >= 0);

        screen.show({}); // The camera looks elsewhere.
        TRY_SOON(OtherScreen::marks().badges.isEmpty());
        draw(position);
        while (!position.isWon()) {
            TRY_SOON(app.route().position().picks() == position.picks() &&
                     pointedNode(screen, scene) == app.route().route().at(position.picks().size()));
            QVERIFY(position.play(pointedNode(screen, scene)));
            camera.turn += position.picks().size() < 7 ? 5 : 0;
            draw(position);
        }
        TRY_SHOWS(app, "Waiting for the next puzzle");
        camera.turn = 0;
        draw(clocks::Position(io::readClock("553621434534")));
        TRY_SOON(app.route().position().clock().size() == 12 && pointedNode(screen, scene) == 1);
    }

    void tellsClearedNumbersFromCoveredOnes()
    {
        const clocks::Clock clock = io::readClock("553621434534");
        const clocks::Order route{1, 8, 0, 5, 6, 10, 7, 4, 2, 11, 3, 9};
        const auto seenWithout = [&](std::initializer_list<int> gone) {
            std::vector<bool> isShown(12, true);
            for (const int node : gone)
                isShown[node] = false;
            return ui::picksSeen(clock, isShown, route);
        };
        QCOMPARE(seenWithout({1, 8}), (clocks::Order{1, 8}));
        QCOMPARE(seenWithout({3}), clocks::Order());             // One alone may be covered.
        QCOMPARE(seenWithout({1, 8, 3}), (clocks::Order{1, 8})); // No hand points at it.
        QCOMPARE(seenWithout({1, 6}), (clocks::Order{1, 6}));    // The player took the other hand.
    }
};

CLOCKSLIDE_SUITE(WatchTest);

} // namespace clockslide::testing::watch_suite

#include "watch_test.moc"
