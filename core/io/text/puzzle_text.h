#pragma once

#include "core/clock/clock.h"
#include "core/sliding/puzzle.h"

#include <QStringList>

#include <variant>

namespace clockslide::io {

// The readers take every form in the manual's "Puzzles as text", and throw Error on anything else.

using AnyPuzzle = std::variant<clocks::Clock, sliding::Puzzle>;

/// Which puzzle to look for. The last two take either, and name the one for text that could be both.
enum class Wanted { Clock, Board, ClockFirst, BoardFirst };

/// A puzzle, and how surely it was read.
struct Reading {
    AnyPuzzle puzzle;
    bool hasTarget = false;  ///< The text gave a second board.
    QStringList doubts = {}; ///< What was left out or guessed, in whole sentences. Show them to the user.
    QStringList notes =
        {}; ///< The same, where the reason is plain: a title, a comment, a count, a letter for the blank.
};

/// Every number of the text is in the puzzle, gives its size, or is in the doubts or the notes. A `target` given apart
/// is a board or a preset's name, and then the text may hold no other.
Reading readText(const QString &text, Wanted wanted, const std::optional<QString> &target = std::nullopt);

// These three leave out the doubts.

clocks::Clock readClock(const QString &text);

/// A start, and perhaps a target; without one, the standard target.
sliding::Puzzle readPuzzle(const QString &text, const std::optional<QString> &target = std::nullopt);

/// Text that could be either puzzle is a board if `preferBoard`.
AnyPuzzle readAnyPuzzle(const QString &text, bool preferBoard);

/// False for empty lines, titles and table rules.
bool holdsCells(const QString &text);

/// One line, which is also the batch form.
QString clockLine(const clocks::Clock &clock);
QString puzzleLine(const sliding::Puzzle &puzzle);

/// Aligned rows, each ending its line.
QString gridText(const std::vector<int> &numbers, int width);

/// The same, in the numbers that the game prints. The blank is 0, or `_` where a tile is.
QString gridText(const sliding::Board &board);

/// The start and the target as two grids.
QString puzzleGrids(const sliding::Puzzle &puzzle);

} // namespace clockslide::io
