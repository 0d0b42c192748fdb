#pragma once

#include "core/sliding/search/pdb/pattern_database.h"
#include "core/sliding/search/problem/problem.h"

namespace clockslide::sliding {

/// A group of tiles, and the turn of the board that lays it on its table. Groups of one shape share a table.
struct Group {
    CellSet homes = 0;
    Symmetry turn;
    Pattern pattern;
};

CellSet turnedSet(Size size, CellSet cells, Symmetry turn);

/// Of the eight turns it takes the one with the least Pattern, so that like groups name the same table.
Group groupOf(Size size, CellSet homes, int blankHome);

/// Where a group's tiles stand, as its table sees them.
struct Placement {
    CellSet occupied;
    int order;
    int distance;
};

/// From scratch, which is slow.
Placement placementOf(const Group &group, const PatternDatabase &table, const Problem &problem);

/// Two ways to split the tiles into at most four groups. The groups are disjoint, so the sum over either
/// is an admissible heuristic.
using Partitions = std::array<std::vector<Group>, 2>;

/// Tables serve 5x5, and boards of 10 to 20 cells. Smaller ones are proved at once without.
bool hasTables(Size size);

/// The size must have at most PatternSpace::maxCells cells.
Partitions partitionsFor(Size size, int blankHome);

/// For up to 20 cells: groups of at most five tiles, whose tables are built in a blink and never stored.
Partitions smallPartitionsFor(Size size, int blankHome);

/// The tables that one target needs, each once.
std::vector<Pattern> patternsFor(Size size, int blankHome);

/// The tables that all targets of a size need, each once.
std::vector<Pattern> patternsFor(Size size);

/// The tables of all sizes, each once. Those that only a Catalogue has are not among them.
std::vector<Pattern> allPatterns();

} // namespace clockslide::sliding
