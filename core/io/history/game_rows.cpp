#include "core/io/history/game_rows.h"

#include "core/io/days.h"
#include "core/io/history/kinds.h"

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
        hash = pictureHash(picture);
        database.run("INSERT OR IGNORE INTO pictures VALUES(?, ?)", {hash, picture});
    }
    database.run("INSERT OR REPLACE INTO legs VALUES(?, ?, ?, ?)",
                 {id, asGame(game).attempt().challenge.leg, jsonText(content), hash});
}

} // namespace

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
    const QString kind = kindText(kindOf(leg));
    const QVariant day = challenge.rules().isOfADay ? challenge.day : QVariant();
    // A game that an older release left waiting does not say when it ended.
    const bool isOnTime =
        day == dayNumber(QDateTime::fromMSecsSinceEpoch(attempt.ended != 0 ? attempt.ended : attempt.began).date());
    const bool wasSeen = database.whole("SELECT 1 FROM games INDEXED BY games_by_day "
                                        "WHERE day = ? AND kind = ? AND id < ? AND NOT deleted",
                                        {day, kind, id}) != 0;
    // A saved game can be opened again after its end.
    const bool hasEnded = database.whole("SELECT 1 FROM games WHERE key = ? AND outcome <> 0", {key}) != 0;
    const bool counts = game.tally().isRanked() && !wasSeen && !hasEnded;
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
    // As with AUTOINCREMENT, a new game never gets the number of a deleted one. Damage may have left a last number that
    // is none, or has no next. Counting on from that would put this game in the place of another.
    const qint64 id = database.whole("SELECT coalesce((SELECT id FROM games WHERE key = ? AND outcome = 0), "
                                     "1 + max(0, (SELECT coalesce(max(id), 0) FROM games WHERE id < 1 << 62), "
                                     "(SELECT coalesce(max(seq), 0) FROM sqlite_sequence "
                                     "WHERE name = 'games' AND seq < 1 << 62)))",
                                     {QString::fromStdString(asGame(own).attempt().key)});
    storeRow(database, id, own);
    storeLeg(database, id, own);
    return id;
}

QString pictureHash(const QString &content)
{
    return QString::fromLatin1(QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256).toHex());
}

AnyGame gameOfLeg(QByteArrayView content, QByteArrayView picture)
{
    QJsonObject object = QJsonDocument::fromJson(content.toByteArray()).object();
    if (!picture.isEmpty())
        object["picture"] = QJsonDocument::fromJson(picture.toByteArray()).object();
    try {
        return gameIn(object);
    } catch (const Error &error) {
        throw DamagedDatabase(error.message());
    }
}

} // namespace clockslide::io
