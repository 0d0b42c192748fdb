#include "core/io/history/schema.h"

#include "core/io/files.h"

namespace clockslide::io {
namespace {

constexpr int historyVersion = 1;
constexpr int applicationId = 0x436C536C; // "ClSl".

// The moves are apart from the games, so that a list of 100,000 reads only a few megabytes.
// The order fixes the page on which each table begins, which a salvage relies on when the first page is lost.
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

bool isBlankFile(const Database &database)
{
    return database.whole("SELECT count(*) FROM sqlite_master") == 0;
}

} // namespace

void refuseNewer(const Database &database)
{
    const qint64 version = database.whole("PRAGMA user_version");
    // This release's number under a stray higher byte is damage, as no release skips hundreds of versions.
    if (version > historyVersion && version % 256 != historyVersion &&
        database.whole("PRAGMA application_id") == applicationId)
        throw NewerFormat(Text::tr("The file is from a newer Clockslide (format version %1).").arg(version));
}

bool hasSchema(const Database &database)
{
    refuseNewer(database);
    if (isBlankFile(database))
        return false;
    if (database.whole("PRAGMA application_id") != applicationId ||
        database.whole("PRAGMA user_version") != historyVersion)
        throw DamagedDatabase();
    return true;
}

void makeSchema(const Database &database)
{
    database.run("BEGIN IMMEDIATE");
    if (isBlankFile(database)) // Another window may have been first.
        database.runScript(schema);
    database.run("COMMIT");
}

} // namespace clockslide::io
