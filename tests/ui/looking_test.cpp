#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "ui/game/daily.h"
#include "ui/game/examples.h"

#include <QCalendarWidget>
#include <QSignalSpy>

namespace clockslide::testing::looking {

class LookingTest : public QObject {
    Q_OBJECT

    /// A ranked 3x3 game that is one move from its end.
    static sliding::Puzzle beginGame(Driver &app)
    {
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_N);
        app.solveBoard(1);
        return app.sliding().puzzle();
    }

    static void useStoredGame(Driver &app, const QString &button)
    {
        app.history().add(std::vector{playedGame("2x2"_kind, 0.01)});
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QTest::qWaitFor([&] { return app.clickButton(button); }));
        QTRY_COMPARE(app.sliding().puzzle().size().cells(), 4);
        QTRY_VERIFY(!app.sliding().isPlaying());
    }

    static void verifyWinCounts(Driver &app, const Kind &kind = "3x3"_kind)
    {
        app.clickButton("Resume");
        app.solveBoard();
        const io::Summary summary = app.history().summary(kind);
        QCOMPARE(summary.wins, 1);
        QCOMPARE(summary.unfinished, 0);
    }

    static void check(Driver &app, const QByteArray &answer)
    {
        QVERIFY(app.choose("Check my answer"));
        app.control(Qt::Key_A);
        app.type(answer);
        app.press(Qt::Key_Return);
    }

