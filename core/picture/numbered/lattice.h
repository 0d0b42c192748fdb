#pragma once

#include "core/picture/digits/number_reader.h"

#include <map>

namespace clockslide::picture {

/// Numbers of about one size that stand in rows and columns, by column and row. Those may be negative.
using Lattice = std::map<std::pair<int, int>, Spot>;

/// Each has three numbers or more. A timer that happens to be in line with a board is in its lattice too.
std::vector<Lattice> findLattices(const std::vector<Spot> &spots);

/// How many different numbers it has.
std::size_t varietyOf(const Lattice &lattice);

/// A sudoku, a table or a text has its numbers many times over, and so has a row of boards. Such a lattice is not grown
/// to its end.
bool repeatsItself(const Lattice &lattice);

/// The columns and rows that it spans.
cv::Rect extentOf(const Lattice &lattice);

/// Whether two numbers could be in the same type, seen from an angle.
bool areAlike(const Spot &one, const Spot &other);

} // namespace clockslide::picture
