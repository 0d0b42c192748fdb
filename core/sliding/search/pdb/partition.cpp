#include "core/sliding/search/pdb/partition.h"

#include <algorithm>
#include <cassert>
#include <map>

namespace clockslide::sliding {
namespace {

/// Four 2x3 blocks round the centre of a 5x5 board. The centre's tile joins the block that holds the blank.
std::vector<Group> pinwheel(int blankHome, bool mirrored)
{
    constexpr Size size{5, 5};
    constexpr CellSet block = 0b111U | (0b111U << 5U);
    constexpr int centre = 12;
    std::vector<Group> groups;
    for (const int turn : mirrored ? std::array{1, 2, 4, 7} : std::array{0, 3, 5, 6}) {
        CellSet homes = turnedSet(size, block, {turn});
        if ((homes & bitOf(blankHome)) != 0)
            homes ^= bitOf(blankHome) | bitOf(centre);
        groups.push_back(groupOf(size, homes, blankHome));
    }
    return groups;
}

/// Nearly equal runs of cells, by rows or by columns. They start away from the blank's home, so that on 4x4
/// the group of eight is always a whole half of the board.
std::vector<Group> bands(Size size, int blankHome, bool byColumns, int largest)
{
    const bool fromBottom = size.row(blankHome) < size.height / 2;
    const bool fromRight = size.column(blankHome) < size.width / 2;
    const Symmetry walk{(fromBottom ? 1 : 0) | (fromRight ? 2 : 0) | (byColumns ? 4 : 0)};
    std::vector<int> cells(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        cells[walk.apply(size, cell)] = cell;
    std::erase(cells, blankHome);

    const int tiles = size.cells() - 1;
    const int count = (tiles + largest - 1) / largest;
    std::vector<CellSet> sets(count);
    for (int i = 0; i < tiles; ++i)
        sets[i * count / tiles] |= bitOf(cells[i]);
    std::vector<Group> groups(count);
    std::ranges::transform(sets, groups.begin(), [&](CellSet homes) { return groupOf(size, homes, blankHome); });
    return groups;
}

void addOnce(std::vector<Pattern> &patterns, const Pattern &pattern)
{
    if (std::ranges::count(patterns, pattern) == 0)
        patterns.push_back(pattern);
}

} // namespace

CellSet turnedSet(Size size, CellSet cells, Symmetry turn)
{
    CellSet image = 0;
    for (; cells != 0; cells &= cells - 1)
        image |= bitOf(turn.apply(size, std::countr_zero(cells)));
    return image;
}

Group groupOf(Size size, CellSet homes, int blankHome)
{
    assert((homes & bitOf(blankHome)) == 0);
    Group best;
    for (int index = 0; index < Symmetry::count; ++index) {
        const Symmetry turn{index};
        const CellSet image = turnedSet(size, homes, turn);
        const CellSet region = blankRegion(turn.apply(size), image, turn.apply(size, blankHome));
        const Pattern pattern{turn.apply(size), image, std::countr_zero(region)};
        if (index == 0 || pattern < best.pattern)
            best = {homes, turn, pattern};
    }
    return best;
}

Placement placementOf(const Group &group, const PatternDatabase &table, const Problem &problem)
{
    const auto turned = [&](int cell) { return group.turn.apply(problem.size, cell); };
    std::map<int, int> homeByCell;
    for (int cell = 0; cell < problem.size.cells(); ++cell) {
        if ((group.homes & bitOf(problem.homes[cell])) != 0)
            homeByCell[turned(cell)] = turned(problem.homes[cell]);
    }
    CellSet occupied = 0;
    std::vector<int> tiles;
    for (const auto &[cell, home] : homeByCell) {
        occupied |= bitOf(cell);
        tiles.push_back(home);
    }
    const int order = PatternSpace::orderNumber(tiles);
    return {occupied, order, table.distance(occupied, order, turned(problem.blank))};
}

bool hasTables(Size size)
{
    return size == Size{5, 5} || (size.cells() >= 10 && size.cells() <= 20);
}

Partitions partitionsFor(Size size, int blankHome)
{
    assert(size.cells() <= PatternSpace::maxCells && blankHome >= 0 && blankHome < size.cells());
    if (size == Size{5, 5})
        return {pinwheel(blankHome, false), pinwheel(blankHome, true)};
    const int largest = size == Size{4, 4} ? 8 : size.cells() <= 15 ? 7 : 6;
    return {bands(size, blankHome, false, largest), bands(size, blankHome, true, largest)};
}

Partitions smallPartitionsFor(Size size, int blankHome)
{
    constexpr int largest = 5;
    assert(size.cells() <= 4 * largest + 1);
    return {bands(size, blankHome, false, largest), bands(size, blankHome, true, largest)};
}

std::vector<Pattern> patternsFor(Size size, int blankHome)
{
    std::vector<Pattern> patterns;
    for (const std::vector<Group> &groups : partitionsFor(size, blankHome)) {
        for (const Group &group : groups)
            addOnce(patterns, group.pattern);
    }
    return patterns;
}

std::vector<Pattern> patternsFor(Size size)
{
    std::vector<Pattern> patterns;
    for (int blankHome = 0; blankHome < size.cells(); ++blankHome) {
        for (const Pattern &pattern : patternsFor(size, blankHome))
            addOnce(patterns, pattern);
    }
    return patterns;
}

std::vector<Pattern> allPatterns()
{
    std::vector<Pattern> patterns;
    for (int width = Size::minSide; width <= Size::maxSide; ++width) {
        for (int height = Size::minSide; height <= Size::maxSide; ++height) {
            for (const Pattern &pattern :
                 hasTables({width, height}) ? patternsFor({width, height}) : std::vector<Pattern>())
                addOnce(patterns, pattern);
        }
    }
    return patterns;
}

} // namespace clockslide::sliding
