#include "core/io/history/csv_export.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

#include <QDir>

#include <thread>

namespace clockslide::testing::salvage {

using namespace io;

constexpr int pageBytes = 4096;

/// A history in a folder of its own. Game n took n seconds, and the first has a photo and a note.
class Played {
public:
    explicit Played(int count)
    {
        std::vector<AnyGame> games;
        for (int game = 1; game <= count; ++game)
            games.push_back(playedGame("2x2"_kind, game));
        asGame(games[0]).setArtwork(std::make_shared<Artwork>(Artwork{std::string(7000, 'p'), 0, true}));
        log.add(games);
        log.setNote(1, "the first");
    }

    QString path(const char *suffix = "") const { return folder.filePath("history.sqlite") + suffix; }
    void alter(const char *sql) const { Database(path()).runScript(sql); }
    int pages() const { return static_cast<int>(QFileInfo(path()).size() / pageBytes); }

    int rootOf(const QString &table) const
    {
        return static_cast<int>(Database(path()).whole("SELECT rootpage FROM sqlite_master WHERE name = ?", {table}));
    }

    /// Pages count from 1.
    void overwrite(int page, char with = 'x') const
    {
        writeAtomically(
            path(), bytesOf(path()).replace(qsizetype{page - 1} * pageBytes, pageBytes, QByteArray(pageBytes, with)));
    }

    /// How many games are listed with their own result, and how many of them with their moves.
    std::pair<int, int> survivors() const
    {
        log.legs(1);
        log.legsOf(log.entries({}));
        const std::vector<Entry> entries = log.entries({});
        const auto isRight = [](const Entry &entry) {
            return entry.isWon() && entry.counts && entry.seconds == static_cast<double>(entry.id) && entry.moves == 2;
        };
        return {static_cast<int>(std::ranges::count_if(entries, isRight)),
                static_cast<int>(std::ranges::count(log.legsOf(entries).legs, 1U, &std::vector<AnyGame>::size))};
    }

    QTemporaryDir folder;
    QString told;
    GameLog log{folder.path(), [this](const QString &message) { told += message; }};
};

class SalvageTest : public QObject {
    Q_OBJECT

private slots:
    /// CLOCKSLIDE_DAMAGE_GAMES sets the size of the history, and has the worst case printed.
    void survivesTheLossOfAnyPage()
    {
        const int asked = qEnvironmentVariableIntValue("CLOCKSLIDE_DAMAGE_GAMES");
        const int count = asked > 0 ? asked : isSanitized ? 20 : 60;
        const Played played(count);
        played.log.backUp();
        const QByteArray sound = bytesOf(played.path());
        const QByteArray backup = bytesOf(played.path(".backup"));
        const int legsRoot = played.rootOf("legs");
        std::pair worst(count, count);
        for (int page = 1; page <= sound.size() / pageBytes; ++page) {
            QFile::remove(played.path(".backup"));
            writeAtomically(played.path(), sound);
            played.overwrite(page, page % 2 == 0 ? 'x' : '\0');
            const auto [games, withMoves] = played.survivors();
            QCOMPARE(games, count);
            QVERIFY2(page == legsRoot || withMoves >= count - 15, qPrintable(QString::number(page)));
            worst = std::min(worst, page == legsRoot ? worst : std::pair(games, withMoves));

            writeAtomically(played.path(), sound);
            writeAtomically(played.path(".backup"), backup);
            played.overwrite(page);
            QCOMPARE(played.survivors(), std::pair(count, count));
            QCOMPARE(played.log.entries({}).front().note, "the first");
            QCOMPARE(asGame(played.log.legs(1).at(0)).artwork()->jpeg.size(), 7000U);
        }
        if (asked > 0)
            qInfo("At worst, with no backup: %d games, %d with moves", worst.first, worst.second);
    }

    void salvagesWhatSqliteCallsAnError_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::addColumn<int>("withMoves");
        QTest::newRow("no games") << QByteArray("DROP TABLE games") << 20;
        QTest::newRow("no legs") << QByteArray("DROP TABLE legs") << 0;
        QTest::newRow("no pictures") << QByteArray("DROP TABLE pictures") << 20;
        QTest::newRow("no times") << QByteArray("ALTER TABLE games DROP COLUMN seconds") << 20;
        QTest::newRow("a spoilt leg") << QByteArray("UPDATE legs SET content = '{' WHERE game = 7") << 19;
    }

    void salvagesWhatSqliteCallsAnError()
    {
        QFETCH(const QByteArray, damage);
        QFETCH(const int, withMoves);
        const Played played(20);
        played.alter(damage.constData());
        const QByteArray damaged = bytesOf(played.path());
        QCOMPARE(played.survivors(), std::pair(20, withMoves));
        VERIFY_CONTAINS(played.told, "20 game");
        QCOMPARE(played.told.contains("moves of"), withMoves < 20);
        QCOMPARE(bytesOf(played.path(".damaged")), damaged);
        QVERIFY(!QFile::exists(played.path(".damaged-2")));
    }

