#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"

#include <QLineEdit>
#include <QWindow>

namespace clockslide::testing::clock_tab {

using clocks::Order;

class ClockTest : public QObject {
    Q_OBJECT

    const Order m_first{1, 8, 0, 5, 6, 10, 7, 4, 2, 11, 3, 9};

private slots:
    void isWonByMouse()
    {
        Driver app;
        app.paste(ui::exampleClock);
        for (const int node : m_first) {
            app.click(node);
            app.click(node); // A cleared node ignores it.
        }
        QVERIFY(app.clock().game().isWon());
        TRY_SHOWS(app, "Solved!");
        QVERIFY(app.clickButton("Try this one again"));
        QCOMPARE(app.clock().game().moveCount(), 0);
    }

    void isWonByKeys()
    {
        Driver app;
        app.paste(ui::exampleClock);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        for (const char hand : QByteArray("LRRRRLLLLRL"))
            app.press(hand == 'L' ? Qt::Key_Left : Qt::Key_Right);
        QCOMPARE(app.clock().position().picks(), m_first);
    }

    void isWonByHintsWithReasons()
    {
        Driver app;
        app.paste("211122");
        app.press(Qt::Key_H);
        TRY_SHOWS(app, "must be the start");
        for (int i = 0; i < 11; ++i) {
            app.press(Qt::Key_H);
            QTRY_VERIFY(!app.clock().isSearching());
        }
        TRY_SHOWS(app, "Solved, with help");
    }

    void offersTheWayBack()
    {
        Driver app;
        app.paste("211122");
        app.click(0);
        app.press(Qt::Key_H);
        TRY_SHOWS(app, "No way to win from here");
        QVERIFY(app.clickButton("Go back 1 step"));
        QTRY_COMPARE(app.clock().nextPick(), 5);
    }

    void isLostOnClearedPlaces()
    {
        Driver app;
        app.paste("2121");
        app.click(0);
        app.click(2);
        TRY_SHOWS(app, "Both hands point to cleared numbers");
        TRY_SHOWS(app, "no solution");
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.clock().game().moveCount(), 0);
    }

    void isLostWhenTheCountdownEnds()
    {
        Driver app;
        app.settings().countdown.set(1);
        app.settings().clockSize.set(13);
        app.control(Qt::Key_N);
        QTRY_VERIFY(app.clock().game().tally().countdown > 0);
        app.control(Qt::Key_2); // A look at the other tab only pauses it.
        app.control(Qt::Key_1);
        TRY_SHOWS(app, "Time is up");
        app.click(0);
        QCOMPARE(app.clock().position().clock().size(), 13);
        QCOMPARE(app.clock().game().moveCount(), 0);
    }

    void playsItsSolution()
    {
        Driver app;
        app.settings().speed.set(ui::Settings::fastest);
        app.paste(ui::exampleClock);
        app.control(Qt::Key_Return);
        QTRY_COMPARE(app.clock().position().picks(), m_first);
    }

