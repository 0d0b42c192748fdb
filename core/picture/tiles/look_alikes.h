#pragma once

#include "core/sliding/puzzle.h"

namespace clockslide::picture {

/// The puzzle in which each cell's piece has the given home, and the blank's piece is the missing one. Its tiles are
/// numbered by their homes. Cells with the same number in `looks` hold pieces that look the same, and those share out
/// their homes so that the puzzle is solvable, with the least way to go. No other piece is moved for parity's sake.
sliding::Puzzle puzzleOfHomes(sliding::Size size, std::vector<int> homeOf, int blank, const std::vector<int> &looks);

/// Sorts pictures into those that nobody could tell apart, and gives for each the first of its kind. Each picture is
/// the colours of the same few squares.
std::vector<int> looksOf(const std::vector<std::vector<float>> &swatches);

} // namespace clockslide::picture
