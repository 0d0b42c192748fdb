#include "core/io/history/history_file.h"

#include "core/io/files.h"
#include "core/io/private_files.h"
#include "core/io/storage/records.h"

#include <QDir>
#include <QLockFile>
#include <QStorageInfo>

namespace clockslide::io {
namespace {

constexpr int historyVersion = 1;
constexpr int applicationId = 0x436C536C; // "ClSl".

// The moves are apart from the games, so that a list of 100,000 reads only a few megabytes.
constexpr const char *schema = R"(
PRAGMA application_id = 0x436C536C;
PRAGMA user_version = 1;
CREATE TABLE games(
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, kind TEXT NOT NULL, began INTEGER,
    outcome INTEGER NOT NULL, counts INTEGER NOT NULL, assisted INTEGER NOT NULL, seconds REAL NOT NULL,
    moves INTEGER, legs INTEGER NOT NULL, day INTEGER, on_time INTEGER NOT NULL DEFAULT 0,
    note TEXT NOT NULL DEFAULT '', deleted INTEGER NOT NULL DEFAULT 0);
CREATE INDEX games_by_key ON games(key);
CREATE INDEX games_by_kind ON games(kind) WHERE NOT deleted;
CREATE INDEX games_by_day ON games(day) WHERE day IS NOT NULL;
CREATE INDEX deleted_games ON games(id) WHERE deleted;
CREATE TABLE legs(game INTEGER NOT NULL, leg INTEGER NOT NULL, content TEXT NOT NULL, picture TEXT,
    PRIMARY KEY(game, leg));
CREATE INDEX legs_by_picture ON legs(picture) WHERE picture IS NOT NULL;
CREATE TABLE pictures(hash TEXT PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE carried(kind TEXT PRIMARY KEY, wins INTEGER NOT NULL, seconds REAL, moves INTEGER NOT NULL);
CREATE TABLE done(task TEXT PRIMARY KEY);
)";

constexpr const char *carriedQuery = "SELECT 1 FROM done WHERE task = 'records'";

} // namespace

HistoryFile::HistoryFile(QString folder, Listener listener)
    : m_folder(std::move(folder)), m_listener(std::move(listener))
{
}

/// A reserve is kept on the disk and given up when that is full, so that the games of that day are still stored.
void HistoryFile::write(const Job &job) const
{
    constexpr qint64 reserveBytes = qint64{2} << 20;
    QFile reserve(path() + ".reserve");
    try {
        use(job, "BEGIN IMMEDIATE");
    } catch (const NoRoom &) {
        if (!reserve.remove())
            throw;
        use(job, "BEGIN IMMEDIATE");
        return;
    }
    if (reserve.size() < reserveBytes && QStorageInfo(m_folder).bytesAvailable() > 4 * reserveBytes &&
        reserve.open(QIODevice::WriteOnly)) {
        keepFromOthers(reserve);
        reserve.write(QByteArray(reserveBytes, '.'));
    }
}

void HistoryFile::use(const Job &job, const char *beginning) const
{
    const auto succeeds = [&](bool isLastTry) {
        try {
            const Database database(path());
            prepare(database);
            database.run(beginning);
            job(database);
            database.run("COMMIT");
            return true;
        } catch (const DamagedDatabase &) {
            if (isLastTry)
                throw;
            return false;
        }
    };
    if (succeeds(false))
        return;
    constexpr int patienceMs = 5000;
    QLockFile lock(path() + ".lock");
    (void)lock.tryLock(patienceMs); // Without it, the worst is a second file aside.
    if (succeeds(false))            // Another window may have made a new file meanwhile.
        return;
    setAside();
    succeeds(true);
}

void HistoryFile::prepare(const Database &database) const
{
    const auto isEmpty = [&] { return database.whole("SELECT count(*) FROM sqlite_master") == 0; };
    if (isEmpty()) {
        database.run("BEGIN IMMEDIATE");
        if (isEmpty()) // Another window may have been first.
            database.runScript(schema);
        database.run("COMMIT");
    }
    const qint64 version = database.whole("PRAGMA user_version");
    if (database.whole("PRAGMA application_id") != applicationId || version < 1)
        throw DamagedDatabase(Text::tr("The file is damaged, or is of another kind."));
    if (version > historyVersion)
        throw NewerFormat(Text::tr("The file is from a newer Clockslide (format version %1).").arg(version));
    if (QFile::exists(m_folder + "/records.json") && database.whole(carriedQuery) == 0)
        carryRecords(database);
}

/// The recent times become games with no date and no moves. What they leave out is kept for each kind.
void HistoryFile::carryRecords(const Database &database) const
{
    QMap<QString, Record> records;
    try {
        Records file(m_folder + "/records.json");
        if (const QString aside = file.setAsideIfDamaged(); !aside.isEmpty())
            m_listener(Text::tr("The records were damaged. The file is kept as %1, and new wins count again.")
                           .arg(QDir::toNativeSeparators(aside)));
        records = file.all();
    } catch (const Error &) {
        return; // New games must be stored all the same, and the next job tries again.
    }
    database.run("BEGIN IMMEDIATE");
    if (database.whole(carriedQuery) != 0)
        records.clear();
    // They come before any game that was stored while the file could not be read.
    qint64 id = 0;
    for (const auto &[kind, record] : records.asKeyValueRange()) {
        for (qsizetype index = record.recentSeconds.size(); index-- > 0;)
            database.run("INSERT INTO games(id, key, kind, outcome, counts, assisted, seconds, legs) "
                         "VALUES(?, '', ?, 1, 1, 0, ?, 1)",
                         {--id, kind, record.recentSeconds[index]});
        if (record.wins > 0)
            database.run("INSERT INTO carried VALUES(?, ?, ?, ?)",
                         {kind, std::max<qint64>(0, record.wins - record.recentSeconds.size()),
                          record.recentSeconds.contains(record.bestSeconds) ? QVariant() : record.bestSeconds,
                          record.fewestMoves});
    }
    database.run("INSERT OR IGNORE INTO done VALUES('records')");
    database.run("COMMIT");
}

void HistoryFile::setAside() const
{
    QString aside = path() + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path() + ".damaged-" + QString::number(number);
    if (QFile file(path()); !file.rename(aside))
        throw Error(Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(aside), file.errorString()));
    QFile::rename(path() + "-journal", aside + "-journal");
    m_listener(Text::tr("The history was damaged. The file is kept as %1, and a new one is begun.")
                   .arg(QDir::toNativeSeparators(aside)));
}

} // namespace clockslide::io
