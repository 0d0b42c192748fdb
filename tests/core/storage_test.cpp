#include "core/io/files.h"
#include "core/io/storage/records.h"
#include "core/io/storage/saved_game.h"
#include "tests/support/suite.h"

#include "core/io/storage/autosave_files.h"
#include <thread>

namespace clockslide::testing::storage {

using namespace io;

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void opensVersion1OfASlidingGame()
    {
        const auto game = std::get<SlidingGame>(readGame(bytesOf(samplePath("sliding-1.clockslide"))));
        QCOMPARE(puzzleLine(game.position()), "3x3:1,2,3,4,5,6,0,7,8 -> 3x3:1,2,3,4,5,6,7,8,0");
        QCOMPARE(game.history(), (History{{{3}, {6, true}, {7}}, 2}));
        QCOMPARE(game.tally(), (Tally{12.5, 0, false, Kind{.width = 3, .height = 3}}));
        QCOMPARE(writeGame(game), bytesOf(samplePath("sliding-1.clockslide")));
    }

    void opensVersion1OfAClockGame()
    {
        const auto game = std::get<ClockGame>(readGame(bytesOf(samplePath("clock-1.clockslide"))));
        QCOMPARE(clockLine(game.start().clock()), "5,5,3,6,2,1,4,3,4,5,3,4");
        QCOMPARE(game.position().picks(), (clocks::Order{1, 8, 0}));
        QCOMPARE(game.tally(), (Tally{7, 60, true, std::nullopt}));
        QCOMPARE(writeGame(game), bytesOf(samplePath("clock-1.clockslide")));
    }

    void opensAClockWithEachPencilMark()
    {
        using enum Pencil::Mark;
        const QByteArray bytes = bytesOf(samplePath("pencil-1.clockslide"));
        const auto game = std::get<ClockGame>(readGame(bytes));
        const Pencil::Marks marks{{{1, 3}, Certain}, {{0, 4}, RuledOut},    {{-1, 2}, Start},
                                  {{-1, 3}, End},    {{-1, 4}, MaybeStart}, {{-1, 5}, NotStart}};
        QVERIFY(game.pencil().marks() == marks);
        QCOMPARE(writeGame(game), bytes);
        VERIFY_CONTAINS(errorOf([&] { readGame(QByteArray(bytes).replace("[4,5,5,6]", "[4,5,6,6]")); }), "startMarks");
        VERIFY_CONTAINS(errorOf([&] { readGame(QByteArray(bytes).replace("[4,5,5,6]", "[0,5,5,6]")); }), "pencil");
    }

    void opensAGameWithItsSolution()
    {
        const auto game = std::get<SlidingGame>(readGame(bytesOf(samplePath("solution-1.clockslide"))));
        QVERIFY(game.planStep() == 1 && game.plan()->isShortest() && game.showing() == Showing::Solution);
        QCOMPARE(writeGame(game), bytesOf(samplePath("solution-1.clockslide")));
    }

    void opensAGameWithItsAttempt()
    {
        const auto game = std::get<SlidingGame>(readGame(bytesOf(samplePath("attempt-1.clockslide"))));
        const Challenge marathon{Mode::Marathon, 0, 5, 77, 1, 4000, 30};
        QCOMPARE(game.attempt(), (Attempt{marathon,
                                          Kind{.width = 3, .height = 3, .mode = Mode::Marathon, .legs = 5},
                                          "a1",
                                          1'798'372'800'000,
                                          Attempt::Outcome::Unfinished,
                                          {4500, 4500, 6100}}));
        QCOMPARE(writeGame(game), bytesOf(samplePath("attempt-1.clockslide")));
    }

    void opensAGameWithItsOwnNumbers()
    {
        const QByteArray bytes = bytesOf(samplePath("numbering-1.clockslide"));
        const auto game = std::get<SlidingGame>(readGame(bytes));
        QCOMPARE(gridText(game.position().board), "1 2 3\n4 0 5\n7 8 9\n");
        QCOMPARE(writeGame(game), bytes);
        VERIFY_CONTAINS(errorOf([&] { readGame(QByteArray(bytes).replace("r\":6", "r\":9")); }), "absentNumber");
    }

