#include "core/io/history/damaged_history.h"

#include "core/io/files.h"
#include "core/io/history/schema.h"

#include <QFileInfo>

namespace clockslide::io {
namespace {

/// The first page holds only the header and the schema, which are the same in every history. So a new file's serves.
void copyUnderNewFirstPage(const QString &path, const QString &copyPath)
{
    constexpr int pageCountAt = 28; // With 0 there, SQLite goes by the size of the file.
    qint64 pageBytes = 0;
    {
        const Database fresh(copyPath);
        makeSchema(fresh);
        pageBytes = fresh.whole("PRAGMA page_size");
    }
    QFile source(path);
    openForReading(source);
    QByteArray firstPage;
    if (QFile fresh(copyPath); fresh.open(QIODevice::ReadOnly))
        firstPage = fresh.read(pageBytes).replace(pageCountAt, 4, QByteArray(4, 0));
    writeInParts(copyPath, [&](const WritePart &write) {
        write(firstPage);
        for (qint64 at = pageBytes; at < source.size() && source.seek(at); at += pageBytes)
            write(source.read(pageBytes).leftJustified(pageBytes, 0));
    });
}

/// How far a pass over a table got.
struct Sweep {
    std::optional<qint64> last;
    bool hasEnded = false; ///< It met no damage.
    bool isInOrder = true;
};

Sweep sweepRows(const Database &database, const QByteArray &sql, qint64 from, const QStringList &columns,
                const std::function<void(const DamagedHistory::Row &)> &take)
{
    Sweep sweep;
    std::optional<Database::Rows> rows;
    // What `take` throws is no damage of this file, and must not be caught here.
    const auto hasNext = [&] {
        try {
            if (!rows)
                rows.emplace(database.select(sql.constData(), {from}));
            sweep.hasEnded = !rows->next();
            return !sweep.hasEnded;
        } catch (const DamagedDatabase &) {
            return false;
        }
    };
    for (QStringList names; hasNext(); sweep.last = rows->whole(0)) {
        if (names.isEmpty())
            names = rows->names();
        DamagedHistory::Row row;
        for (const QString &column : columns) {
            const auto index = static_cast<int>(names.indexOf(column));
            row.push_back(index < 0 ? std::nullopt : std::optional(rows->value(index)));
        }
        sweep.isInOrder &= sweep.last < rows->whole(0);
        take(row);
    }
    return sweep;
}

} // namespace

DamagedHistory::DamagedHistory(const QString &path, const QString &sparePath)
{
    if (QFileInfo(path).size() == 0 || open(path))
        return;
    copyUnderNewFirstPage(path, sparePath);
    open(sparePath);
}

bool DamagedHistory::open(const QString &path)
{
    try {
        m_database.emplace(path);
        // SQLite then puts up with a file that is cut short, and with a table that it cannot make sense of.
        m_database->runScript("PRAGMA writable_schema = ON; PRAGMA query_only = ON; BEGIN");
        refuseNewer(*m_database);
        if (m_database->whole("SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'legs')") > 0)
            return true;
    } catch (const DamagedDatabase &) {
        // It is as good as a file with no tables.
    }
    m_database.reset();
    return false;
}

/// A pass ends at the first bad page, but a search for a later rowid does not touch that page.
bool DamagedHistory::read(const char *table, const QStringList &columns,
                          const std::function<void(const Row &)> &take) const
{
    constexpr qint64 farthest = qint64{1} << 32;
    constexpr int patience = 32; // A step is this part of the gap so far, so that good pages between bad ones are hit.
    if (!m_database)
        return false;
    const auto sweep = [&](const char *condition, qint64 from) {
        return sweepRows(*m_database, QByteArray("SELECT rowid, * FROM ") + table + condition, from, columns, take);
    };
    const char *onwards = " WHERE rowid >= ? ORDER BY rowid";
    const char *backwards = " WHERE rowid < ? ORDER BY rowid DESC";
    Sweep latest = sweep(onwards, -farthest);
    if (latest.hasEnded)
        return latest.isInOrder;
    for (qint64 from = 0, lastRead = 0; !latest.hasEnded && from < farthest;) {
        if (latest.last)
            from = lastRead = std::clamp(*latest.last, from, farthest);
        from += 1 + (from - lastRead) / patience;
        latest = sweep(onwards, from);
        if (latest.last || latest.hasEnded)
            sweep(backwards, from);
    }
    if (!latest.hasEnded)
        sweep(backwards, farthest);
    return false;
}

std::set<qint64> DamagedHistory::deletedGames() const
{
    std::set<qint64> ids;
    if (m_database)
        sweepRows(*m_database, "SELECT id FROM games INDEXED BY deleted_games WHERE deleted AND id > ?",
                  std::numeric_limits<qint64>::min(), {"id"},
                  [&](const Row &row) { ids.insert(row[0].value_or(0).toLongLong()); });
    return ids;
}

} // namespace clockslide::io
