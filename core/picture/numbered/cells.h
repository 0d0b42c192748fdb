#pragma once

#include "core/picture/base/hungarian.h"
#include "core/picture/digits/number_reader.h"

// Reads the cells of a board whose place is known. Each reading is a whole board with every tile once, however little
// was seen, so it is its doubts that say how far to trust it.

namespace clockslide::picture {

/// A numbered board as it was read, and how well it fits.
struct BoardReading {
    Finding finding;
    double evidence = 0;              ///< It grows with each cell that reads well, and falls with each that does not.
    bool isPlausible = false;         ///< Enough of it is read, and it is nothing else.
    bool isSomethingElse = false;     ///< Such as a keypad, a calendar or a sudoku.
    std::vector<int> plainCells = {}; ///< Those that plainly show their numbers.
};

/// Some games deal the numbers up to the count of cells, and leave one out. Fewer numbers could be any that are near.
inline int highestNumber(int cells)
{
    return cells >= 9 ? cells : cells - 1;
}

/// How high a board's digits are, in pixels.
double digitHeightOf(const Finding &board);

/// Where a cell's number stands, slanted as the board is there.
Place placeOfCell(const Corners &corners, sliding::Size size, const Lettering &lettering, int cell);

/// In natural logarithms of chances, and never so high that one cell could outvote all the others.
CostMatrix costsOf(const std::vector<Guess> &cells, sliding::Numbering numbering);

/// Gives each cell a tile of its own.
BoardReading judgeCells(const std::vector<Guess> &cells, const Corners &corners, sliding::Size size,
                        const Lettering &lettering);

/// Reads a board whose corners and lettering are known.
BoardReading readCells(const NumberReader &reader, const Corners &corners, sliding::Size size,
                       const Lettering &lettering);

/// Reads a board whose corners are known, searching for where its numbers stand.
BoardReading readGrid(const NumberReader &reader, const Corners &corners, sliding::Size size);

} // namespace clockslide::picture
