#include "core/io/history/history_file.h"

#include "core/io/files.h"
#include "core/io/history/schema.h"
#include "core/io/private_files.h"
#include "core/io/storage/records.h"

#include <QDir>
#include <QLockFile>
#include <QStorageInfo>

namespace clockslide::io {
namespace {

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
    if (!hasSchema(database))
        makeSchema(database);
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
