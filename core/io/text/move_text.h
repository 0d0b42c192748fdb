#pragma once

#include "core/clock/clock.h"
#include "core/sliding/puzzle.h"
#include "core/support/budget.h"

#include <QString>

// Writes moves in each notation, and checks an answer by replaying it. An answer is called right only if it wins.

namespace clockslide::io {

enum class Notation {
    Blank,   ///< Letters for where the blank goes.
    Tile,    ///< Letters for where the tile goes.
    Numbers, ///< The tiles that move.
    Runs,    ///< Letters for where the tiles go, with a count after a straight run: `R2D3`, as slidysim writes it.
};

/// A count such as `R999999999` would otherwise take all memory.
inline constexpr int maxCheckedMoves = 1'000'000;

QChar letterOf(sliding::Direction direction);

/// The moves must be legal.
QString movesText(sliding::Board board, std::span<const int> moves, Notation notation);

/// Each board from the first to the last, with an empty line after each. The moves must be legal.
QString boardsText(sliding::Board board, std::span<const int> moves);

/// What came of replaying somebody's answer.
struct Check {
    bool isRight = false;
    std::vector<int> legalMoves; ///< Up to the first bad one.
    int badStep = 0;             ///< From 1; 0 if every move is legal.
    QString message;
    bool isStopped = false; ///< The answer is `None`, and the search that would tell was stopped.
};

/// The verdict on the answer `None`.
Check checkOfNone(bool isSolvable);

// Both take `None` too. They throw Error for an answer that cannot be read, which is not the same as a wrong one.

/// Takes directions as letters or words, with counts such as `R3`, or tile numbers.
Check checkMoves(const sliding::Puzzle &puzzle, const QString &text, Notation notation);

/// Takes places counted from `base`, each perhaps with its value.
Check checkOrder(const clocks::Clock &clock, const QString &text, int base, const Budget &budget = {});

} // namespace clockslide::io
