#include "core/io/history/csv_export.h"
#include "core/io/storage/records.h"
#include "tests/support/full_disk.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

#include <thread>

namespace clockslide::testing::game_log {

using namespace io;

GameLog::Receipt add(const GameLog &log, const AnyGame &game)
{
    return log.add({&game, 1}).front();
}

class GameLogTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEachMoveAndItsTime()
    {
        const QTemporaryDir folder;
        AnyGame game = playedGame("2x2"_kind, 1.5);
        asGame(game).setArtwork(std::make_shared<Artwork>(Artwork{"bytes", 3, true}));
        const GameLog::Receipt receipt = add(GameLog(folder.path()), game);
        QVERIFY(receipt.counts);
        QCOMPARE(writeGame(GameLog(folder.path()).legs(receipt.id).at(0)), writeGame(game));
    }

    void storesAnAttemptOnceAndNeverUndoesItsWin()
    {
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        const AnyGame left = playedGame("2x2"_kind, 1, false);
        AnyGame won = playedGame("2x2"_kind, 2);
        asGame(won).attempt().key = asGame(left).attempt().key;
        add(log, left);
        QCOMPARE(log.summary("2x2"_kind).unfinished, 1);
        for (const AnyGame &game : {won, won, left})
            add(log, game);
        QCOMPARE(log.entries({}).size(), 1U);
        QCOMPARE(log.summary("2x2"_kind).best, 2);
    }

    void countsOnlyTheFirstTryAtADay()
    {
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        for (const auto &[day, counts] : {std::pair{20261227, true}, {20261227, false}, {20261226, true}}) {
            AnyGame game = playedGame("5x5 daily"_kind, 5);
            asGame(game).attempt().challenge = {Mode::Daily, day};
            QCOMPARE(add(log, game).counts, counts);
            QCOMPARE(log.entries({}).back().isOnTime, day == 20261227);
        }
    }

    void keepsNoStreakByAWinOnALaterDay()
    {
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        AnyGame game = playedGame("5x5 daily"_kind, 5, false);
        asGame(game).attempt().challenge = {Mode::Daily, 20261227};
        add(log, game);
        asGame(game).play(3);
        asGame(game).attempt().outcome = Attempt::Outcome::Won;
        asGame(game).attempt().ended = QDate(2027, 1, 5).startOfDay().toMSecsSinceEpoch();
        QVERIFY(add(log, readGame(writeGame(game))).counts);
        QCOMPARE(streakOf(log.entries({}), {2026, 12, 27}).longest, 0);
    }

    void findsEveryRecordOfRelease1()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.json");
        // It has more wins than recent times, and its best is not among those.
        const QByteArray many = R"({"5x5 within 20":{"bestSeconds":10,"fewestMoves":21,"wins":30,)"
                                R"("recentSeconds":[28,29,30,31,32,33,34,35,36,37,38,39]},"4x4")";
        writeAtomically(path, bytesOf(samplePath("records-1.json")).replace(R"({"4x4")", many));
        const QByteArray before = bytesOf(path);
        const GameLog log(folder.path());
        const QMap<QString, Record> records = Records(path).all();
        QCOMPARE(records.size(), 2);
        for (const auto &[text, record] : records.asKeyValueRange()) {
            const Kind kind = Kind::fromText(text.toStdString());
            const Summary summary = log.summary(kind);
            QCOMPARE(summary.wins, record.wins);
            QCOMPARE(summary.best, record.bestSeconds);
            QCOMPARE(summary.fewestMoves, record.fewestMoves);
            QCOMPARE(summary.averages[0].latest, std::optional(kind == "4x4"_kind ? 35.0 : 37.0));
            QCOMPARE(summary.averages[1].latest, kind == "4x4"_kind ? std::nullopt : std::optional(33.5));
            QVERIFY(std::ranges::equal(resultsOf(log.entries({kind})), record.recentSeconds));
        }
        add(log, playedGame("4x4"_kind, 19));
        QCOMPARE(log.kinds(), (std::vector{"4x4"_kind, "5x5 within 20"_kind}));
        QCOMPARE(log.entries({.latest = 1}).size(), 1U);
        QCOMPARE(log.summary("4x4"_kind).wins, 6);
        QCOMPARE(log.summary("4x4"_kind).best, 19);
        QCOMPARE(bytesOf(path), before);
    }

    void keepsADamagedFileAside_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("its head") << 0;
        QTest::newRow("its tables") << 4096;
    }

    void keepsADamagedFileAside()
    {
        QFETCH(const int, from);
        const QTemporaryDir folder;
        QString told;
        const GameLog log(folder.path(), [&](const QString &message) { told += message; });
        add(log, playedGame("2x2"_kind, 1));
        const QByteArray sound = bytesOf(folder.filePath("history.sqlite"));
        const QByteArray damaged = sound.first(from).leftJustified(sound.size(), 'x');
        writeAtomically(folder.filePath("history.sqlite"), damaged);
        add(log, playedGame("2x2"_kind, 2));
        VERIFY_CONTAINS(told, "history.sqlite.damaged");
        QCOMPARE(bytesOf(folder.filePath("history.sqlite.damaged")), damaged);
        QCOMPARE(log.summary("2x2"_kind).best, 2);
    }

    void leavesANewerFileAlone()
    {
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        add(log, playedGame("2x2"_kind, 1));
        Database(folder.filePath("history.sqlite")).run("PRAGMA user_version = 2");
        const QByteArray before = bytesOf(folder.filePath("history.sqlite"));
        VERIFY_CONTAINS(errorOf([&] { add(log, playedGame("2x2"_kind, 2)); }), "newer");
        QCOMPARE(bytesOf(folder.filePath("history.sqlite")), before);
    }

    void losesNothingToAFullDisk()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        add(log, playedGame("2x2"_kind, 1));
        const AnyGame game = playedGame("2x2"_kind, 2);
        const QString error = errorOf([&] {
            const FullDisk full;
            add(log, game);
        });
        VERIFY_CONTAINS(error, "full");
        QCOMPARE(log.summary("2x2"_kind).wins, 1);
        add(log, game);
        QCOMPARE(log.summary("2x2"_kind).wins, 2);
