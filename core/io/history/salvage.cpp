#include "core/io/history/salvage.h"

#include "core/io/history/game_rows.h"
#include "core/io/history/schema.h"

#include <QJsonDocument>

#include <map>

namespace clockslide::io {
namespace {

using Row = DamagedHistory::Row;

struct StoredColumn {
    const char *name;
    QMetaType::Type type;
    bool mayBeNull = false;
};

struct StoredTable {
    const char *name;
    std::vector<StoredColumn> columns;

    QStringList names() const
    {
        QStringList all;
        std::ranges::transform(columns, std::back_inserter(all), &StoredColumn::name);
        return all;
    }

    QByteArray selection() const { return "SELECT " + names().join(u',').toUtf8() + " FROM " + name; }
};

constexpr auto wholeType = QMetaType::LongLong;
constexpr auto textType = QMetaType::QString;

const StoredTable gamesTable{"games",
                             {{"id", wholeType},
                              {"outcome", wholeType},
                              {"note", textType},
                              {"deleted", wholeType},
                              {"kind", textType},
                              {"seconds", QMetaType::Double},
                              {"key", textType},
                              {"began", wholeType, true},
                              {"counts", wholeType},
                              {"assisted", wholeType},
                              {"moves", wholeType, true},
                              {"legs", wholeType},
                              {"day", wholeType, true},
                              {"on_time", wholeType}}};
enum GameColumn { IdColumn, OutcomeColumn, NoteColumn, DeletedColumn, KindColumn, SecondsColumn };

const StoredTable legsTable{
    "legs", {{"game", wholeType}, {"leg", wholeType}, {"content", textType}, {"picture", textType, true}}};
const StoredTable picturesTable{"pictures", {{"hash", textType}, {"content", textType}}};
const StoredTable carriedTable{
    "carried", {{"kind", textType}, {"wins", wholeType}, {"seconds", QMetaType::Double, true}, {"moves", wholeType}}};
const StoredTable doneTable{"done", {{"task", textType}}};

bool isComplete(const Row &row)
{
    return std::ranges::count(row, std::optional<QVariant>()) == 0;
}

/// A value of the wrong type counts as lost.
bool readTable(const DamagedHistory &source, const StoredTable &table, const std::function<void(Row)> &take)
{
    return source.read(table.name, table.names(), [&](Row row) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            const StoredColumn &column = table.columns[index];
            if (row[index] && (row[index]->isValid() ? row[index]->typeId() != column.type : !column.mayBeNull))
                row[index].reset();
        }
        take(std::move(row));
    });
}

/// A lost value becomes null, 0 or empty.
void insertRow(const Database &database, const char *verb, const StoredTable &table, const Row &row)
{
    QVariantList values;
    for (std::size_t index = 0; index < row.size(); ++index) {
        const StoredColumn &column = table.columns[index];
        values += row[index].value_or(column.mayBeNull ? QVariant() : QVariant(QMetaType(column.type)));
    }
    const QByteArray sql = verb + QByteArray(" INTO ") + table.name + '(' + table.names().join(u',').toUtf8() +
                           ") VALUES(?" + QByteArray(",?").repeated(values.size() - 1) + ')';
    database.run(sql.constData(), values);
}

std::optional<AnyGame> playableLeg(const QVariant &content)
{
    try {
        return gameOfLeg(content.toByteArray());
    } catch (const DamagedDatabase &) {
        return std::nullopt;
    }
}

/// What the new file has already stays, so the newer source must come first.
void carryAllButGames(const DamagedHistory &source, const Database &fresh)
{
    readTable(source, picturesTable, [&](const Row &row) {
        if (const QString hash = pictureHash(row[1].value_or(QVariant()).toString());
            row[1] && row[0].value_or(hash) == hash)
            insertRow(fresh, "INSERT OR IGNORE", picturesTable, {hash, row[1]});
    });
    readTable(source, legsTable, [&](const Row &row) {
        if (!row[0] || !row[2])
            return;
        if (row[1] && fresh.whole("SELECT 1 FROM legs WHERE game = ? AND leg = ?", {*row[0], *row[1]}) != 0) {
            if (row[3] && row[3]->isValid())
                fresh.run("UPDATE legs SET picture = ? WHERE game = ? AND leg = ? AND picture IS NULL",
                          {*row[3], *row[0], *row[1]});
        } else if (const std::optional<AnyGame> game = playableLeg(*row[2])) {
            insertRow(fresh, "INSERT OR IGNORE", legsTable,
                      {row[0], asGame(*game).attempt().challenge.leg, row[2], row[3]});
        }
    });
    for (const StoredTable *table : {&carriedTable, &doneTable}) {
        readTable(source, *table, [&](const Row &row) {
            if (isComplete(row))
                insertRow(fresh, "INSERT OR IGNORE", *table, row);
        });
    }
}

