#include "core/clock/daily.h"
#include "core/io/days.h"
#include "core/sliding/daily.h"
#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "ui/widgets/controls.h"

#include "ui/game/deals.h"
#include <QSignalSpy>

namespace clockslide::testing::modes {

class ModesTest : public QObject {
    Q_OBJECT

    static void dealBoards(Driver &app, const QString &mode)
    {
        app.paste("1 2 3/4 5 6/7 0 8");
        QVERIFY(app.startGame({mode}));
    }

    /// Picks on until both hands are on cleared places.
    static void loseClock(Driver &app)
    {
        const clocks::Position start = app.clock().position();
        for (Random random(1);;) {
            clocks::Position position = start;
            while (!position.isLost() && !position.isWon())
                position.play(random.below(position.clock().size()));
            if (position.isWon())
                continue;
            for (const int node : position.picks())
                app.click(node);
            return;
        }
    }

    static void dealClock(Driver &app)
    {
        const QSignalSpy dealt(&app.clock(), &ui::Activity::gameReplaced);
        app.control(Qt::Key_N);
        QTRY_COMPARE(dealt.size(), 1);
    }

private slots:
    void timesADealtClockFromSight()
    {
        Driver app;
        dealClock(app);
        QTRY_VERIFY(app.clock().seconds() > 0.05);
        app.solveClock();
        TRY_SHOWS(app, "your first win of this kind");
        QCOMPARE(app.history().summary("clock 8 easy"_kind).best, app.clock().seconds());
        QVERIFY(app.clock().game().attempt().moveMs.at(0) >= 50);
    }

    void countsALostClockAndThenOnlyPractice()
    {
        Driver app;
        dealClock(app);
        loseClock(app);
        TRY_SHOWS(app, "No move is left");
        while (app.clock().game().canUndo())
            app.control(Qt::Key_Z);
        app.solveClock();
        TRY_SHOWS(app, "Only a first try");
        const io::Summary summary = app.history().summary("clock 8 easy"_kind);
        QVERIFY(summary.wins == 0 && summary.unfinished == 1);
        QCOMPARE(app.history().entries({}).size(), 2U);
    }

    void countsAnAbandonedGameUntilItIsFinished()
    {
        Driver app;
        dealBoards(app, "Classic");
        app.solveBoard(1);
        app.control(Qt::Key_N);
        QCOMPARE(app.history().summary("3x3"_kind).unfinished, 1);
        app.control(Qt::Key_Z);
        app.close();
        app.open();
        app.solveBoard();
        const io::Summary summary = app.history().summary("3x3"_kind);
        QVERIFY(summary.wins == 1 && summary.unfinished == 0);
    }

    void countsARestartAsUnfinished()
    {
        Driver app;
        dealBoards(app, "Classic");
        app.solveBoard(1);
        app.control(Qt::Key_R);
        app.solveBoard();
        const io::Summary summary = app.history().summary("3x3"_kind);
        QVERIFY(summary.wins == 0 && summary.unfinished == 1);
    }

    void runsClocksUntilTheTimeIsUp()
    {
        Driver app;
        QVERIFY(app.startGame({"Run of clocks"}));
        for (int cleared = 0; cleared < 3; ++cleared)
            app.solveClock();
        QCOMPARE(app.clock().position().clock().size(), 7);
        QCOMPARE(app.clock().game().tally().countdown, 60 + 2 * (6 + 6 + 7));
        loseClock(app);
        VERIFY_CONTAINS(app.text(), "Clock 4 of the run");
        QCOMPARE(app.clock().game().moveCount(), 0);
        for (std::size_t left = app.clock().game().history().steps.size(); left > 0; --left)
            app.control(Qt::Key_Y);
        QCOMPARE(app.clock().game().moveCount(), 0);

        io::AnyGame late = app.clock().snapshot();
        io::asGame(late).tally().seconds = io::asGame(late).tally().countdown - 0.1;
        app.clock().replaceGame(late);
        TRY_SHOWS(app, "your first win of this kind");
        VERIFY_CONTAINS(app.text(), "You cleared 3 clocks");
        QCOMPARE(app.history().summary("clock run"_kind).best, -3);
        QCOMPARE(app.history().legs(app.history().entries({}).back().id).size(), 4U);
    }

    void playsARelayAcrossARestartOfTheProgram()
    {
        Driver app;
        app.control(Qt::Key_2);
        QVERIFY(app.startGame({"Relay", "5x5"}));
        for (const int side : {5, 4, 3, 2}) {
            QCOMPARE(app.sliding().puzzle().size(), (sliding::Size{side, side}));
            app.solveBoard();
            if (side == 4) {
                app.close();
                app.open();
                QVERIFY(app.clickButton("Resume"));
            }
        }
        TRY_SHOWS(app, "your first win of this kind");
        const std::vector<io::Entry> entries = app.history().entries({});
        QVERIFY(entries.size() == 1 && entries[0].kind == "5x5 relay"_kind && entries[0].legs == 4);
        const std::vector<io::AnyGame> legs = app.history().legs(entries[0].id);
        int moves = 0;
        for (const io::AnyGame &leg : legs)
            moves += io::asGame(leg).moveCount();
        QCOMPARE(entries[0].moves, moves);
        QVERIFY(app.clickButton("Try this one again"));
        QVERIFY(app.sliding().puzzle() == std::get<io::SlidingGame>(legs[0]).start());
    }