#else
        QSKIP("Only Unix can limit the size of files.");
#endif
    }

    void takesWinsFromTwoWindowsAtOnce()
    {
        const QTemporaryDir folder;
        std::array<QString, 2> errors;
        const auto win = [&](QString &error) {
            for (int game = 0; game < 15; ++game)
                error += errorOf([&] { add(GameLog(folder.path()), playedGame("2x2"_kind, 1)); });
        };
        std::thread other(win, std::ref(errors[0]));
        win(errors[1]);
        other.join();
        QCOMPARE(errors[0] + errors[1], "");
        QCOMPARE(GameLog(folder.path()).summary("2x2"_kind).wins, 30);
    }

    void bringsADeletedGameBackUntilThePurge()
    {
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        add(log, playedGame("2x2"_kind, 2));
        const qint64 id = add(log, playedGame("2x2"_kind, 1)).id;
        log.setDeleted(id, true);
        QCOMPARE(log.summary("2x2"_kind).best, 2);
        log.setDeleted(id, false);
        QCOMPARE(log.summary("2x2"_kind).best, 1);
        log.setDeleted(id, true);
        log.purge();
        QVERIFY(log.legs(id).empty());
    }

    void exportsALongGameInCellsThatASpreadsheetHolds()
    {
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        AnyGame game = playedGame("2x2"_kind, 9000, false);
        std::vector<int> &times = asGame(game).attempt().moveMs;
        while (times.size() < 9000) {
            asGame(game).play(times.size() % 2 == 0 ? 2 : 0);
            times.push_back(times.back() + 1000);
        }
        add(log, game);
        std::size_t done = 0;
        QCOMPARE(
            exportCsv(log, log.entries({}), folder.filePath("games.csv"), {}, [&](std::size_t now) { done = now; }), 0);
        QCOMPARE(done, 1U);
        QString joinedTimes;
        for (const QString &line :
             QString::fromUtf8(bytesOf(folder.filePath("games.csv"))).trimmed().split("\r\n").mid(1)) {
            const QString cell = line.section(u',', -1);
            QVERIFY(cell.size() < 32'767);
            QCOMPARE(line.section(u',', 2, 2), joinedTimes.isEmpty() ? "unfinished" : "continued");
            joinedTimes += cell.mid(1).chopped(1);
        }
        QCOMPARE(joinedTimes, joined(times, " "));
    }

    void exportsNotesAsText_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("field");
        QTest::newRow("formula") << "=1+1" << "\"'=1+1\"";
        QTest::newRow("formula after a space") << " @SUM(A1)" << "\"' @SUM(A1)\"";
        QTest::newRow("quotes and lines") << "a \"b\",\nc" << "\"a \"\"b\"\",\nc\"";
        QTest::newRow("SQL") << "x'); DROP TABLE games; 時計" << "\"x'); DROP TABLE games; 時計\"";
    }

    void exportsNotesAsText()
    {
        QFETCH(const QString, note);
        QFETCH(const QString, field);
        const QTemporaryDir folder;
        const GameLog log(folder.path());
        log.setNote(add(log, playedGame("2x2"_kind, 0.5)).id, note);
        QCOMPARE(log.entries({}).at(0).note, note);
        QVERIFY(exportCsv(log, log.entries({}), folder.filePath("games.csv")));
        QCOMPARE(QString::fromUtf8(bytesOf(folder.filePath("games.csv"))).section("\r\n", 1),
                 "2026-12-27T12:00:00,\"2x2\",won,1,0,0.500,2,4.00,1,," + field +
                     ",\"2x2:0,2,1,3 -> 2x2:1,2,3,0\",\"2 3\",\"0 500\"\r\n");
    }
};

CLOCKSLIDE_SUITE(GameLogTest);

} // namespace clockslide::testing::game_log

#include "game_log_test.moc"
