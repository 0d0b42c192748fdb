#pragma once

#include "core/sliding/size.h"

#include <functional>
#include <span>
#include <vector>

namespace clockslide::sliding {

/// What a tile costs, by its home and by the rows and columns that it is away from there.
using TileCost = std::function<int(int home, int rows, int columns)>;

/// Tiles near an edge mostly head inward. So the blank gains by going out, and must pay that back to return, and a beam
/// that ranks by the tiles alone gets stuck out there. This potential, by the blank's cell, cancels the mean gain of
/// each step. It is zero where the blank is now. `homes` are by cell.
std::vector<int> blankPotential(Size size, std::span<const std::uint8_t> homes, int blank, const TileCost &costOf);

} // namespace clockslide::sliding
