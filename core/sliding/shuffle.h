#pragma once

#include "core/sliding/puzzle.h"
#include "core/support/random.h"

namespace clockslide::sliding {

// For the same seed, each gives the same board on every platform.

/// Any arrangement, each equally likely.
Board randomBoard(Size size, Random &random);

/// A board that can reach `target` and differs from it, each equally likely. It has the target's numbering.
Board shuffled(const Board &target, Random &random);

/// A board at most `distance` moves from `target`, and about as far as that allows. Where the board is too small
/// for such a distance, it is one of the far ones.
Board shuffledWithin(const Board &target, int distance, Random &random);

/// How far to shuffle for the grades 0 (easy) and 1 (medium). Nothing for 2 (hard), which is a full shuffle.
std::optional<int> distanceOfGrade(Size size, int grade);

} // namespace clockslide::sliding
