#include "core/io/history/history_file.h"

#include "core/io/files.h"
#include "core/io/history/salvage.h"
#include "core/io/history/schema.h"
#include "core/io/private_files.h"
#include "core/io/storage/records.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QStorageInfo>

#include <filesystem>

namespace clockslide::io {
namespace {

constexpr const char *carriedQuery = "SELECT 1 FROM done WHERE task = 'records'";

constexpr qint64 reserveBytes = qint64{2} << 20;

/// Writers take turns, so that none can add a game to a file that is being salvaged.
std::unique_ptr<QLockFile> awaitWritersTurn(const QString &path)
{
    constexpr int patienceMs = 5000; // Another window holds it for milliseconds, unless it salvages or is suspended.
    constexpr int staleMs = 2000;    // A kill can leave one that names no owner. Qt never removes one that is held.
    makePrivateFolder(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(staleMs);
    // On a full disk there is no lock to be had, and no room for a salvage either.
    if (!lock->tryLock(patienceMs) && lock->error() == QLockFile::LockFailedError)
        throw Error(Text::tr("Cannot write %1: another program is using it.").arg(QDir::toNativeSeparators(path)));
    return lock;
}

void removeDatabase(const QString &path)
{
    QFile::remove(path);
    QFile::remove(path + "-journal");
}

/// In one step, which QFile::rename() cannot do over a file that is there.
void moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (error)
        throw cannotWrite(to, QString::fromLocal8Bit(error.message().c_str()));
}

/// Returns the copy's name, or nothing if the file is empty.
QString copyAside(const QString &path)
{
    QFile file(path);
    if (file.size() == 0)
        return {};
    QString aside = nameForDamagedCopy(path);
    if (!file.copy(aside))
        throw NoRoom(cannotWrite(aside, file.errorString()).message());
    keepFromOthers(aside);
    QFile::rename(path + "-journal", aside + "-journal"); // SQLite would play it back into the new file.
    return aside;
}

QString salvageNews(const Salvaged &saved, const QString &aside)
{
    if (aside.isEmpty())
        return Text::tr("The history was missing. %n game(s) came back from its backup.", nullptr, saved.games);
    QStringList news(Text::tr("The history was damaged. %n game(s) could be saved.", nullptr, saved.games));
    if (saved.withoutMoves > 0)
        news += Text::tr("The moves of %n game(s) are lost.", nullptr, saved.withoutMoves);
    news += Text::tr("The damaged file is kept as %1.").arg(QDir::toNativeSeparators(aside));
    return news.join(u' ');
}

} // namespace

HistoryFile::HistoryFile(QString folder, Listener listener)
    : m_folder(std::move(folder)), m_listener(std::move(listener))
{
}

void HistoryFile::read(const Job &job) const
{
    salvageIfDamaged([&] { transact(job, "BEGIN"); }, false);
}

/// A reserve is kept on the disk and given up when that is full, so that the games of that day are still stored.
void HistoryFile::write(const Job &job) const
{
    const std::unique_ptr<QLockFile> turn = awaitWritersTurn(path());
    const auto attempt = [&] { salvageIfDamaged([&] { transact(job, "BEGIN IMMEDIATE"); }, true); };
    QFile reserve(path() + ".reserve");
    try {
        attempt();
    } catch (const NoRoom &) {
        if (!reserve.remove())
            throw;
        attempt();
        return;
    }
    if (reserve.size() < reserveBytes && QStorageInfo(m_folder).bytesAvailable() > 4 * reserveBytes &&
        reserve.open(QIODevice::WriteOnly)) {
        keepFromOthers(reserve);
        reserve.write(QByteArray(reserveBytes, '.'));
    }
}

void HistoryFile::transact(const Job &job, const char *beginning) const
{
    const Database database(path());
    prepare(database);
    database.run(beginning);
    job(database);
    database.run("COMMIT");
}

void HistoryFile::salvageIfDamaged(const std::function<void()> &work, bool hasTurn) const
{
    const auto succeeds = [&] {
        try {
            work();
            return true;
        } catch (const DamagedDatabase &) {
            return false;
        }
    };
    if (succeeds())
        return;
    const std::unique_ptr<QLockFile> turn = hasTurn ? nullptr : awaitWritersTurn(path());
    if (turn && succeeds()) // Another window may have salvaged it meanwhile.
        return;
    replaceBySalvage();
    work();
}

void HistoryFile::prepare(const Database &database) const
{
    if (!hasSchema(database)) {
        // A new, empty history would soon take the backup's place.
        if (QFileInfo(backupPath()).size() > 0 || database.whole("PRAGMA freelist_count") > 0)
            throw DamagedDatabase();
        makeSchema(database);
    }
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

/// The damaged file stays in its place until the last step, so after a kill the salvage is only done again.
void HistoryFile::replaceBySalvage() const
{
    const QString fresh = path() + ".new";
    const std::array spares{path() + ".spare", backupPath() + ".spare"};
    const auto tidy = [&] {
        for (const QString &file : {fresh, spares[0], spares[1]})
            removeDatabase(file);
    };
    tidy();
    const auto tidier = qScopeGuard(tidy);
    const Salvaged saved =
        salvage(DamagedHistory(path(), spares[0]), DamagedHistory(backupPath(), spares[1]), Database(fresh));
    const QString aside = copyAside(path());
    moveOver(fresh, path());
    m_listener(salvageNews(saved, aside));
}

/// A small history is copied after each change. A large one waits a minute for each megabyte.
bool HistoryFile::isBackupDue() const
{
    const QFileInfo file(path());
    const QFileInfo backup(backupPath());
    const qint64 ageMinutes = std::abs(backup.lastModified().secsTo(QDateTime::currentDateTime())) / 60;
    const bool isStale =
        !backup.exists() || (file.lastModified() >= backup.lastModified() && ageMinutes >= file.size() >> 20);
    // The room that is left is better spent on games.
    return file.size() > 0 && isStale && QStorageInfo(m_folder).bytesAvailable() > file.size() + 4 * reserveBytes;
}

void HistoryFile::backUp() const
{
    QLockFile lock(backupPath() + ".lock");
    if (!isBackupDue() || !lock.tryLock())
        return;
    const QString fresh = backupPath() + ".new";
    const auto tidier = qScopeGuard([&] { removeDatabase(fresh); });
    salvageIfDamaged(
        [&] {
            removeDatabase(fresh);
            const Database copy(fresh);
            transact([&](const Database &database) { database.copyTo(copy); }, "BEGIN");
            checkSound(copy); // Checking the copy holds up no writer.
        },
        false);
    QFile::remove(backupPath() + "-journal");
    moveOver(fresh, backupPath());
}

void HistoryFile::amendBackup(const Job &job) const
{
    constexpr int patienceMs = 5000;
    QLockFile lock(backupPath() + ".lock");
    (void)lock.tryLock(patienceMs); // A copy that is under way is of the file as it was.
    try {
        if (QFile::exists(backupPath())) {
            const Database backup(backupPath());
            backup.run("BEGIN IMMEDIATE");
            job(backup);
            backup.run("COMMIT");
        }
    } catch (const Error &) {
        // The history itself must not suffer for its backup, which the next one replaces.
    }
}

} // namespace clockslide::io
