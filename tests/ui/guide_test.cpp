#include "tests/support/drawn_puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/guide/guide_page.h"
#include "ui/guide/guide_views.h"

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
        TRY_SHOWS(app, "Solved");
        QVERIFY(app.history().entries({}).empty());
    }

    void pacesAClockUntilTheUserSteps()
    {
        Driver app;
        app.settings().speed.set(ui::Settings::fastest);
        app.control(Qt::Key_M);
        app.type("553621434534");
        TRY_SHOWS(app, "Start on the 5");
        app.control(Qt::Key_Return);
        QTRY_VERIFY(app.route().isWon());
        app.press(Qt::Key_Home);
        app.control(Qt::Key_Return);
        app.press(Qt::Key_Return);
        QTest::qWait(3 * app.route().playbackInterval());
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
        VERIFY_CONTAINS(app.text(), "The target is still");
    }

    void followsTheOtherGameThroughASlip()
    {
        Driver app;
        sliding::Board other = io::readPuzzle(m_text).board;
        const QRect screen(2000, 100, 500, 400);
        QPoint corner(200, 100);
        app.workspace().desktop() = {true, true, [&] { return QList{screen}; },
                                     [&](const QRect &area) {
                                         QImage image(screen.size() * 2, QImage::Format_RGB32); // A screen at 200%.
                                         image.fill(Qt::black);
                                         QPainter(&image).drawImage(corner * 2, drawPlainly(other, 120, 0));
                                         return image.copy({(area.topLeft() - screen.topLeft()) * 2, area.size() * 2});
                                     }};
        follow(app);
        QVERIFY(app.clickButton("Show the moves on my game"));
        const auto overlay = [] {
            const QWidgetList windows = QApplication::topLevelWidgets();
            const auto found = std::ranges::find_if(windows, [](const QWidget *window) {
                return qobject_cast<const ui::Overlay *>(window) && window->isVisible();
            });
            return found == windows.end() ? nullptr : *found;
        };
        QTRY_VERIFY_WITH_TIMEOUT(overlay(), 60'000);
        QVERIFY(overlay()->windowFlags().testFlag(Qt::WindowTransparentForInput));
        const auto ringedCell = [&] {
            for (int cell = 0; cell < 9; ++cell) {
                const QPoint nearRightEdge =
                    screen.topLeft() + corner + QPoint(cell % 3 * 60 + 50, cell / 3 * 60 + 30) - overlay()->pos();
                if (overlay()->mask().intersects(QRect(nearRightEdge, QSize(8, 4))))
                    return cell;
            }
            return -1;
        };
        for (int click = 0; click < 12 && other != app.sliding().puzzle().target; ++click) {
            if (click == 4) { // The game's window is moved.
                corner = {20, 150};
                QTRY_VERIFY_WITH_TIMEOUT(overlay() && overlay()->x() < 2100, 60'000);
            }
            const sliding::Path run = other.runTo(click == 1 ? 8 : ringedCell());
            QVERIFY(!run.empty());
            for (const int cell : run)
                other.slide(cell);
            QTRY_VERIFY_WITH_TIMEOUT(app.sliding().puzzle().board == other, 60'000);
        }
        QVERIFY(app.sliding().isWon() && !overlay());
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
        TRY_SHOWS(app, "Bring the board into view");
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
