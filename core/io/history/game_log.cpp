#include "core/io/history/game_log.h"

#include "core/io/days.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace clockslide::io {
namespace {

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// The game as far as the player has played it, with no solution and no undone moves.
AnyGame ownPart(AnyGame whole)
{
    Game &game = asGame(whole);
    History history = game.history();
    history.cursor = std::min(history.cursor, static_cast<int>(game.attempt().moveMs.size()));
    history.steps.resize(history.cursor);
    game.attempt().moveMs.resize(history.cursor);
    game.restore(history);
    game.show(Showing::Nothing);
    return whole;
}

/// Many games share one picture, which is stored once.
void storeLeg(const Database &database, qint64 id, const AnyGame &game)
{
    QJsonObject content = gameObject(game);
    QVariant hash;
    if (content.contains("picture")) {
        const QString picture = jsonText(content.take("picture").toObject());
        hash = QString::fromLatin1(QCryptographicHash::hash(picture.toUtf8(), QCryptographicHash::Sha256).toHex());
        database.run("INSERT OR IGNORE INTO pictures VALUES(?, ?)", {hash, picture});
    }
    database.run("INSERT OR REPLACE INTO legs VALUES(?, ?, ?, ?)",
                 {id, asGame(game).attempt().challenge.leg, jsonText(content), hash});
}

/// The row of a game that needs no storing: it is there already, or its attempt has been finished since.
qint64 settledRow(const Database &database, const Game &game)
{
    const Attempt &attempt = game.attempt();
    return database.whole(
        "SELECT id FROM games WHERE key = ?1 AND outcome <> 0 AND "
        "(?2 = 0 OR (outcome = ?2 AND seconds = ?3))",
        {QString::fromStdString(attempt.key), static_cast<int>(attempt.outcome), game.tally().seconds});
}

void storeRow(const Database &database, qint64 id, const AnyGame &leg)
{
    const Game &game = asGame(leg);
    const Attempt &attempt = game.attempt();
    const Challenge &challenge = attempt.challenge;
    const QString key = QString::fromStdString(attempt.key);
    const QString kind = kindOf(leg);
    const QVariant day = challenge.mode == Challenge::Mode::Daily ? challenge.day : QVariant();
    // A game that an older release left waiting does not say when it ended.
    const bool isOnTime =
        day == dayNumber(QDateTime::fromMSecsSinceEpoch(attempt.ended != 0 ? attempt.ended : attempt.began).date());
    const bool wasSeen = database.whole("SELECT 1 FROM games INDEXED BY games_by_day "
                                        "WHERE day = ? AND kind = ? AND id < ? AND NOT deleted",
                                        {day, kind, id}) != 0;
    // A saved game can be opened again after its end.
    const bool hasEnded = database.whole("SELECT 1 FROM games WHERE key = ? AND outcome <> 0", {key}) != 0;
    const bool counts = !game.tally().category.empty() && !game.tally().isAssisted && !wasSeen && !hasEnded;
    database.run(
        "INSERT INTO games(id, key, kind, began, day, on_time, outcome, counts, assisted, seconds, moves, legs) "
        "VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT(id) DO UPDATE SET on_time = ?6, "
        "outcome = ?7, counts = ?8, assisted = ?9, seconds = ?10, moves = ?11, legs = ?12, deleted = 0",
        {id, key, kind, qint64{attempt.began}, day, isOnTime, static_cast<int>(attempt.outcome), counts,
         game.tally().isAssisted, game.tally().seconds, challenge.movesBefore + game.moveCount(),
         challenge.leg + (game.isWon() ? 1 : 0)});
}

qint64 storeGame(const Database &database, const AnyGame &whole)
{
    const AnyGame own = ownPart(whole);
    // As with AUTOINCREMENT, a new game never gets the number of a deleted one.
    const qint64 id = database.whole("SELECT coalesce((SELECT id FROM games WHERE key = ? AND outcome = 0), "
                                     "1 + max(0, (SELECT coalesce(max(id), 0) FROM games), "
                                     "(SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games')))",
                                     {QString::fromStdString(asGame(own).attempt().key)});
    storeRow(database, id, own);
    storeLeg(database, id, own);
    return id;
}

std::optional<qint64> wholeOrNone(const Database::Rows &rows, int column)
{
    return rows.isNull(column) ? std::nullopt : std::optional(rows.whole(column));
}

/// Most entries are of the kind before them, and share its text.
Entry entryAt(const Database::Rows &rows, const QString &kindBefore)
{
    const QByteArrayView kind = rows.bytes(1);
    return {rows.whole(0),
            kindBefore == QLatin1StringView(kind.data(), kind.size()) ? kindBefore : rows.text(1),
            wholeOrNone(rows, 2),
            static_cast<Attempt::Outcome>(std::clamp(rows.number(3), 0, static_cast<int>(Attempt::Outcome::Lost))),
            rows.whole(4) != 0,
            rows.whole(5) != 0,
            rows.real(6),
            wholeOrNone(rows, 7),
            rows.number(8),
            rows.number(9),
            rows.whole(10) != 0,
            rows.text(11)};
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

QStringList GameLog::kinds() const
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
    return kinds;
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
    if (!filter.kind.isEmpty())
        narrow(" AND kind = ?", filter.kind);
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
            entries.push_back(entryAt(rows, entries.empty() ? QString() : entries.back().kind));
    });
    return entries;
}

Summary GameLog::carried(const QString &kind) const
{
    Summary summary;
    m_file.read([&](const Database &database) {
        if (auto rows = database.select("SELECT wins, seconds, moves FROM carried WHERE kind = ?", {kind});
            rows.next()) {
            summary.wins = rows.number(0);
            summary.best = rows.isNull(1) ? std::nullopt : std::optional(rows.real(1));
            summary.fewestMoves = rows.number(2);
        }
    });
    return summary;
}

std::vector<AnyGame> GameLog::legs(qint64 id, bool withPictures) const
{
    std::vector<AnyGame> games;
    m_file.read([&](const Database &database) {
        games.clear();
        for (auto rows = database.select("SELECT legs.content, pictures.content FROM legs LEFT JOIN pictures "
                                         "ON ? AND hash = picture WHERE game = ? ORDER BY leg",
                                         {withPictures, id});
             rows.next();) {
            QJsonObject content = QJsonDocument::fromJson(rows.bytes(0).toByteArray()).object();
            if (!rows.isNull(1))
                content["picture"] = QJsonDocument::fromJson(rows.bytes(1).toByteArray()).object();
            games.push_back(gameIn(content));
        }
    });
    return games;
}

std::vector<AnyGame> GameLog::legsOfAttempt(const QString &key) const
{
    qint64 id = 0;
    m_file.read(
        [&](const Database &database) { id = database.whole("SELECT max(id) FROM games WHERE key = ?", {key}); });
    return legs(id, false);
}

std::vector<AnyGame> GameLog::bestLegs(const QString &kind, const QString &butKey) const
{
    qint64 id = 0;
    m_file.read([&](const Database &database) {
        id = database.whole(
            "SELECT id FROM games WHERE NOT deleted AND kind = ? AND key <> ? AND outcome = 1 AND counts "
            "AND moves IS NOT NULL ORDER BY seconds LIMIT 1",
            {kind, butKey});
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

void GameLog::purge() const
{
    m_file.write([](const Database &database) {
        database.runScript("DELETE FROM legs WHERE game IN (SELECT id FROM games WHERE deleted);"
                           "DELETE FROM games WHERE deleted;"
                           "DELETE FROM pictures WHERE NOT EXISTS (SELECT 1 FROM legs WHERE picture = hash);");
    });
}

} // namespace clockslide::io