    void playsAMarathonBesideTheBest()
    {
        Driver app;
        dealBoards(app, "Marathon");
        for (int board = 0; board < 5; ++board) {
            QVERIFY(!app.sliding().isWonByPlayer());
            app.solveBoard();
        }
        QCOMPARE(app.history().summary("3x3 marathon 5"_kind).wins, 1);
        const QString best = ui::timeText(app.sliding().game().attempt().moveMs.back() / 1000.0, true);
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text(), "Board 5");
        TRY_SHOWS(app, best);
    }

    void showsSplitsBesideTheBest()
    {
        Driver app;
        dealBoards(app, "Classic");
        app.solveBoard();
        app.control(Qt::Key_N);
        QVERIFY(!app.text().contains("Row 1"));
        app.settings().showsSplits.set(true);
        app.solveBoard();
        app.press(Qt::Key_Escape);
        QTRY_COMPARE(app.text().count(QRegularExpression(R"(\n[+−]\d+\.\d\d)")), 2);
        QVERIFY(app.clickButton("Row and column"));
        VERIFY_CONTAINS(app.text(), "Row and column 1");
    }

    void hidesTheTilesOfABlindfoldGame()
    {
        Driver app;
        dealBoards(app, "Blindfold");
        const ui::CellView *board = app.shown<ui::CellView>().at(0);
        const auto isHidden = [&] {
            return board->cellName(app.sliding().puzzle().board.cellsByTile()[1]).startsWith("Hidden");
        };
        QTRY_VERIFY(app.sliding().seconds() > 0);
        QVERIFY(!isHidden());
        app.solveBoard(1);
        QVERIFY(isHidden());
        app.solveBoard();
        QVERIFY(!isHidden());
        app.control(Qt::Key_N);
        app.solveBoard(1);
        QVERIFY(app.clickButton("Give up and look"));
        app.control(Qt::Key_Z);
        app.solveBoard(1);
        QVERIFY(!isHidden());
        app.solveBoard();
        const io::Summary summary = app.history().summary("3x3 blindfold"_kind);
        QVERIFY(summary.wins == 1 && summary.unfinished == 1);
    }

    void pausesBehindACurtain()
    {
        Driver app;
        dealClock(app);
        app.control(Qt::Key_P);
        const double seconds = app.clock().seconds();
        VERIFY_CONTAINS(app.text(), "Paused");
        QVERIFY(!qobject_cast<ui::CellView *>(app.window().childAt(app.centreOf(0))));
        app.press(Qt::Key_Return);
        app.control(Qt::Key_2);
        app.control(Qt::Key_1);
        QTest::qWait(20);
        QVERIFY(app.clock().seconds() == seconds && app.clock().game().moveCount() == 0);
        QVERIFY(app.clickButton("Resume"));
        QTRY_VERIFY(app.clock().seconds() > seconds);
    }

    void playsTheDaysPuzzles()
    {
        Driver app;
        const QDate today = QDate::currentDate();
        QVERIFY(app.startGame({"Today's clock"}));
        QVERIFY(app.clock().position().clock() == clocks::dailyClock(io::dayNumber(today)));
        app.solveClock();
        QVERIFY(app.clickButton("Calendar"));
        TRY_SHOWS(app, "Streak: 1 day");
        QVERIFY(app.clickButton("Play the board"));
        QVERIFY(app.sliding().puzzle() == sliding::dailyPuzzle(io::dayNumber(today)));
        app.solveBoard(3);
        app.control(Qt::Key_N);
        QVERIFY(app.startGame({"Today's board"}));
        QVERIFY(app.sliding().game().moveCount() > 0);
        app.solveBoard();
        QVERIFY(app.clickButton("Copy my result"));
        TRY_SHOWS(app, "The result is copied");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(),
                        QRegularExpression("^Clockslide " + today.toString(Qt::ISODate) +
                                           R"(\nClock: [\d:.]+\nBoard: [\d:.]+ · \d+ moves$)"));

