#include "core/io/history/csv_export.h"
#include "core/io/history/spool.h"
#include "tests/fuzz/fuzzing.h"

#include <QFile>
#include <QTemporaryDir>

using namespace clockslide;
using namespace clockslide::io;
using namespace clockslide::testing;

namespace {

/// Unlike the program's own writes, it does not wait for the disk.
void plant(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

const QByteArray &sampleHistory()
{
    static const QByteArray bytes = storedBytes(CLOCKSLIDE_SOURCE "/tests/samples/history-1.sqlite");
    return bytes;
}

/// A page has its header at the front and its rows at the back, so the damage is aimed at those.
QByteArray withBytesChanged(QByteArray file, FuzzInput &input)
{
    constexpr int pageBytes = 4096;
    const int pages = static_cast<int>(file.size() / pageBytes);
    for (int changes = 1 + input.below(8); changes > 0; --changes) {
        const int page = input.below(pages);
        const int offset = input.below(2) == 0 ? input.below(128) : pageBytes - 1 - input.below(2048);
        file[page * pageBytes + offset] = static_cast<char>(input.below(256));
    }
    return input.below(8) == 7 ? file.left(input.below(pages * pageBytes)) : file;
}

/// SQLite keeps no checksums, so a file that is sound to it may hold any value anywhere.
void changeValues(const QString &path, FuzzInput &input)
{
    const std::vector<std::pair<QByteArray, QByteArrayList>> tables{
        {"games", QByteArray("id key kind began outcome counts assisted seconds moves legs day on_time note deleted")
                      .split(' ')},
        {"legs", {"game", "leg", "content", "picture"}},
        {"carried", {"kind", "wins", "seconds", "moves"}},
        {"sqlite_sequence", {"seq"}}};
    const QByteArrayList values =
        QByteArray("0,1,-1,2147483647,-2147483648,9223372036854775807,-9223372036854775808,9e999,-9e999,1e308,1e-320,"
                   "NULL,'',x'00ff','4x4','clock run','clock 2147483647 hard','9x-9 marathon -1',99999999")
            .split(',');
    const Database database(path);
    database.runScript("PRAGMA synchronous = OFF");
    for (int changes = 1 + input.below(6); changes > 0; --changes) {
        const auto [table, columns] = input.oneOf(tables);
        const QByteArray column = input.oneOf(columns);
        const QByteArray value = input.oneOf(values);
        const QByteArray sql =
            "UPDATE OR IGNORE " + table + " SET " + column + " = " + value + " WHERE (? >> (rowid & 7)) & 1";
        unlessRefused([&] { return database.whole(sql.constData(), {255 - input.below(255)}); });
    }
}

/// All that the window does with a history. It returns the games that it could load.
std::vector<AnyGame> readEverything(const GameLog &log, const QString &exportPath)
{
    for (const Kind &kind : log.kinds()) {
        kindName(kind);
        log.summary(kind);
        log.bestLegs(kind, {});
    }
    const std::vector<Entry> entries = log.entries({});
    streakOf(entries, QDate(2026, 12, 27));
    std::vector<AnyGame> games;
    for (const Entry &entry : entries)
        std::ranges::copy(log.legs(entry.id), std::back_inserter(games));
    exportCsv(log, entries, exportPath);
    return games;
}

void exercise(const QTemporaryDir &folder)
{
    const GameLog log(folder.path());
    std::vector<AnyGame> games =
        unlessRefused([&] { return readEverything(log, folder.filePath("out.csv")); }).value_or(std::vector<AnyGame>());
    for (const Spool::Item &item : Spool(folder.path()).items())
        games.push_back(item.game);
    games.push_back(newGame(readPuzzle("1 2/0 3")));
    asGame(games.back()).attempt().key = "new";
    log.add(games);
    log.backUp();
    readEverything(log, folder.filePath("out.csv"));
    require(std::ranges::any_of(log.legsOfAttempt("new"),
                                [](const AnyGame &leg) { return asGame(leg).attempt().key == "new"; }));
}

} // namespace

/// The input is a history file, a spool file, or damage to do to the sample. Whatever it is, nothing but an Error may
/// come of it, and a new game that is stored must be found again.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QTemporaryDir folder;
    const QString path = folder.filePath("history.sqlite");
    plant(path + ".reserve", {});
    QFile::resize(path + ".reserve", qint64{2} << 20); // Or writing the reserve would take most of the time.
    FuzzInput input(data, size);
    if (bytes.startsWith("SQLite")) {
        plant(path, bytes);
    } else if (bytes.startsWith('{')) {
        plant(folder.filePath("1-1.pending"), bytes);
    } else {
        if (input.below(2) == 1)
            plant(path + ".backup", withBytesChanged(sampleHistory(), input));
        plant(path, sampleHistory());
        const int damage = input.below(3);
        if (damage != 0)
            changeValues(path, input);
        if (damage != 1)
            plant(path, withBytesChanged(storedBytes(path), input));
    }
    unlessRefused([&] {
        exercise(folder);
        return true;
    });
    return 0;
}
