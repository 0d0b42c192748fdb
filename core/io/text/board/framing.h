#pragma once

#include "core/io/text/board/pairs.h"

namespace clockslide::io::reader {

/// Finds the boards in rows that may also hold a size, a count, headings, or a numbering of the rows or columns.
/// It leaves out as little as it can, and never what could be a part of a larger board. Throws Error.
Boards boardsWithin(const Section &section, std::optional<sliding::Size> expected);

/// Whether the numbers could be one more row of the board: all new to it, and none too large.
bool couldExtend(const sliding::Board &board, const std::vector<int> &numbers);

/// Whether the numbers give the size: the side, the cells or the tiles, or the two sides in either order.
bool givesSize(sliding::Size size, const std::vector<int> &numbers);

} // namespace clockslide::io::reader
