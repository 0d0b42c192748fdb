#pragma once

#include "core/io/history/database.h"
#include "core/io/storage/saved_game.h"

namespace clockslide::io {

// How a game becomes rows of the history's tables, and back. Everything here throws Error.

/// The row of a game that needs no storing: it is there already, or its attempt has been finished since. Otherwise 0.
qint64 settledRow(const Database &database, const Game &game);

/// Makes or renews the row of `games` that a try has, from its latest leg.
void storeRow(const Database &database, qint64 id, const AnyGame &leg);

/// Stores the row, the leg and its picture, and returns the row's id.
qint64 storeGame(const Database &database, const AnyGame &whole);

/// The key of a picture's row.
QString pictureHash(const QString &content);

/// A game from the content of its rows. `picture` may be empty. Throws DamagedDatabase if they hold no game.
AnyGame gameOfLeg(QByteArrayView content, QByteArrayView picture = {});

} // namespace clockslide::io
