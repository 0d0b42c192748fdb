#pragma once

#include "core/game/game.h"
#include "core/io/files.h"
#include "core/io/text/puzzle_text.h"

#include <QJsonObject>

// Games as JSON. A game that is read has had every move replayed, so it is legal whatever the file held.

namespace clockslide::io {

using ClockGame = GameOf<clocks::Position>;
using SlidingGame = GameOf<sliding::Puzzle>;
using AnyGame = std::variant<ClockGame, SlidingGame>;

/// The part that both puzzles share.
inline Game &asGame(AnyGame &game)
{
    return std::visit([](Game &either) -> Game & { return either; }, game);
}

inline const Game &asGame(const AnyGame &game)
{
    return std::visit([](const Game &either) -> const Game & { return either; }, game);
}

/// As it is stored and exported. It is empty for `Kind()`.
inline QString kindText(const Kind &kind)
{
    return QString::fromStdString(kind.text());
}

inline constexpr QLatin1StringView savedGameSuffix{"clockslide"};

/// For a file that the user asked for, so it has any picture. The format is in the manual, under "Saved games".
QByteArray writeGame(const AnyGame &game);

/// Replays every move. Throws Error if the file is damaged, too large or from a newer release.
AnyGame readGame(const QByteArray &bytes);

const FileFormat &gameFormat();

/// A game's fields without the name of the format, for what is stored unasked. So a picture from a screenshot is left
/// out, unless the user has kept it. Reading throws Error.
QJsonObject gameObject(const AnyGame &game);
AnyGame gameIn(const QJsonObject &content);

/// Writes atomically. Throws Error, also rather than replace a saved game that is damaged or from a newer release.
void saveGame(const QString &path, const AnyGame &game);

/// A saved game, or a puzzle given as text. Throws Error.
std::variant<AnyGame, Reading> readFile(const QString &path, Wanted wanted);

AnyGame newGame(const AnyPuzzle &puzzle);

/// A game on that clock, with its picks played.
AnyGame gameUpTo(const clocks::Position &position);

} // namespace clockslide::io
