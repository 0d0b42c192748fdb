#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"
#include "ui/new_game/card.h"

#include <QSignalSpy>

namespace clockslide::testing::new_game {

using ui::Screen;

class NewGameTest : public QObject {
    Q_OBJECT

private slots:
    void dealsNothingAndChangesNothingUntilStart()
    {
        Driver app;
        for (const bool isBoard : {false, true}) {
            const QSignalSpy replaced(&app.workspace().session(isBoard), &ui::Activity::gameReplaced);
            QVERIFY(app.clickButton(isBoard ? "Sliding" : "Clock") && app.clickButton("New game"));
            const QSignalSpy changed(&app.settings(), &ui::Settings::changed);
            for (const ui::Card *card : app.shown<ui::Card>()) {
                QVERIFY(app.clickButton(card->text()) && card->isChecked());
                for (const char *option : {"4x4", "Medium", "42", "13", "Hard"})
                    app.clickButton(option);
            }
            QVERIFY(app.clickButton("Cancel"));
            QTest::qWait(20);
            QVERIFY(replaced.isEmpty() && changed.isEmpty());
            QCOMPARE(app.navigator().screen(), ui::homeOfGame(isBoard));
        }
    }

    void dealsWhatWasChosenAndThenTheSameKind_data()
    {
        QTest::addColumn<QStringList>("choices");
        QTest::addColumn<QString>("kind");
        QTest::newRow("classic") << QStringList{"Sliding", "4x4", "Medium"} << "4x4 within 30";
        QTest::newRow("marathon") << QStringList{"Sliding", "Marathon", "10"} << "3x3 marathon 10";
        QTest::newRow("blindfold") << QStringList{"Sliding", "Blindfold", "Gentle"} << "3x3 within 10 blindfold";
        QTest::newRow("clock") << QStringList{"10", "Hard"} << "clock 10 hard";
        QTest::newRow("run") << QStringList{"Run of clocks"} << "clock run";
    }

    void dealsWhatWasChosenAndThenTheSameKind()
    {
        QFETCH(const QStringList, choices);
        QFETCH(const QString, kind);
        Driver app;
        ui::Session &session = app.workspace().session(choices[0] == u"Sliding");
        const QSignalSpy replaced(&session, &ui::Activity::gameReplaced);
        QVERIFY(app.startGame(choices));
        QTRY_COMPARE_WITH_TIMEOUT(replaced.size(), 1, 30'000);
        QCOMPARE(session.referee().kind().text(), kind.toStdString());
        app.control(Qt::Key_N);
        QTRY_COMPARE_WITH_TIMEOUT(replaced.size(), 2, 30'000);
        QCOMPARE(session.referee().kind().text(), kind.toStdString());
    }

    void isWorkedByKeysAlone()
    {
        Driver app;
        app.control(Qt::Key_2);
        app.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.sliding().puzzle(), io::readPuzzle(ui::exampleBoards));
        app.type("urrddl");
        QVERIFY(app.sliding().isWonByPlayer());
    }

    void showsTheRecordsOfTheChosenKind()
    {
        Driver app;
        app.history().add(std::vector{playedGame("4x4"_kind, 41)});
        QVERIFY(app.clickButton("Sliding") && app.clickButton("New game") && app.clickButton("4x4"));
        TRY_SHOWS(app, "Your best is 0:41.00.");
        QVERIFY(!app.text().contains("Average"));
        QVERIFY(app.clickButton("5x5"));
        QVERIFY(!app.text().contains("Your best"));
        QVERIFY(app.clickButton("4x4") && app.clickButton("Start"));
        TRY_SHOWS(app, "Your best: 0:41.00");
    }

    void dropsThePhotoUnlessItIsKept()
    {
        Driver app;
        QVERIFY(app.clickButton("Sliding") && app.startGame({"Photo", "Choose a picture"}));
        QVERIFY(app.startGame({"Relay", "More options", "Keep the photo"}));
        QCOMPARE(app.sliding().referee().kind(), "3x3 relay photo"_kind);
        QVERIFY(app.startGame({"Classic"}));
        QVERIFY(!app.sliding().picture().photo());
    }
};

CLOCKSLIDE_SUITE(NewGameTest);

} // namespace clockslide::testing::new_game

#include "new_game_test.moc"
