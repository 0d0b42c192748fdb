#pragma once

#include <vector>

namespace clockslide::picture {

/// A square table: what it costs to say that a cell holds a tile.
using CostMatrix = std::vector<std::vector<float>>;

/// Solves the assignment problem by the Hungarian algorithm (Kuhn, 1955), in cubic time. It gives each cell's tile,
/// each tile once, at the least total cost. The costs must be finite.
std::vector<int> cheapestAssignment(const CostMatrix &costs);

/// For each cell, how much more the cheapest assignment costs that gives it another tile.
std::vector<float> marginsOf(const CostMatrix &costs, const std::vector<int> &cheapest);

} // namespace clockslide::picture
