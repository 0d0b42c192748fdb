#pragma once

#include "core/io/text/board/grid.h"
#include "core/io/text/parser/remarks.h"
#include "core/sliding/board.h"

namespace clockslide::io::reader {

/// Lays a section out, and finds what its cells stand for: numbers, letters, and the blank in any of its spellings.
/// A flat list takes the `expected` size if it has that many cells. Throws Error with the cell at fault.
sliding::Board boardOf(const Section &section, std::optional<sliding::Size> expected, Remarks &remarks);

/// Nothing unless the numbers in the other cells count up from 0 or 1, with at most one passed over.
std::optional<sliding::Board> boardOfNumbers(sliding::Size size, std::vector<int> numbers, int blank);

} // namespace clockslide::io::reader