    void autosavesASharedPhotoOnce()
    {
        const QTemporaryDir folder;
        AnyGame game = readGame(bytesOf(samplePath("sliding-1.clockslide")));
        const auto plain = std::make_shared<const AnyGame>(game);
        asGame(game).setArtwork(std::make_shared<Artwork>(Artwork{std::string(30'000, 'x'), 0, true}));
        const auto pictured = std::make_shared<const AnyGame>(game);
        const auto anything = [](const AnyGame &) {};
        AutosaveFiles(folder.filePath("game"), anything).write({game, {plain, pictured, pictured}}, false);
        QVERIFY(bytesOf(folder.filePath("game.clockslide")).size() < 45'000);
        const Autosaved found = AutosaveFiles(folder.filePath("game"), anything).found().value();
        QCOMPARE(writeGame(*found.earlier.at(0)), writeGame(*plain));
        QCOMPARE(writeGame(*found.earlier.at(1)), writeGame(game));
    }

    void opensVersion1OfTheRecords()
    {
        const Record record = Records(samplePath("records-1.json")).all().value("4x4");
        QCOMPARE(record.wins, 5);
        QCOMPARE(record.bestSeconds, 20.5);
        QCOMPARE(record.fewestMoves, 90);
        QCOMPARE(record.recentSeconds, (QList<double>{40, 20.5, 30, 90, 35}));
    }

    void refusesAndKeepsABadFile_data()
    {
        const QByteArray good = bytesOf(samplePath("sliding-1.clockslide"));
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut short") << good.left(100) << "damaged";
        QTest::newRow("newer") << QByteArray(good).replace("\"version\":1", "\"version\":2") << "newer";
        QTest::newRow("illegal move") << QByteArray(good).replace("[3,6,7]", "[3,6,8]") << "“moves”";
        QTest::newRow("doubled tile") << QByteArray(good).replace("[0,2,3", "[0,3,3") << "“start”";
        QTest::newRow("cursor") << QByteArray(good).replace("\"cursor\":2", "\"cursor\":4") << "“cursor”";
        QTest::newRow("size") << QByteArray(good).replace("\"width\":3", "\"width\":2000000000") << "“start”";
        const QByteArray solved = bytesOf(samplePath("solution-1.clockslide"));
        QTest::newRow("plan that loses") << QByteArray(solved).replace("[3,6,7,8]", "[3,6,7,4]") << "“plan”";
        QTest::newRow("plan from elsewhere") << QByteArray(solved).replace("[3,6,7,8]", "[1,6,7,8]") << "“plan”";
        QTest::newRow("too large") << good + QByteArray(maxSavedGameBytes, ' ') << "16 MiB";
    }

    void refusesAndKeepsABadFile()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.clockslide");
        writeAtomically(path, bytes);
        VERIFY_CONTAINS(errorOf([&] { readFile(path, Wanted::BoardFirst); }), message);
        VERIFY_CONTAINS(errorOf([&] { saveGame(path, newGame(readClock("1111"))); }), message);
        QCOMPARE(bytesOf(path), bytes);
    }

    void keepsDamagedRecords_data()
    {
        const QByteArray good = bytesOf(samplePath("records-1.json"));
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("winsKept");
        QTest::newRow("cut short") << good.left(40) << 0;
        QTest::newRow("empty") << QByteArray() << 0;
        QTest::newRow("an array") << QByteArray(R"({"categories":[1],"format":"clockslide-records","version":1})") << 0;
        QTest::newRow("a string") << QByteArray(good).replace(R"("wins":5)", R"("wins":"5")") << 0;
        QTest::newRow("another entry") << QByteArray(good).replace(R"({"4x4")", R"({"3x3":7,"4x4")") << 5;
    }

    void keepsDamagedRecords()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, winsKept);
        const QTemporaryDir folder;
        Records records(folder.filePath("records.json"));
        writeAtomically(folder.filePath("records.json"), bytes);
        VERIFY_CONTAINS(errorOf([&] { records.all(); }), "damaged");
        QCOMPARE(bytesOf(folder.filePath("records.json")), bytes);
        QCOMPARE(bytesOf(records.setAsideIfDamaged()), bytes);
        QCOMPARE(records.all().value("4x4").wins, winsKept);
        QCOMPARE(records.setAsideIfDamaged(), "");
    }

    void leavesNewerRecordsAlone()
    {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format":"clockslide-records","version":99})";
        writeAtomically(folder.filePath("records.json"), newer);
        VERIFY_CONTAINS(errorOf([&] { Records(folder.filePath("records.json")).setAsideIfDamaged(); }), "newer");
        QCOMPARE(bytesOf(folder.filePath("records.json")), newer);
    }
};

CLOCKSLIDE_SUITE(StorageTest);

} // namespace clockslide::testing::storage

#include "storage_test.moc"