    void showsTheRouteInTwelveKeys()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("153426224555");
        QTRY_COMPARE(app.route().route().size(), 12U);
        QVERIFY(app.route().position().isSolvedBy(app.route().route()));
        TRY_SHOWS(app, "Start on the");
        QVERIFY(app.shown<QLineEdit>().at(0)->hasFocus());
    }

    void isWorkedByTheNumberPadAlone()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("553621434534");
        for (const Qt::Key key : {Qt::Key_Enter, Qt::Key_Enter, Qt::Key_Enter, Qt::Key_Enter, Qt::Key_Minus})
            app.press(key, Qt::KeypadModifier);
        QTRY_COMPARE(app.route().position().picks(), (Order{1, 8}));
        TRY_SHOWS(app, "solution 1 of 11");
        app.type("+");
        TRY_SHOWS(app, "No other solution begins");
        app.type("--+");
        TRY_SHOWS(app, "solution 2 of 11");
        QVERIFY(app.clickButton("Previous solution"));
        TRY_SHOWS(app, "solution 1 of 11");
        QVERIFY(app.clickButton("Previous solution"));
        TRY_SHOWS(app, "solution 11 of 11");
        QVERIFY(app.route().route() != m_first);
        app.type(".2222");
        TRY_SHOWS(app, "This clock has no solution");
        QCOMPARE(app.settings().earlierClocks().value(0), ui::exampleClock);
    }

    void keepsStepsWhenADigitIsCorrected()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("553621434534\r\r\r\r");
        QTRY_COMPARE(app.route().position().picks(), (Order{1, 8, 0}));
        app.type("//2");
        QCOMPARE(app.shown<QLineEdit>().at(0)->text(), "553621434524");
        QCOMPARE(app.route().position().picks(), (Order{1, 8, 0}));
        app.type("1/-//3");
        QTRY_COMPARE(app.route().route(), m_first);
        QCOMPARE(std::ssize(app.route().position().picks()), 3);
    }

    void showsNoRouteForTextThatIsNoClock()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.control(Qt::Key_Return);
        QVERIFY(!app.route().isSearching());
        app.type("553621434534\r\r");
        QTRY_COMPARE(std::ssize(app.route().position().picks()), 1);
        app.type("0");
        TRY_SHOWS(app, "A clock has no 0");
        QVERIFY(app.route().route().empty());
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.route().position().picks(), Order{1});
    }

    void takesWholeNumbersAfterASpace()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("1 12 3");
        QCOMPARE(app.route().position().clock().values(), (std::vector{1, 12, 3}));
        app.paste(QString("1,").repeated(65));
        TRY_SHOWS(app, "clockslide-cli clock");
        QCOMPARE(app.route().position().clock().size(), 3);
    }

    void goesCompactAndBack()
    {
        Driver app;
        app.control(Qt::Key_M);

        QVERIFY(app.window().windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint) && app.window().width() < 450);
        app.type("553621434534");
        TRY_SHOWS(app, "Start on the 5");
        QVERIFY(app.clickButton("Full window"));
        QVERIFY(app.window().width() >= 700);
        QCOMPARE(app.route().route(), m_first);
    }

    void stopsTheTimeOnAWinThatIsRedone()
    {
        Driver app;
        app.paste(ui::exampleClock);
        for (const int node : m_first) {
            app.click(node);
            QTest::qWait(2);
        }
        app.control(Qt::Key_Z);
        app.control(Qt::Key_Y);
        const double seconds = app.clock().seconds();
        QTest::qWait(20);
        QCOMPARE(app.clock().seconds(), seconds);
    }

    void showsNoDeadEndForAPositionThatAReplayHasLeft()
    {
        Driver app;
        app.paste(ui::exampleClock);
        for (const int node : {1, 8, 4, 2, 5, 6, 10, 7, 3, 9})
            app.click(node);
        app.clock().replay();
        app.clock().seek(10); // With no event between these, the search for the lost position answers late.
        app.clock().seek(0);
        QTRY_VERIFY(!app.clock().isSearching());
        QVERIFY(!app.clock().deadEnd());
    }

    void goesOnFromWhereALostClockCouldBeWon_data()
    {
        QTest::addColumn<QKeySequence>("key");
        QTest::newRow("hint") << QKeySequence(Qt::Key_H);
        QTest::newRow("solve") << QKeySequence(Qt::CTRL | Qt::Key_Return);
    }

    void goesOnFromWhereALostClockCouldBeWon()
    {
        QFETCH(QKeySequence, key);
        for (const int pauseMs : {0, 100}) { // The way back is known only a moment after the loss.
            Driver app;
            app.settings().speed.set(0);
            app.paste(ui::exampleClock);
            for (const int node : {1, 8, 4, 2, 5, 6, 10, 7, 3, 9}) // The third pick loses.
                app.click(node);
            QVERIFY(app.clock().position().isLost());
            if (pauseMs > 0)
                QTest::qWait(pauseMs);
            app.press(key[0].key(), key[0].keyboardModifiers());
            QTRY_COMPARE(app.clock().nextPick(), 0);
            QCOMPARE(app.clock().position().picks(), (Order{1, 8}));
            QTRY_COMPARE(app.clock().isPlaying(), key != Qt::Key_H);
        }
    }

    void leavesTheWindowItsKeysInTheField()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        app.type("553621434534");
        QTRY_COMPARE(app.route().route(), m_first);
        app.control(Qt::Key_Z);
        QCOMPARE(app.route().route(), m_first);
        app.type("hh");
        app.control(Qt::Key_Z);
        QCOMPARE(app.route().position().picks(), Order{1});
        app.press(Qt::Key_End);
        QCOMPARE(app.route().position().picks(), m_first);
        app.control(Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), ui::exampleClock);
    }

    void takesDigitsHoweverTheyAreTyped()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        app.type("1534 2622 4555");
        QCOMPARE(io::clockLine(app.route().position().clock()), "1,5,3,4,2,6,2,2,4,5,5,5");
    }

    void takesThePadWithNumLockOffAndAnInputMethodsFullStop()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Clear, Qt::Key_Home})
            app.press(key, Qt::KeypadModifier);
        QCOMPARE(io::clockLine(app.route().position().clock()), "1,2,3,5,7");
        QInputMethodEvent fullStop;
        fullStop.setCommitString("。");
        QCoreApplication::sendEvent(app.window().focusWidget(), &fullStop);
        QCOMPARE(app.shown<QLineEdit>().at(0)->text(), "");
    }

    void givesTheTrueCountOfAHugePaste()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        app.paste(QString(1'000'000, u'1'));
        VERIFY_CONTAINS(app.text(), "1000000");
    }

    void stillShowsTheStartAfterOneEnter()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        app.type("553621434534\r");
        QTRY_COMPARE(app.route().route(), m_first);
        QTRY_VERIFY(!app.route().isSearching());
        VERIFY_CONTAINS(app.text(), "Start on the 5");
        app.type("\r");
        QCOMPARE(app.route().position().picks(), Order{1});
    }

    void beginsTheNextClockAfterTheLastStep()
    {
        Driver app;
        QVERIFY(app.clickButton("Solve my puzzle"));
        for (const int enters : {12, 13}) {
            app.type("553621434534" + QByteArray(enters, '\r'));
            QTRY_VERIFY(app.route().position().picks().size() >= 11);
            app.type("2121");
            QCOMPARE(io::clockLine(app.route().position().clock()), "2,1,2,1");
            app.control(Qt::Key_Z);
            QCOMPARE(io::clockLine(app.route().position().clock()), ui::exampleClock);
            app.type(".");
        }
    }

    void claimsNoLackOfSolutionsAfterASearchThatWasCutShort()
    {
        const clocks::Position start(io::readClock(ui::exampleClock));
        std::stop_source source;
        QVERIFY(!ui::OtherRoute::beside(m_first, start, 1, source.get_token()).order.empty());
        source.request_stop();
        const ui::OtherRoute other = ui::OtherRoute::beside(m_first, start, 1, source.get_token());
        QVERIFY(other.order.empty() && !other.isSure);
    }

    void picksAChosenStartWithSpace()
    {
        Driver app;
        app.paste(ui::exampleClock);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Space);
        QCOMPARE(app.clock().position().picks(), Order{1});
        QVERIFY(!app.clock().game().tally().isAssisted);
    }

    void ignoresADigitDuringPlay()
    {
        Driver app;
        app.type("5");
        QCOMPARE(app.navigator().home(), ui::Screen::ClockPlay);
    }

    void browsesTheSolutionsOfTheClockThatIsBeingPlayed()
    {
        Driver app;
        app.paste(ui::exampleClock);
        QVERIFY(app.clickButton("Show the solution") && app.clickButton("All solutions"));
        TRY_SHOWS(app, "solution 1 of 11");
        QCOMPARE(app.shown<QLineEdit>().at(0)->text(), "553621434534");
        QVERIFY(app.clock().game().tally().isAssisted);
    }

    void losesNoClockToASlip()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("12121.5536214345340");
        app.control(Qt::Key_Z);
        QCOMPARE(app.shown<QLineEdit>().at(0)->text(), "553621434534");
        app.type("0.");
        app.control(Qt::Key_Z);
        QCOMPARE(app.shown<QLineEdit>().at(0)->text(), "553621434534");
    }
};

CLOCKSLIDE_SUITE(ClockTest);

} // namespace clockslide::testing::clock_tab

#include "clock_test.moc"
