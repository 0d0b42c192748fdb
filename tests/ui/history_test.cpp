#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>

namespace clockslide::testing::history {

class HistoryTest : public QObject {
    Q_OBJECT

    static void open(Driver &app, int rows)
    {
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        app.history();
        QTRY_COMPARE(results(app).size(), rows);
    }

    static QStringList results(Driver &app)
    {
        const QAbstractItemModel *model = app.shown<QTableView>().at(0)->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts += model->index(row, 2).data().toString();
        return texts;
    }

private slots:
    void listsFiltersAndAverages()
    {
        Driver app;
        io::writeAtomically(app.path("records.json"), bytesOf(samplePath("records-1.json")));
        app.history().add(std::vector{playedGame("2x2"_kind, 7), playedGame("4x4"_kind, 3, false)});
        open(app, 7);
        QCOMPARE(results(app).first(3), (QStringList{"unfinished", "0:07.00", "0:35.00"}));
        // Of 20.5, 30, 90, 35 and the unfinished game, the first and the last are dropped.
        TRY_SHOWS(app, "Average of 5\n0:51.67\n0:35.00");
        VERIFY_CONTAINS(app.text(), "Finished: 5. Unfinished: 1. Fewest moves: 90.");
        QVERIFY(app.select("Outcome", "Finished"));
        QTRY_COMPARE(results(app).size(), 6);
        QVERIFY(app.select("Kind of game", "2x2"));
        QTRY_COMPARE(results(app), QStringList("0:07.00"));
    }

    void hasRoomForManyGamesOnASmallScreen()
    {
        Driver app;
        io::AnyGame game = playedGame("2x2"_kind, 7);
        io::asGame(game).attempt().began = QDateTime::currentDateTime().addDays(-1).toMSecsSinceEpoch();
        app.history().add(std::vector{game});
        app.window().resize(800, 570);
        open(app, 1);
        const QTableView *table = app.shown<QTableView>().at(0);
        QVERIFY(table->viewport()->height() >= 10 * table->rowHeight(0));
        VERIFY_CONTAINS(table->model()->index(0, 0).data().toString(), "Yesterday");
        QVERIFY(app.clickButton("Progress"));
        TRY_SHOWS(app, "Finished: 1.");
    }

    void replaysAtTheRealSpeedAndStoresNothing()
    {
        Driver app;
        app.settings().speed.set(ui::Settings::fastest);
        app.history().add(std::vector{playedGame("2x2"_kind, 0.4)});
        open(app, 1);
        QElapsedTimer timer;
        timer.start();
        app.press(Qt::Key_Return);
        QTRY_VERIFY(app.sliding().game().showing() == Showing::OwnMoves && app.sliding().isWon());
        QVERIFY(timer.elapsed() >= 400);
        app.control(Qt::Key_N);
        QCOMPARE(app.history().entries({}).size(), 1U);
    }

    void tellsOfASalvageUntilThatIsDismissed()
    {
        Driver app;
        app.history().add(std::vector{playedGame("2x2"_kind, 1), playedGame("2x2"_kind, 2)});
        app.close();
        io::Database(app.path("history.sqlite")).run("DROP TABLE games");
        app.open();
        open(app, 2);
        TRY_SHOWS(app, "The history was damaged. 2 game");
        app.press(Qt::Key_Escape);
        app.control(Qt::Key_N);
        app.close();
        app.open();
        VERIFY_CONTAINS(app.text(), "history.sqlite.damaged");
        QVERIFY(app.clickButton("Close"));
        app.close();
        app.open();
        QVERIFY(!app.text().contains("damaged"));
    }

    void replaysEveryLeg()
    {
        Driver app;
        app.chooseBoardMode(Mode::Relay);
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_N);
        app.solveBoard();
        app.solveBoard();
        app.control(Qt::Key_N);
        open(app, 1);
        QVERIFY(app.clickButton("Watch"));
        QTRY_VERIFY_WITH_TIMEOUT(app.sliding().isWon() && app.sliding().challenge().leg == 1, 60'000);
    }

    void reviewsAndRetries()
    {
        Driver app;
        app.history().add(std::vector{playedGame("2x2"_kind, 5)});
        open(app, 1);
        QVERIFY(app.clickButton("Review"));
        QTRY_VERIFY(std::ranges::any_of(app.shown<QWidget>(), [](const QWidget *widget) {
            return widget->inherits("clockslide::ui::ReviewPage");
        }));
        open(app, 1);
        QVERIFY(app.clickButton("Try it again"));
        QTRY_VERIFY(!app.sliding().isWon());
        app.type("dr");
        TRY_SHOWS(app, "Only a first try");
        QCOMPARE(app.history().entries({}).size(), 2U);
        QCOMPARE(app.history().summary("2x2"_kind).best, 5);
    }

    void deletesAndBringsBack()
    {
        Driver app;
        app.history().add(std::vector{playedGame("2x2"_kind, 1), playedGame("2x2"_kind, 2)});
        open(app, 2);
        app.press(Qt::Key_Delete);
        QTRY_COMPARE(results(app), QStringList("0:01.00"));
        QVERIFY(app.clickButton("Bring back"));
        QTRY_COMPARE(results(app).size(), 2);
        QVERIFY(app.clickButton("Delete"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.history().entries({}).size(), 1U);
        QCOMPARE(io::Database(app.path("history.sqlite")).whole("SELECT count(*) FROM legs"), 1);
    }

    void exportsANoteAsText()
    {
        Driver app;
        app.history().add(std::vector{playedGame("2x2"_kind, 1)});
        open(app, 1);
        app.shown<QLineEdit>().at(0)->setFocus();
        app.type("=h <b>");
        app.press(Qt::Key_Escape);
        open(app, 1);
        QTimer answer;
        connect(&answer, &QTimer::timeout, &answer, [&] {
            if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit *>()->setText(app.path("games"));
                static_cast<QDialog *>(dialog)->accept();
            }
        });
        answer.start(10);
        QVERIFY(QTest::qWaitFor([&] { return app.clickButton("Export"); })); // The note makes the list load again.
        TRY_SHOWS(app, "games.csv");
        VERIFY_CONTAINS(bytesOf(app.path("games.csv")), ",\"'=h <b>\",");
#ifdef Q_OS_LINUX
        const QFile lastFolders(qEnvironmentVariable("XDG_CONFIG_HOME") + "/clockslide/folders.ini");
        QVERIFY(lastFolders.size() > 0 && !lastFolders.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
    }

    void opensVersion1OfTheHistory()
    {
        Driver app;
        io::writeAtomically(app.path("history.sqlite"), bytesOf(samplePath("history-1.sqlite")));
        open(app, 7);
        const std::vector<io::Entry> entries = app.history().entries({});
        QVERIFY(entries[5].day == 20261227 && entries[5].isOnTime && entries[5].note == "first");
        QCOMPARE(io::asGame(app.history().legs(entries[5].id).at(0)).attempt().moveMs.size(), 10U);
        QCOMPARE(app.history().legs(entries[6].id).size(), 2U);
        QCOMPARE(app.history().summary("4x4"_kind).fewestMoves, 90);
    }
};

CLOCKSLIDE_SUITE(HistoryTest);

} // namespace clockslide::testing::history

#include "history_test.moc"