void fillGaps(Row &row, const Row &from)
{
    row.resize(gamesTable.columns.size());
    for (std::size_t index = 0; index < from.size(); ++index) {
        if (!row[index])
            row[index] = from[index];
    }
}

/// Stores the row that the game's latest leg gives, and returns it. It is empty if no leg is left.
Row rowFromLegs(const Database &fresh, qint64 id)
{
    Row row;
    if (auto legs = fresh.select("SELECT content FROM legs WHERE game = ? ORDER BY leg DESC", {id}); legs.next())
        storeRow(fresh, id, gameOfLeg(legs.bytes(0)));
    if (auto rows = fresh.select((gamesTable.selection() + " WHERE id = ?").constData(), {id}); rows.next()) {
        for (int column = 0; column < std::ssize(gamesTable.columns); ++column)
            row.emplace_back(rows.value(column));
    }
    return row;
}

/// One game's rows in the damaged file and in the backup. Either may be empty.
struct Remains {
    Row latest;
    Row backedUp;
};

void carryGame(const Database &fresh, qint64 id, const Remains &remains)
{
    Row row = remains.latest;
    // A game that was unfinished at the backup may have been won since, which only its legs would tell.
    const bool wasOver = !remains.backedUp.empty() && remains.backedUp[OutcomeColumn] != QVariant(0);
    fillGaps(row, remains.backedUp.empty() || wasOver
                      ? remains.backedUp
                      : Row{id, std::nullopt, remains.backedUp[NoteColumn], remains.backedUp[DeletedColumn]});
    if (!isComplete(row))
        fillGaps(row, rowFromLegs(fresh, id));
    fillGaps(row, remains.backedUp);
    if (row[KindColumn] && row[SecondsColumn] && row[KindColumn] != QVariant(""))
        insertRow(fresh, "REPLACE", gamesTable, row);
}

void carryGames(const DamagedHistory &damaged, const DamagedHistory &backup, const Database &fresh)
{
    std::map<qint64, Remains> games;
    bool hasOddRow = false;
    const bool isWhole = readTable(damaged, gamesTable, [&](const Row &row) {
        hasOddRow |= !isComplete(row);
        if (row[IdColumn])
            fillGaps(games[row[IdColumn]->toLongLong()].latest, row);
    });
    // A game that a sound table lacks was deleted, whatever else is left of it.
    if (!isWhole || hasOddRow) {
        readTable(backup, gamesTable, [&](const Row &row) {
            if (row[IdColumn])
                fillGaps(games[row[IdColumn]->toLongLong()].backedUp, row);
        });
        for (auto rows = fresh.select("SELECT DISTINCT game FROM legs"); rows.next();)
            games.try_emplace(rows.whole(0));
    }
    for (const qint64 id : damaged.deletedGames()) {
        if (games.contains(id))
            fillGaps(games[id].latest, {id, std::nullopt, std::nullopt, 1});
    }
    for (const auto &[id, remains] : games)
        carryGame(fresh, id, remains);
}

} // namespace

Salvaged salvage(const DamagedHistory &damaged, const DamagedHistory &backup, const Database &fresh)
{
    makeSchema(fresh);
    fresh.run("BEGIN");
    carryAllButGames(damaged, fresh);
    carryAllButGames(backup, fresh);
    carryGames(damaged, backup, fresh);
    // The records of release 1.0 must not be taken over a second time.
    fresh.runScript("INSERT OR IGNORE INTO done SELECT 'records' FROM games WHERE id < 0;"
                    "INSERT OR IGNORE INTO done SELECT 'records' FROM carried;"
                    "DELETE FROM legs WHERE game NOT IN (SELECT id FROM games);"
                    "DELETE FROM pictures WHERE NOT EXISTS (SELECT 1 FROM legs WHERE picture = hash);"
                    "COMMIT");
    return {static_cast<int>(fresh.whole("SELECT count(*) FROM games WHERE NOT deleted")),
            static_cast<int>(fresh.whole("SELECT count(*) FROM games WHERE NOT deleted AND moves NOTNULL AND "
                                         "(SELECT count(*) FROM legs WHERE game = id) < max(1, games.legs)"))};
}

void checkSound(const Database &database)
{
    if (auto verdict = database.select("PRAGMA integrity_check(1)"); !verdict.next() || verdict.text(0) != u"ok")
        throw DamagedDatabase();
    for (const StoredTable *table : {&gamesTable, &legsTable, &picturesTable, &carriedTable, &doneTable})
        database.run(table->selection().constData());
    // SQLite keeps no checksums, so it does not notice a change inside a long text.
    for (auto rows = database.select("SELECT content FROM legs"); rows.next();) {
        if (!QJsonDocument::fromJson(rows.bytes(0).toByteArray()).isObject())
            throw DamagedDatabase();
    }
    for (auto rows = database.select("SELECT hash, content FROM pictures"); rows.next();) {
        if (pictureHash(rows.text(1)) != rows.text(0))
            throw DamagedDatabase();
    }
}

} // namespace clockslide::io
