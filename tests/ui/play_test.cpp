#include "core/clock/daily.h"
#include "core/io/files.h"
#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"
#include "ui/play/flourish.h"
#include "ui/play/recent_plot.h"
#include "ui/widgets/move_list.h"
#include "ui/widgets/playback_bar.h"

namespace clockslide::testing::play {

using ui::Screen;

class PlayTest : public QObject {
    Q_OBJECT

    /// Those of the page in view.
    static QString buttons(Driver &app)
    {
        QStringList texts;
        for (const QAbstractButton *button : app.shown<QAbstractButton>()) {
            if (app.shown<ui::Page>().at(0)->isAncestorOf(button))
                texts += button->text();
        }
        texts.sort();
        return texts.join(", ");
    }

    static QStringList lines(Driver &app)
    {
        const QAbstractItemModel *model = app.shown<ui::MoveList>().at(0)->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts += model->index(row, 0).data(Qt::AccessibleTextRole).toString();
        return texts;
    }

private slots:
    void greetsANewcomerGently()
    {
        Driver app({}, {}, Driver::Player::New);
        QCOMPARE(app.clock().position().clock().size(), 6);
        VERIFY_CONTAINS(app.text(), "The Hands of Time");
        VERIFY_CONTAINS(app.text(), "Click any number");
        QCOMPARE(buttons(app), "Hint, Pause, Pencil, Restart, Show the solution, Undo");
        app.close();
        app.open();
        QVERIFY(app.clickButton("Sliding"));
        VERIFY_CONTAINS(app.text(), "Click a tile beside the blank");
        QCOMPARE(buttons(app), "Hint, Pause, Restart, Show the solution, Undo");
        app.control(Qt::Key_N);
        QCOMPARE(app.sliding().referee().kind(), "3x3 within 10"_kind);
    }

    void leavesARegularTheirChoices()
    {
        const QTemporaryDir folder;
        io::writeAtomically(folder.filePath("old.ini"), "[window]\nspeed=3\n");
        const ui::Settings settings(folder.filePath("old.ini"));
        QCOMPARE((std::vector{settings.distance(), settings.clockSize(), settings.tileLook()}), (std::vector{0, 8, 2}));
        QVERIFY(settings.showsSplits());
    }

    void showsThePlayerOnlyWithASolution()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        QVERIFY(app.clickButton("Hint"));
        TRY_SHOWS(app, "Slide 4 down");
        QVERIFY(app.shown<ui::PlaybackBar>().isEmpty());
        QVERIFY(app.clickButton("Show the solution"));
        QTRY_VERIFY(!app.sliding().isSearching());
        QVERIFY(app.shown<ui::PlaybackBar>().size() == 1 && !app.sliding().isPlaying());
        QCOMPARE(lines(app), (QStringList{"Slide 4 down, U", "Slide 15 left, R", "Slide 11 left, R", "Slide 12 up, D",
                                          "Slide 2 up, D", "Slide 1 right, L"}));
        QVERIFY(app.clickButton("Next") && app.clickButton("Go on by myself"));
        QVERIFY(app.shown<ui::PlaybackBar>().isEmpty());
        app.type("rrddl");
        QVERIFY(app.sliding().isWonByPlayer());
    }

