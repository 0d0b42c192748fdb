#include "core/io/history/game_log.h"

#include "core/io/history/game_rows.h"

namespace clockslide::io {
namespace {

std::optional<qint64> wholeOrNone(const Database::Rows &rows, int column)
{
    return rows.isNull(column) ? std::nullopt : std::optional(rows.whole(column));
}

/// Damage may have left any number, and callers count on from this one or negate it.
int countAt(const Database::Rows &rows, int column)
{
    constexpr qint64 most = 1'000'000'000;
    return static_cast<int>(std::clamp<qint64>(rows.whole(column), 0, most));
}

Entry entryAt(const Database::Rows &rows)
{
    const QByteArrayView kind = rows.bytes(1);
    if (kind.isEmpty())
        throw DamagedDatabase();
    return {rows.whole(0),
            Kind::fromText({kind.data(), static_cast<std::size_t>(kind.size())}),
            wholeOrNone(rows, 2),
            static_cast<Attempt::Outcome>(std::clamp(rows.number(3), 0, static_cast<int>(Attempt::Outcome::Lost))),
            rows.whole(4) != 0,
            rows.whole(5) != 0,
            rows.real(6),
            wholeOrNone(rows, 7),
            countAt(rows, 8),
            rows.number(9),
            rows.whole(10) != 0,
            rows.text(11)};
}

std::vector<AnyGame> legsIn(const Database &database, qint64 id, bool withPictures)
{
    std::vector<AnyGame> games;
    for (auto rows = database.select("SELECT legs.content, pictures.content, hash FROM legs LEFT JOIN pictures "
                                     "ON ? AND hash = picture WHERE game = ? ORDER BY leg",
                                     {withPictures, id});
         rows.next();) {
        if (!rows.isNull(1) && pictureHash(rows.text(1)) != rows.text(2))
            throw DamagedDatabase();
        games.push_back(gameOfLeg(rows.bytes(0), rows.bytes(1)));
    }
    return games;
}

void eraseDeleted(const Database &database)
{
    database.runScript("PRAGMA secure_delete = ON;"
                       "DELETE FROM legs WHERE game IN (SELECT id FROM games WHERE deleted);"
                       "DELETE FROM games WHERE deleted;"
                       "DELETE FROM pictures WHERE NOT EXISTS (SELECT 1 FROM legs WHERE picture = hash);");
}

} // namespace

GameLog::GameLog(const QString &folder, const HistoryFile::Listener &listener) : m_file(folder, listener) {}

std::vector<GameLog::Receipt> GameLog::add(std::span<const AnyGame> games) const
{
    std::vector<Receipt> receipts;
    m_file.write([&](const Database &database) {
        receipts.clear();
        for (const AnyGame &game : games) {
            const qint64 settled = settledRow(database, asGame(game));
            const qint64 id = settled != 0 ? settled : storeGame(database, game);
            receipts.push_back({id, database.whole("SELECT counts FROM games WHERE id = ?", {id}) != 0});
        }
    });
    return receipts;
}

std::vector<Kind> GameLog::kinds() const
{
    QStringList kinds;
    m_file.read([&](const Database &database) {
        kinds.clear();
        // It hops through the index from one kind to the next, where GROUP BY would read every game.
        for (auto rows = database.select(
                 "WITH RECURSIVE kinds(name) AS (SELECT min(kind) FROM games WHERE NOT deleted UNION ALL "
                 "SELECT (SELECT min(kind) FROM games WHERE NOT deleted AND kind > name) FROM kinds WHERE name "
                 "NOTNULL) "
                 "SELECT name FROM kinds WHERE name NOTNULL "
                 "ORDER BY (SELECT max(id) FROM games WHERE NOT deleted AND kind = name) DESC");
             rows.next();)
            kinds += rows.text(0);
        for (auto rows = database.select("SELECT kind FROM carried"); rows.next();)
            kinds += rows.text(0);
    });
    kinds.removeDuplicates();
    std::vector<Kind> typed;
    for (const QString &kind : kinds)
        typed.push_back(Kind::fromText(kind.toStdString()));
    return typed;
}

std::vector<Entry> GameLog::entries(const Filter &filter) const
{
    QByteArray sql = "SELECT id, kind, began, outcome, counts, assisted, seconds, moves, legs, day, on_time, note "
                     "FROM games WHERE NOT deleted";
    QVariantList values;
    const auto narrow = [&](const char *condition, const QVariant &value) {
        sql += condition;
        values += value;
    };
    if (filter.kind)
        narrow(" AND kind = ?", kindText(*filter.kind));
    if (filter.since != 0)
        narrow(" AND began >= ?", filter.since);
    if (filter.isDaily)
        narrow(" AND day > ?", 0);
    if (filter.latest > 0)
        narrow(" AND id > (SELECT max(id) FROM games) - ?", filter.latest);
    sql += " ORDER BY id";
    std::vector<Entry> entries;
    m_file.read([&](const Database &database) {
        entries.clear();
        if (values.isEmpty())
            entries.reserve(database.whole("SELECT count(*) FROM games"));
        for (auto rows = database.select(sql.constData(), values); rows.next();)
            entries.push_back(entryAt(rows));
    });
    return entries;
}

Summary GameLog::carried(const Kind &kind) const
{
    Summary summary;
    m_file.read([&](const Database &database) {
        if (auto rows = database.select("SELECT wins, seconds, moves FROM carried WHERE kind = ?", {kindText(kind)});
            rows.next()) {
            summary.wins = countAt(rows, 0);
            summary.best = rows.isNull(1) ? std::nullopt : std::optional(rows.real(1));
            summary.fewestMoves = rows.number(2);
        }
    });
    return summary;
}

std::vector<AnyGame> GameLog::legs(qint64 id, bool withPictures) const
{
    std::vector<AnyGame> games;
    m_file.read([&](const Database &database) { games = legsIn(database, id, withPictures); });
    return games;
}

GameLog::Batch GameLog::legsOf(std::span<const Entry> entries) const
{
    Batch batch;
    int tries = 0;
    m_file.read([&](const Database &database) {
        batch = {{}, ++tries > 1};
        for (const Entry &entry : entries)
            batch.legs.push_back(legsIn(database, entry.id, false));
    });
    return batch;
}

std::vector<AnyGame> GameLog::legsOfAttempt(const QString &key) const
{
    qint64 id = 0;
    m_file.read(
        [&](const Database &database) { id = database.whole("SELECT max(id) FROM games WHERE key = ?", {key}); });
    return legs(id, false);
}

std::vector<AnyGame> GameLog::bestLegs(const Kind &kind, const QString &butKey) const
{
    qint64 id = 0;
    m_file.read([&](const Database &database) {
        id = database.whole(
            "SELECT id FROM games WHERE NOT deleted AND kind = ? AND key <> ? AND outcome = 1 AND counts "
            "AND moves IS NOT NULL ORDER BY seconds LIMIT 1",
            {kindText(kind), butKey});
    });
    return legs(id, false);
}

void GameLog::setNote(qint64 id, const QString &note) const
{
    m_file.write([&](const Database &database) { database.run("UPDATE games SET note = ? WHERE id = ?", {note, id}); });
}

void GameLog::setDeleted(qint64 id, bool isDeleted) const
{
    m_file.write(
        [&](const Database &database) { database.run("UPDATE games SET deleted = ? WHERE id = ?", {isDeleted, id}); });
}

/// They leave the backup first, so that no salvage can bring them back.
void GameLog::purge() const
{
    QVariantList ids;
    m_file.read([&](const Database &database) {
        ids.clear();
        for (auto rows = database.select("SELECT id FROM games WHERE deleted"); rows.next();)
            ids += rows.whole(0);
    });
    m_file.amendBackup([&](const Database &backup) {
        backup.run("UPDATE games SET deleted = 0 WHERE deleted"); // They may have been brought back since.
        for (const QVariant &id : std::as_const(ids))
            backup.run("UPDATE games SET deleted = 1 WHERE id = ?", {id});
        eraseDeleted(backup);
    });
    m_file.write(eraseDeleted);
}

} // namespace clockslide::io