    void survivesAWrongByteInTheHeader()
    {
        // These are the version for writing, and the higher bytes of the history's own version.
        for (const int at : {18, 60, 62}) {
            const Played played(20);
            writeAtomically(played.path(), bytesOf(played.path()).replace(at, 1, "U"));
            played.log.setNote(2, "the second");
            QCOMPARE(played.survivors(), std::pair(20, 20));
        }
    }

    void storesNewGamesApartAfterADamagedNumber()
    {
        for (const char *damage :
             {"UPDATE sqlite_sequence SET seq = 'x'", "UPDATE sqlite_sequence SET seq = 9223372036854775807",
              "UPDATE games SET id = 9223372036854775807 WHERE id = 1"}) {
            const Played played(3);
            played.alter(damage);
            played.log.add(std::array{playedGame("2x2"_kind, 4), playedGame("2x2"_kind, 5)});
            std::vector<double> results = resultsOf(played.log.entries({}));
            std::ranges::sort(results);
            QVERIFY2(std::ranges::equal(results, std::array{1.0, 2.0, 3.0, 4.0, 5.0}), damage);
        }
    }

    void countsOnFromADamagedCount()
    {
        const Played played(2);
        played.alter("INSERT INTO carried VALUES('2x2', 2147483647, NULL, 2);"
                     "UPDATE games SET kind = 'clock run', legs = -2147483648 WHERE id = 2");
        QVERIFY(played.log.summary("2x2"_kind).wins > 0);
        QCOMPARE(played.log.summary("clock run"_kind).best, 0);
    }

    void readsAFileThatIsCutShort()
    {
        const Played played(200);
        QVERIFY(QFile::resize(played.path(), qint64{played.pages() - 2} * pageBytes - 100));
        QVERIFY(played.survivors().second > 160);
    }

    void addsLaterGamesToTheBackupAndLeavesOutDeletedOnes()
    {
        const Played played(80);
        played.log.backUp();
        const AnyGame later = playedGame("2x2"_kind, 81);
        played.log.add({&later, 1});
        played.log.setDeleted(2, true);
        played.log.purge();
        played.log.setDeleted(3, true);
        played.overwrite(played.rootOf("games"));
        QCOMPARE(played.survivors(), std::pair(79, 79));
        QCOMPARE(played.log.entries({})[1].id, 4);
        QCOMPARE(played.log.entries({}).back().id, 81);
    }

    void bringsBackAnEmptiedFile()
    {
        const Played played(5);
        played.log.backUp();
        QVERIFY(QFile::resize(played.path(), 0));
        QCOMPARE(played.survivors(), std::pair(5, 5));
        VERIFY_CONTAINS(played.told, "backup");
    }

    /// SQLite itself finds nothing wrong with this file.
    void neverBacksUpDamage()
    {
        const Played played(5);
        played.log.backUp();
        played.alter("UPDATE pictures SET content = 'x' || content");
        played.log.backUp();
        VERIFY_CONTAINS(played.told, "damaged");
        QVERIFY(QFile::remove(played.path()));
        QCOMPARE(asGame(played.log.legs(1).at(0)).artwork()->jpeg.size(), 7000U);
    }

    void beginsAgainAfterAKill()
    {
        const Played played(30);
        QVERIFY(QFile::copy(played.path(), played.path(".new")));
        writeAtomically(played.path(".new-journal"), "half a journal");
        writeAtomically(played.path(".spare"), "half a copy");
        played.overwrite(1);
        QCOMPARE(played.survivors(), std::pair(30, 30));
        QCOMPARE(QDir(played.folder.path()).entryList(QDir::Files),
                 (QStringList{"history.sqlite", "history.sqlite.damaged", "history.sqlite.reserve"}));
    }

    void keepsTheGamesOfAnotherWindowMeanwhile()
    {
        const Played played(100);
        played.overwrite(played.rootOf("games_by_day"));
        played.overwrite(played.rootOf("carried"));
        std::thread other([&] {
            for (int game = 101; game <= 105; ++game)
                GameLog(played.folder.path()).add(std::array{playedGame("2x2"_kind, game)});
        });
        played.log.kinds();
        other.join();
        QCOMPARE(played.survivors(), std::pair(105, 105));
        QVERIFY(!QFile::exists(played.path(".damaged-2")));
    }

    void exportsWholeOrNotAtAll()
    {
        const Played played(5);
        const QString csv = played.folder.filePath("games.csv");
        const std::vector<Entry> entries = played.log.entries({});
        played.alter("DROP TABLE legs");
        const QString error = errorOf([&] { exportCsv(played.log, entries, csv); });
        VERIFY_CONTAINS(error, "damaged");
        QVERIFY(!QFile::exists(csv));
        QCOMPARE(exportCsv(played.log, entries, csv), 5);
        QCOMPARE(bytesOf(csv).count("\"damaged\""), 5);
    }
};

CLOCKSLIDE_SUITE(SalvageTest);

} // namespace clockslide::testing::salvage

#include "salvage_test.moc"