    void leavesSomethingToPlayAfterASolutionHasRun()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.control(Qt::Key_Return);
        QTRY_VERIFY(app.sliding().isPlaying());
        app.press(Qt::Key_End);
        QVERIFY(app.clickButton("Go on by myself"));
        QCOMPARE(app.sliding().puzzle(), io::readPuzzle(ui::exampleBoards));
    }

    void stepsByClicksWhenItCountsThem()
    {
        Driver app;
        app.settings().fewest.set(1);
        app.settings().speed.set(ui::Settings::fastest);
        app.paste("0 2 3/1 5 6/4 7 8");
        QVERIFY(app.clickButton("Show the solution"));
        TRY_SHOWS(app, "0 / 2");
        QTRY_VERIFY(!app.sliding().isSearching());
        QVERIFY(app.clickButton("Next"));
        QCOMPARE(app.sliding().game().moveCount(), 2);
        VERIFY_CONTAINS(app.text(), "1 / 2");
        app.type("r");
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.sliding().game().moveCount(), 2);
        app.press(Qt::Key_PageUp);
        std::set<int> seen;
        connect(&app.sliding(), &ui::Activity::changed, &app.window(),
                [&] { seen.insert(app.sliding().game().moveCount()); });
        QVERIFY(app.clickButton("Play"));
        QTRY_VERIFY(app.sliding().isWon());
        QCOMPARE(seen, (std::set{0, 2, 4}));
        app.close();
    }

    void solvesFromTheStartWhileTheGameWaits()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("dd");
        const sliding::Puzzle played = app.sliding().puzzle();
        QVERIFY(app.clickButton("Show the solution"));
        TRY_SHOWS(app, "8 moves\nThe shortest possible\nFrom the board after move 2");
        QVERIFY(app.clickButton("Show it from the start"));
        TRY_SHOWS(app, "6 moves\nThe shortest possible\nFrom the start");
        QVERIFY(app.clickButton("Back to playing"));
        QCOMPARE(app.sliding().puzzle(), played);
    }

    void setsAWinBesideTheLastTen()
    {
        Driver app;
        std::vector<io::AnyGame> games{playedGame("3x3"_kind, 0.0001)};
        for (int game = 0; game < 9; ++game)
            games.push_back(playedGame("3x3"_kind, 600 + game));
        games.push_back(playedGame("3x3"_kind, 0.0002));
        app.history().add(games);
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_N);
        app.solveBoard(1);
        QTRY_VERIFY(app.sliding().seconds() > 0.01);
        app.solveBoard();
        TRY_SHOWS(app, "Better than 9 of your last 10 games. Your best is 0:00.00.");
        QVERIFY(app.shown<ui::RecentPlot>().size() == 1 && !app.text().contains("best yet"));
        app.press(Qt::Key_Return);
        QVERIFY(!app.sliding().isWon() && app.shown<ui::RecentPlot>().isEmpty());
    }

    void leavesAWinUnaidedWhenItsClockIsChecked()
    {
        Driver app;
        QVERIFY(app.startGame({"Today's clock"}) && app.choose("Check my answer"));
        QCOMPARE(app.navigator().screen(), Screen::ClockPlay);
        app.solveClock();
        QVERIFY(app.choose("Check my answer"));
        QVERIFY(app.route().isHeldBack() && !app.clock().game().tally().isAssisted);
    }

    void cheersABestOnlyIfItBeatsOne()
    {
        Driver app;
        app.paste("1 2/0 3");
        app.control(Qt::Key_N);
        app.solveBoard();
        TRY_SHOWS(app, "your first win");
        QVERIFY(!app.text().contains("best yet") && !app.text().contains("Average"));
        app.history().add(std::vector{playedGame("3x3"_kind, 600)});
        QVERIFY(app.startGame({"3x3"}));
        app.solveBoard();
        TRY_SHOWS(app, "Your best yet!");
        VERIFY_CONTAINS(app.text(), "Better than your last game. Your best was 10:00.00.");
    }

    void flourishesUnlessMotionIsUnwanted()
    {
        Driver app;
        for (const auto &[animates, reduces] : {std::pair(true, false), {false, false}, {true, true}}) {
            app.settings().animates.set(animates);
            app.settings().setReducesMotion(reduces);
            app.paste("1 2/0 3");
            app.type("r");
            QCOMPARE(app.shown<ui::Flourish>().size(), animates && !reduces ? 1 : 0);
        }
    }

    void countsTheSameMovesEverywhereAfterUndos()
    {
        Driver app;
        Random random(1);
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_N);
        for (int step = 0; step < 60 && !app.sliding().isWon(); ++step) {
            if (random.below(4) == 0 && app.sliding().game().canUndo())
                app.control(random.below(3) == 0 ? Qt::Key_Y : Qt::Key_Z);
            else
                app.click(random.below(9));
        }
        app.solveBoard();
        const QString made = QStringLiteral("You made %1 moves.").arg(app.sliding().game().moveCount());
        VERIFY_CONTAINS(app.text(), made);
        QVERIFY(app.clickButton("Review"));
        VERIFY_CONTAINS(app.text(), made);
        QCOMPARE(app.history().entries({}).back().moves, app.sliding().game().moveCount());
        app.press(Qt::Key_Escape);
        QVERIFY(app.clickButton("Watch"));
        QCOMPARE(app.sliding().progress()->length, app.history().entries({}).back().moves);
    }

    void replaysAndReviewsEveryBoardOfARelay()
    {
        Driver app;
        QVERIFY(app.clickButton("Sliding") && app.startGame({"Relay", "3x3"}));
        const sliding::Puzzle first = app.sliding().start();
        app.solveBoard();
        const int moves = app.sliding().challenge().movesBefore;
        app.solveBoard();
        QVERIFY(app.clickButton("Review"));
        TRY_SHOWS(app, QStringLiteral("You made %1 moves on this board.").arg(moves));
        QVERIFY(app.select("Which board", "Board 2"));
        VERIFY_CONTAINS(app.text(), QStringLiteral("You made %1 move").arg(app.sliding().game().moveCount()));
        app.press(Qt::Key_Escape);
        std::vector<sliding::Puzzle> replayed;
        const QObject ear;
        connect(&app.sliding(), &ui::Activity::gameReplaced, &ear, [&] { replayed.push_back(app.sliding().start()); });
        QVERIFY(app.clickButton("Watch"));
        QTRY_COMPARE_WITH_TIMEOUT(replayed.size(), 2U, 60'000);
        QCOMPARE(replayed.front(), first);
    }

    void blamesNoNumberThatIsCleared()
    {
        int losses = 0;
        for (const int day : {20261230, 20261231, 20270101}) {
            for (std::vector open{clocks::Position(clocks::dailyClock(day))}; !open.empty();) {
                const clocks::Position position = open.back();
                open.pop_back();
                for (int node = 0; node < position.clock().size(); ++node) {
                    if (clocks::Position next = position; next.play(node))
                        open.push_back(next);
                }
                if (!position.isLost())
                    continue;
                ++losses;
                const ui::DeadEnd deadEnd = ui::Prospect::of(position, {}).deadEnd.value();
                for (const int node : deadEnd.obstacle.nodes)
                    QVERIFY(!position.isCleared(node));
            }
        }
        QVERIFY(losses > 100);
    }

    void knowsThatTheDailyIsBeingPlayed()
    {
        Driver app;
        QVERIFY(app.startGame({"Today's clock"}));
        QVERIFY(app.clickButton("New game") && app.clickButton("Today's clock") && app.clickButton("Earlier days"));
        QCOMPARE(app.text().count("You are playing it now"), 1);
        QCOMPARE(app.text().count("Not played yet"), 1);
    }

    void guidesFromTheStartOnceABoardHasBeenPlayedToItsEnd()
    {
        for (const bool byPlayer : {true, false}) {
            Driver app;
            app.paste(ui::exampleBoards);
            if (byPlayer) {
                app.type("urrddl");
            } else {
                app.control(Qt::Key_Return);
                QTRY_VERIFY(app.sliding().isPlaying());
                app.press(Qt::Key_End);
            }
            app.control(Qt::Key_M);
            TRY_SHOWS(app, "Step 1 of 4");
        }
    }
};

CLOCKSLIDE_SUITE(PlayTest);

} // namespace clockslide::testing::play

#include "play_test.moc"