        QVERIFY(app.clickButton("Calendar"));
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Return);
        QVERIFY(app.sliding().puzzle() == sliding::dailyPuzzle(io::dayNumber(today.addDays(-1))));
    }

    void remembersHelpWithTheDaysPuzzle()
    {
        Driver app;
        app.control(Qt::Key_2);
        ui::openDaily(app.sliding(), QDate::currentDate());
        app.press(Qt::Key_H);
        app.sliding().replaceGame(ui::dealtDaily(true, QDate::currentDate()));
        app.solveBoard();
        TRY_SHOWS(app, "Only a first try");
        QVERIFY(app.clickButton("Copy my result"));
        QTRY_VERIFY(QGuiApplication::clipboard()->text().endsWith("try 2 · with help"));
    }

    void countsASavedGameOnce()
    {
        Driver app;
        dealBoards(app, "Classic");
        app.workspace().saveGame(app.path("fresh.clockslide"));
        app.solveBoard(1);
        app.workspace().saveGame(app.path("begun.clockslide"));
        for (const char *name : {"begun.clockslide", "begun.clockslide", "fresh.clockslide"}) {
            app.openFile(app.path(name));
            app.solveBoard();
        }
        QCOMPARE(app.history().summary("3x3"_kind).wins, 1);
    }

    void givesNoFreeTimeToThink()
    {
        Driver app;
        dealBoards(app, "Classic");
        app.solveBoard(1);
        const double seconds = app.sliding().seconds();
        app.control(Qt::Key_N);
        app.control(Qt::Key_Z);
        QTRY_VERIFY(app.sliding().seconds() > seconds + 0.2);
        app.control(Qt::Key_E);
        const double atEdit = app.sliding().seconds();
        QTRY_VERIFY(app.sliding().seconds() > atEdit);
        app.press(Qt::Key_Escape);
        app.solveBoard();
        QCOMPARE(app.history().summary("3x3"_kind).wins, 1);
    }

    void leavesADeletedGameDeleted()
    {
        Driver app;
        dealBoards(app, "Classic");
        app.solveBoard(1);
        app.control(Qt::Key_N);
        app.history().setDeleted(app.history().entries({}).at(0).id, true);
        app.control(Qt::Key_Z);
        app.control(Qt::Key_Y);
        QVERIFY(app.history().entries({}).empty());
    }

    void goesOnFromALegThatTheSolverWon()
    {
        Driver app;
        dealBoards(app, "Relay");
        app.control(Qt::Key_Return);
        QTRY_VERIFY(app.sliding().isPlaying());
        app.press(Qt::Key_End);
        app.press(Qt::Key_Return);
        app.control(Qt::Key_Z); // It must not leave the relay.
        QCOMPARE(app.sliding().challenge().leg, 1);
        app.solveBoard();
        TRY_SHOWS(app, "You had help");
        QCOMPARE(app.history().entries({}).at(0).legs, 2);
    }

    void soundsThePlayersMovesUnlessMuted()
    {
        Driver app;
        QList<ui::Cue> heard;
        QList<ui::Cue> cued;
        const QObject ear;
        connect(&app.workspace().speaker(), &ui::Speaker::played, &ear, [&](ui::Cue cue) { heard += cue; });
        for (const bool isBoard : {false, true})
            connect(&app.workspace().session(isBoard), &ui::Session::cued, &ear, [&](ui::Cue cue) { cued += cue; });
        app.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        app.paste("2222");
        app.click(0);
        app.click(2);
        app.paste("1 2 3/4 5 6/0 7 8");
        app.type("rr");
        QCOMPARE(cued, (QList{ui::Cue::Clear, ui::Cue::Loss, ui::Cue::Slide, ui::Cue::Win}));
        app.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        app.paste("1 2 3/4 5 6/0 7 8");
        QTRY_VERIFY((app.type("rl"), !heard.isEmpty())); // A cue is dropped if the device is slow to open.
        QCOMPARE(heard.count(ui::Cue::Slide), heard.size());
        for (const ui::Cue cue : std::as_const(cued)) {
            const std::vector<std::int16_t> samples = ui::samplesOf(cue);
            QVERIFY(samples.front() == 0 && samples.back() == 0);
            QVERIFY(std::ranges::max(samples) > 1500 && std::ranges::max(samples) < 8000);
        }
    }

    void rebindsKeys()
    {
        Driver app;
        app.paste("1 2 3/4 0 5/7 8 6");
        QVERIFY(app.choose("Settings") && app.clickButton("Change the keys") && app.clickButton("W A S D") &&
                app.clickButton("Undo"));
        app.press(Qt::Key_Left);
        VERIFY_CONTAINS(app.text(), "keep their meaning");
        app.press(Qt::Key_G, Qt::AltModifier);
        VERIFY_CONTAINS(app.text(), "That key opens a menu");
        app.press(Qt::Key_H);
        VERIFY_CONTAINS(app.text(), "“Hint” no longer has H");
        app.press(Qt::Key_Escape);
        app.type("a");
        QCOMPARE(app.sliding().puzzle().board.blank(), 3);
        app.type("h");
        QCOMPARE(app.sliding().puzzle().board.blank(), 4);
        app.close();
        app.open();
        app.type("uds");
        QVERIFY(app.sliding().isWonByPlayer() && !app.sliding().game().tally().isAssisted);
        app.press(Qt::Key_Escape);
        QVERIFY(std::ranges::any_of(app.shown<QAbstractButton>(),
                                    [](const QWidget *button) { return button->toolTip() == "Undo (H)"; }));
        QVERIFY(app.choose("Settings") && app.clickButton("Change the keys") && app.clickButton("The usual keys"));
        QCOMPARE(app.settings().keys(), QStringList());
    }
};

CLOCKSLIDE_SUITE(ModesTest);

} // namespace clockslide::testing::modes

#include "modes_test.moc"
