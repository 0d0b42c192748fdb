#include "core/picture/tiles/look_alikes.h"

#include "core/picture/base/hungarian.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>

namespace clockslide::picture {
namespace {

sliding::Puzzle numberedByHomes(sliding::Size size, const std::vector<int> &homeOf, int blank)
{
    const auto tileOf = [hole = homeOf[blank]](int home) { return home == hole ? 0 : home < hole ? home + 1 : home; };
    std::vector<int> tiles(size.cells());
    std::vector<int> target(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell) {
        tiles[cell] = tileOf(homeOf[cell]);
        target[cell] = tileOf(cell);
    }
    return {sliding::Board::fromTiles(size, tiles).value(), sliding::Board::fromTiles(size, target).value()};
}

/// The limits allow for rounding. Any wider, and two pieces of a clear sky would count as one, which a game does not.
bool lookTheSame(const std::vector<float> &one, const std::vector<float> &other)
{
    float total = 0;
    for (std::size_t i = 0; i < one.size(); ++i) {
        const float difference = std::abs(one[i] - other[i]);
        if (difference > 4)
            return false;
        total += difference;
    }
    return total < 0.7F * static_cast<float>(one.size());
}

} // namespace

sliding::Puzzle puzzleOfHomes(sliding::Size size, std::vector<int> homeOf, int blank, const std::vector<int> &looks)
{
    const int cells = size.cells();
    assert(std::ssize(homeOf) == cells && std::ssize(looks) == cells);
    const auto mayTrade = [&](int one, int other) {
        return one != blank && other != blank && looks[one] == looks[other];
    };
    CostMatrix ways(cells, std::vector<float>(cells, 1e4F));
    for (int cell = 0; cell < cells; ++cell) {
        for (int other = 0; other < cells; ++other) {
            if (cell == other || mayTrade(cell, other))
                ways[cell][homeOf[other]] = static_cast<float>(size.distance(cell, homeOf[other]));
        }
    }
    homeOf = cheapestAssignment(ways);
    if (numberedByHomes(size, homeOf, blank).parity().solvable())
        return numberedByHomes(size, homeOf, blank);
    // Any exchange turns the parity, so the one that adds least is taken.
    std::optional<std::tuple<float, int, int>> cheapest;
    for (int one = 0; one < cells; ++one) {
        for (int other = 0; other < one; ++other) {
            const std::tuple trade{ways[one][homeOf[other]] + ways[other][homeOf[one]] - ways[one][homeOf[one]] -
                                       ways[other][homeOf[other]],
                                   one, other};
            if (mayTrade(one, other) && (!cheapest || trade < *cheapest))
                cheapest = trade;
        }
    }
    if (cheapest)
        std::swap(homeOf[std::get<1>(*cheapest)], homeOf[std::get<2>(*cheapest)]);
    return numberedByHomes(size, homeOf, blank);
}

std::vector<int> looksOf(const std::vector<std::vector<float>> &swatches)
{
    std::vector<int> looks;
    for (const std::vector<float> &swatch : swatches) {
        int first = 0;
        while (first < std::ssize(looks) && (looks[first] != first || !lookTheSame(swatches[first], swatch)))
            ++first;
        looks.push_back(first);
    }
    return looks;
}

} // namespace clockslide::picture
