#include "core/clock/solver.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace clockslide::testing::practice_suite {

class PracticeTest : public QObject {
    Q_OBJECT

    static void winWithABadHabit(Driver &app)
    {
        app.paste("2 1 3/5 4 6/7 8 0");
        for (const int cell : {7, 8, 7, 8, 7, 8})
            app.click(cell);
        while (const std::optional<sliding::Stage> stage = nextStage(app.sliding().puzzle()))
            app.click(stage->moves.front());
    }

    static bool clickSoon(Driver &app, const QString &text)
    {
        return QTest::qWaitFor([&] { return app.clickButton(text); }, 30'000);
    }

    static void playPar(Driver &app)
    {
        for (const int cell : sliding::Path(app.workspace().rehearsal().stage().moves))
            app.click(cell);
    }

    static void winBoards(Driver &app, int count)
    {
        for (int game = 0; game < count; ++game) {
            app.paste(game % 2 == 0 ? "1 2/0 3 -> 1 2/3 0" : "1 0/3 2 -> 1 2/3 0");
            app.click(3);
            app.control(Qt::Key_Z); // To win it again is no further game.
            app.click(3);
        }
    }

    static const std::vector<io::Drill> &drills(Driver &app) { return app.workspace().practice().drills(); }

private slots:
    void showsOneThingAtATime()
    {
        Driver app;
        app.settings().coaches.set(true);
        app.paste("2 1 3/5 4 6/7 8 0");
        for (const char *text :
             {"Take the ringed tile", "Take 1 along the line", "the dotted line", "into the blank."}) {
            app.press(Qt::Key_H);
            VERIFY_CONTAINS(app.text(), text);
        }
        QCOMPARE(app.sliding().game().moveCount(), 0);
    }

    void coloursByRowWhileItCoaches()
    {
        Driver app;
        app.settings().coaches.set(true);
        app.settings().animates.set(false);
        app.settings().tileLook.set(static_cast<int>(ui::TileLook::ByFringe));
        app.paste("2 1 3/5 4 6/7 8 0");
        const auto hasRowColours = [&] {
            const QImage image = app.window().grab().toImage();
            const QPoint aside = (app.centreOf(7) - app.centreOf(6)) / 3;
            return image.pixel(app.centreOf(6) + aside) == image.pixel(app.centreOf(7) + aside);
        };
        QVERIFY(!hasRowColours());
        app.press(Qt::Key_H);
        QVERIFY(hasRowColours());
    }

    void findsNoFaultWithAGameOfHints_data()
    {
        QTest::addColumn<bool>("coaches");
        QTest::newRow("the coach's") << true;
        QTest::newRow("the solver's") << false;
    }

    void findsNoFaultWithAGameOfHints()
    {
        QFETCH(const bool, coaches);
        Driver app;
        app.settings().coaches.set(coaches);
        app.paste("8 6 7/2 5 4/3 0 1");
        app.press(Qt::Key_H);
        QTRY_VERIFY(!app.sliding().isSearching());
        for (int press = 0; press < 200 && !app.sliding().isWon(); ++press)
            app.press(Qt::Key_H);
        const io::GameLog &log = app.history();
        const io::AnyGame stored = log.legs(log.entries({}).back().id).front();
        QVERIFY(std::ranges::all_of(io::asGame(stored).history().steps, &History::Step::isHinted));
        QVERIFY(app.clickButton("Review"));
        TRY_SHOWS(app, "Nothing to mend");
        QVERIFY(app.clickButton("By the solver"));
        TRY_SHOWS(app, "No better way was found");
    }

    void letsThePlayerTryBeforeItShows()
    {
        Driver app;
        winWithABadHabit(app);
        QVERIFY(app.clickButton("Review"));
        TRY_SHOWS(app, "Sliding back and forth");
        const auto showsBetterWay = [&] {
            return std::ranges::count(app.shown<QWidget>(), "The better way", &QWidget::accessibleName) > 0;
        };
        QVERIFY(!showsBetterWay() && app.clickButton("Try it again"));
        VERIFY_CONTAINS(app.text(), "Bring 1 home");
        playPar(app);
        app.type("dududu");
        VERIFY_CONTAINS(app.text(), "Well done!");
        app.press(Qt::Key_Return);
        QVERIFY(app.navigator().screen() == ui::Screen::Review && showsBetterWay() && app.sliding().isWon());
        app.close();
        QVERIFY(!QFile::exists(app.path("practice.json")));
    }

    void bringsAMissedStretchBack()
    {
        Driver app;
        winWithABadHabit(app);
        QVERIFY(app.clickButton("Review"));
        QVERIFY(clickSoon(app, "Try it again"));
        QVERIFY(app.clickButton("Show me"));
        playPar(app);
        VERIFY_CONTAINS(app.text(), "after 3 games");
        QVERIFY(app.clickButton("Start again"));
        playPar(app); // Only the first try counts.
        app.close();
        app.open();
        winBoards(app, 2);
        QVERIFY(app.clickButton("Learn"));
        TRY_SHOWS(app, "comes back after 1 game.");
        TRY_SHOWS(app, "How your stages have gone");
        QVERIFY(!app.clickButton("Try again what you missed") && app.clickButton("Close"));
        winBoards(app, 1);
        TRY_SHOWS(app, "ready for another try");
        QVERIFY(app.clickButton("Learn"));
        QVERIFY(clickSoon(app, "Try again what you missed (1 due)"));
        playPar(app);
        VERIFY_CONTAINS(app.text(), "after 8 games");
        QTRY_COMPARE(drills(app).at(0).gamesLeft, 8);
    }

    void goesFromOneDueDrillToTheNext()
    {
        Driver app;
        for (const char *board : {"4 1 3/7 2 6/0 5 8", "2 1 3/5 4 6/7 8 0"})
            app.workspace().practice().record({io::newGame(io::readPuzzle(board)), sliding::Habit::LongWayRound},
                                              false);
        winBoards(app, 3);
        QVERIFY(app.clickButton("Learn") && clickSoon(app, "Try again what you missed (2 due)"));
        playPar(app);
        QVERIFY(app.clickButton("Next") && !app.text().contains("Well done!"));
        playPar(app);
        QVERIFY(clickSoon(app, "Finish"));
        QTRY_VERIFY(drills(app).at(0).passes == 1 && drills(app).at(1).passes == 1);
    }

    void bringsBackThePickThatLostAClock()
    {
        const clocks::Position start{clocks::Clock({2, 4, 1, 3, 4, 3, 5, 2, 1, 4})};
        Driver app;
        app.paste("2,4,1,3,4,3,5,2,1,4");
        for (const int node : {4, 8, 7, 9, 5, 2, 1})
            app.click(node);
        QVERIFY(app.clock().position().isLost());
        for (const char *clock : {"1,1,1,1,1", "1,1,1,1,1,1", "1,1,1,1,1,1,1"}) {
            app.paste(clock);
            app.solveClock();
        }
        QVERIFY(app.clickButton("Learn"));
        QVERIFY(clickSoon(app, "Try again what you missed (1 due)"));
        const clocks::Position turned = app.workspace().rehearsal().clock().position();
        QVERIFY(turned.picks().size() == 1 && turned.clock() != start.clock());
        app.control(Qt::Key_Z);
        QVERIFY(app.workspace().rehearsal().clock().position() == turned);
        for (const int node : solve(turned).order)
            app.click(node);
        VERIFY_CONTAINS(app.text(), "Well done!");
        QTRY_COMPARE(drills(app).at(0).passes, 1);
    }
};

CLOCKSLIDE_SUITE(PracticeTest);

} // namespace clockslide::testing::practice_suite

#include "practice_test.moc"