private slots:
    void hasTheGameWaitForAStoredOne_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("replay") << "Watch";
        QTest::newRow("review") << "Review";
    }

    void hasTheGameWaitForAStoredOne()
    {
        QFETCH(const QString, button);
        Driver app;
        const sliding::Puzzle live = beginGame(app);
        useStoredGame(app, button);
        QCOMPARE(app.history().entries({}).size(), 1U);
        app.press(Qt::Key_Escape);
        QVERIFY(app.sliding().puzzle() == live && app.sliding().isPaused());
        verifyWinCounts(app);
    }

    void reopensTheGameThatWaited()
    {
        Driver app;
        const sliding::Puzzle live = beginGame(app);
        useStoredGame(app, "Watch");
        app.control(Qt::Key_R);
        VERIFY_CONTAINS(app.text(), "waits for you");
        app.close();
        app.open();
        QVERIFY(app.sliding().puzzle() == live);
        QCOMPARE(app.history().summary("3x3"_kind).unfinished, 0);
    }

    void leavesTheGameThatWaitedForANewOne()
    {
        Driver app;
        const sliding::Puzzle live = beginGame(app);
        useStoredGame(app, "Watch");
        app.control(Qt::Key_N);
        QCOMPARE(app.history().summary("3x3"_kind).unfinished, 1);
        app.control(Qt::Key_Z);
        QVERIFY(app.sliding().puzzle() == live);
    }

    void hasTheGameWaitForACheck()
    {
        Driver app;
        beginGame(app);
        check(app, "UUU");
        QCOMPARE(app.history().entries({}).size(), 0U);
        QVERIFY(app.clickButton("Back to playing") && app.clickButton("Resume"));
        QVERIFY(app.sliding().isRecordAtStake());
        check(app, "UUU");
        app.control(Qt::Key_Return);
        QVERIFY(app.clickButton("Back to playing"));
        QVERIFY(app.sliding().game().tally().isAssisted);
    }

    void opensTheSmallWindowForFree()
    {
        Driver app;
        beginGame(app);
        app.control(Qt::Key_M);
        QTest::qWait(1);
        VERIFY_CONTAINS(app.text(), "Press Enter to solve");
        app.control(Qt::Key_M);
        verifyWinCounts(app);
    }

    void opensTheSmallWindowForFreeOnANewDealAndOverACheck()
    {
        Driver app;
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_N);
        for (const bool isChecked : {false, true}) {
            if (isChecked)
                check(app, "UUU");
            app.control(Qt::Key_M);
            QTest::qWait(1);
            VERIFY_CONTAINS(app.text(), "Press Enter to solve");
            app.control(Qt::Key_M);
        }
        QVERIFY(app.clickButton("Back to playing"));
        verifyWinCounts(app);
    }

    void goesFromTheStartAfterACheck()
    {
        Driver app;
        app.paste("1 2 3/0 4 6/7 5 8");
        const sliding::Puzzle asked = app.sliding().puzzle();
        check(app, "URR");
        for (int press = 0; press < 3; ++press)
            app.press(Qt::Key_Escape);
        QVERIFY(app.sliding().puzzle() == asked);

        app.paste("1 2 3/0 4 6/8 5 7");
        check(app, "URR");
        QVERIFY(app.clickButton("Solve my puzzle") && app.clickButton("Swap 8 and 7") && app.clickButton("Play it"));
        QVERIFY(app.sliding().start() == asked);
    }

    void goesOnWithTheFirstTryAtTheDaysBoard()
    {
        Driver app;
        const QDate day(2026, 12, 1);
        const auto isFirstTry = [&] { return app.sliding().isRecordAtStake() && app.sliding().referee().isUnderWay(); };
        app.paste("1 2 3/4 5 6/7 0 8");
        ui::openDaily(app.sliding(), day);
        app.type("ul");
        app.type("dr");
        while (app.sliding().challenge().day != 0)
            app.control(Qt::Key_Z);
        ui::openDaily(app.sliding(), day);
        QVERIFY(isFirstTry());

        const io::AnyGame stored = app.sliding().snapshot();
        app.control(Qt::Key_N);
        app.sliding().lookAt(ui::Referee::recordingOf(stored));
        app.type("ud");
        ui::openDaily(app.sliding(), day);
        QVERIFY(isFirstTry());
    }

    void notesHelpWithTheDaysBoardThroughACheck()
    {
        Driver app;
        app.paste("1 2 3/4 5 6/7 0 8");
        ui::openDaily(app.sliding(), {2026, 12, 1});
        check(app, "R");
        app.control(Qt::Key_Return);
        ui::openDaily(app.sliding(), {2026, 12, 1});
        QVERIFY(app.sliding().game().tally().isAssisted);
    }

    void keepsTheBlindfoldOnInTheEditor()
    {
        Driver app;
        app.chooseBoardMode(Mode::Blindfold);
        beginGame(app);
        app.control(Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), io::puzzleGrids(app.sliding().start()));
        app.control(Qt::Key_M);
        app.control(Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), io::puzzleGrids(app.sliding().start()));
        app.control(Qt::Key_M);
        app.control(Qt::Key_E);
        QVERIFY(app.sliding().draft().puzzle()->isWon());
        app.control(Qt::Key_E);
        verifyWinCounts(app, "3x3 blindfold"_kind);
    }

    void keepsTheDaysClockOutOfTheSolver()
    {
        Driver app;
        ui::openDaily(app.clock(), {2026, 12, 1});
        app.control(Qt::Key_E);
        QCOMPARE(app.route().position().clock().size(), 0);
        QVERIFY(app.clickButton("Clock"));
        app.solveClock();
        QCOMPARE(app.history().summary("clock daily"_kind).wins, 1);
    }

    void dealsByNoWheelAndNoOption()
    {
        Driver app;
        const sliding::Puzzle live = beginGame(app);
        QVERIFY(app.clickButton("New game") && app.clickButton("More options"));
        for (QComboBox *box : app.shown<QComboBox>()) {
            const int before = box->currentIndex();
            QWheelEvent turn({5, 5}, box->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(box, &turn);
            QCOMPARE(box->currentIndex(), before);
        }
        QVERIFY(app.select("Columns", "4") && app.select("Target", "Spiral") && app.select("Rows", "5"));
        QVERIFY(app.select("Shuffle", "Shuffled by 10 moves"));
        QVERIFY(app.sliding().puzzle() == live && app.settings().distance() == 0);
        QVERIFY(app.clickButton("Start"));
        app.control(Qt::Key_N);
        QVERIFY(app.sliding().puzzle().target == sliding::Board({4, 5}, sliding::Preset::Spiral));
        QCOMPARE(app.sliding().referee().kind(), "4x5 within 10"_kind);
    }

    void doesOneThingForAHeldKey()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("ur");
        QSignalSpy replaced(&app.sliding(), &ui::Activity::gameReplaced);
        app.hold(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.sliding().game().moveCount(), 0);
        QCOMPARE(replaced.size(), 0);
        app.press(Qt::Key_H);
        QTRY_VERIFY(app.sliding().game().showsPlan());
        app.hold(Qt::Key_H);
        QCOMPARE(app.sliding().game().moveCount(), 1);
        app.hold(Qt::Key_N, Qt::ControlModifier);
        app.hold(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(replaced.size(), 2);
        app.control(Qt::Key_1);
        app.control(Qt::Key_E);
        app.paste(ui::exampleClock);
        QTRY_VERIFY(!app.route().route().empty());
        app.hold(Qt::Key_Return);
        QVERIFY(app.route().position().picks().empty());
    }

    void knowsARepeatThatX11LeftUnmarked()
    {
        Driver app;
        app.control(Qt::Key_1);
        app.control(Qt::Key_E);
        app.paste(ui::exampleClock);
        QTRY_VERIFY(!app.route().route().empty());
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Return, {}, 36, 0, 0);
            event.setTimestamp(time);
            QCoreApplication::sendEvent(app.window().focusWidget(), &event);
        };
        send(QEvent::KeyPress, 1000);
        for (const quint64 time : {1600, 1640, 1680}) {
            send(QEvent::KeyRelease, time);
            send(QEvent::KeyPress, time);
        }
        send(QEvent::KeyRelease, 1700);
        send(QEvent::KeyPress, 1750);
        QCOMPARE(app.route().position().picks().size(), 1U);
    }

    void keepsNoUntouchedDeal()
    {
        Driver app;
        app.paste("1 2 3/4 5 6/7 0 8");
        for (int deal = 0; deal < 25; ++deal)
            app.control(Qt::Key_N);
        QCOMPARE(app.sliding().archive().all().size(), 1U);
        app.control(Qt::Key_Z);
        app.control(Qt::Key_Z);
        QCOMPARE(app.sliding().puzzle().board.blank(), 7);
    }

    void startsNoSolverBySpace()
    {
        Driver app;
        beginGame(app);
        app.press(Qt::Key_Space);
        app.control(Qt::Key_P);
        app.press(Qt::Key_Space);
        QVERIFY(app.sliding().isPaused());
        verifyWinCounts(app);
    }

    void solvesFromTheStartAfterACheck()
    {
        Driver app;
        app.settings().speed.set(0);
        app.paste(ui::exampleBoards);
        const sliding::Puzzle start = app.sliding().start();
        app.settings().movesTile.set(1);
        check(app, "URRDLD");
        QCOMPARE(app.sliding().game().moveCount(), 6);
        app.control(Qt::Key_E);
        QVERIFY(app.sliding().draft().puzzle() == start);
        app.press(Qt::Key_Escape);
        app.control(Qt::Key_Return);
        TRY_SHOWS(app, "6 moves\nThe shortest possible\nFrom the start");
        app.control(Qt::Key_R);
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Escape);
        app.type("d");
        app.control(Qt::Key_Return);
        TRY_SHOWS(app, "From the board after move 1");
    }

    void dropsTheVerdictWhenTheBoardChanges()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        check(app, "URRDDL");
        QVERIFY(app.sliding().isWon() && !app.text().contains("Type your moves"));
        app.click(app.sliding().puzzle().board.blank() - 1);
        VERIFY_CONTAINS(app.text(), "Type your moves");
    }

    void showsAPairAndWaits()
    {
        Driver app;
        const sliding::Puzzle before = app.sliding().puzzle();
        app.pasteOnly(ui::exampleBoards);
        QCOMPARE(app.navigator().screen(), ui::Screen::Editor);
        app.pasteOnly("1 2 3/4 5 6/7 7 8"); // A refusal leaves the question standing.
        QVERIFY(app.sliding().puzzle() == before);
        app.press(Qt::Key_Return);
        QVERIFY(app.sliding().puzzle() == io::readPuzzle(ui::exampleBoards));
    }

    void showsALongRefusalWholeInTheSmallWindow()
    {
        Driver app;
        app.control(Qt::Key_M);
        emit app.workspace().failure(QString(60, u'W') + QString(" and so on").repeated(60));
        const QLabel *label = app.shown<QLabel>().back();
        QTRY_VERIFY(label->height() >= label->heightForWidth(label->width()));
        const QRect needed = label->fontMetrics().boundingRect(label->rect(), Qt::TextWordWrap, label->text());
        QVERIFY(label->text().startsWith(u'W') && needed.width() <= label->width());
    }

#ifdef Q_OS_LINUX
    void turnsTheCalendarOver()
    {
        const auto restore =
            qScopeGuard([zone = qgetenv("TZ")] { zone.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        qputenv("TZ", "WEST+12");
        Driver app;
        QVERIFY(app.clickButton("New game") && app.clickButton("Today's clock") && app.clickButton("Earlier days"));
        const QCalendarWidget *calendar = app.shown<QCalendarWidget>().at(0);
        const QDate first = calendar->selectedDate();
        qputenv("TZ", "EAST-12");
        QTRY_VERIFY(calendar->selectedDate() > first);
    }
#endif
};

CLOCKSLIDE_SUITE(LookingTest);

} // namespace clockslide::testing::looking

#include "looking_test.moc"
