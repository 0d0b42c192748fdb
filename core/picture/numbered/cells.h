#pragma once

#include "core/picture/assignment.h"
#include "core/picture/digits/number_reader.h"

namespace clockslide::picture {

/// A numbered board as it was read, and how well it fits.
struct BoardReading {
    Finding finding;
    double evidence = 0;      ///< It grows with each cell that reads well, and falls with each that does not.
    bool isPlausible = false; ///< False for a keypad, a calendar, a sudoku and the like.
};

/// Where a cell's number stands, slanted as the board is there.
Place placeOfCell(const Corners &corners, sliding::Size size, const Lettering &lettering, int cell);

/// In natural logarithms of chances, and never so high that one cell could outvote all the others.
Costs costsOf(const std::vector<Guess> &cells);

/// Gives each cell a tile of its own. It leaves the corners and the lettering to the caller.
BoardReading judgeCells(sliding::Size size, const std::vector<Guess> &cells);

/// Reads a board whose corners are known, searching for where its numbers stand.
BoardReading readGrid(const NumberReader &reader, const Corners &corners, sliding::Size size);

} // namespace clockslide::picture
