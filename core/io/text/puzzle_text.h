#pragma once

#include "core/io/text/parser/reading.h"

namespace clockslide::io {

// The readers take every form in the manual's "Puzzles as text", and throw Error on anything else.
// What the writers give, the readers take. To add a form, see lexer/forms.h; for the stages, parser/source.h.

/// Which puzzle to look for. The last two take either, and name the one for text that could be both.
enum class Wanted { Clock, Board, ClockFirst, BoardFirst };

/// Every number of the text is in the puzzle, gives its size, or is in the doubts or the notes. A `target` given apart
/// is a board or a preset's name, and then the text may hold no other. Code and words that could make another puzzle
/// of the numbers are understood, or refused.
Reading readText(const QString &text, Wanted wanted, const std::optional<QString> &target = std::nullopt);

/// Throws Error if the reading has any, and otherwise gives it back.
Reading refuseDoubts(Reading reading);

// These two refuse a reading with doubts.

clocks::Clock readClock(const QString &text);

/// A start, and perhaps a target; without one, the standard target.
sliding::Puzzle readPuzzle(const QString &text, const std::optional<QString> &target = std::nullopt);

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
