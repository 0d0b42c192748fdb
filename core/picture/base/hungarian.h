#pragma once

#include <vector>

namespace clockslide::picture {

/// A square table: what it costs to say that a cell holds a tile.
using CostMatrix = std::vector<std::vector<float>>;

/// The cheapest way to give each cell a tile of its own, by the Hungarian method (Kuhn, 1955). It gives each cell's
/// tile.
std::vector<int> cheapestAssignment(const CostMatrix &costs);

/// For each cell, how much more the cheapest assignment costs that gives it another tile.
std::vector<float> marginsOf(const CostMatrix &costs, const std::vector<int> &cheapest);

} // namespace clockslide::picture
