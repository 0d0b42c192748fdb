#pragma once

#include "core/sliding/search/problem/problem.h"

namespace clockslide::sliding {

/// Solves a solvable problem line by line, as a person would: long, but certain and done in milliseconds.
/// The moves are cells of the puzzle's board.
Path solveConstructively(Problem problem);

/// Moves, in the problem's own cells, that put the top row in place. The board needs three rows or more,
/// and the blank's home below the top one.
Path constructTopRow(const Problem &problem);

/// Removes each move that the next one takes back. `blank` is where the blank starts.
Path withoutReversals(int blank, std::span<const int> moves);

/// The moves that take these back. `blank` is where the blank was before them.
Path backwards(int blank, Path moves);

} // namespace clockslide::sliding
