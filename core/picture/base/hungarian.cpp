#include "core/picture/base/hungarian.h"

#include <algorithm>
#include <cassert>
#include <limits>

namespace clockslide::picture {

std::vector<int> cheapestAssignment(const CostMatrix &costs)
{
    assert(std::ranges::all_of(costs, [&](const auto &row) { return row.size() == costs.size(); }));
    const int count = static_cast<int>(costs.size());
    constexpr double unreached = std::numeric_limits<double>::infinity();
    std::vector<int> tileOf(count, -1);
    std::vector<int> cellOf(count, -1);
    std::vector<double> price(count);
    // Each new cell gets a tile by the cheapest chain of cells that pass theirs on.
    for (int first = 0; first < count; ++first) {
        std::vector<double> distance(count, unreached);
        std::vector<int> taker(count);
        std::vector<bool> isSettled(count);
        int tile = -1;
        double reached = 0;
        for (int cell = first; cell >= 0; cell = cellOf[tile]) {
            const double base = tile < 0 ? 0 : reached - costs[cell][tile] - price[tile];
            tile = -1;
            for (int other = 0; other < count; ++other) {
                if (isSettled[other])
                    continue;
                if (const double way = base + costs[cell][other] + price[other]; way < distance[other]) {
                    distance[other] = way;
                    taker[other] = cell;
                }
                if (tile < 0 || distance[other] < distance[tile])
                    tile = other;
            }
            isSettled[tile] = true;
            reached = distance[tile];
        }
        for (int other = 0; other < count; ++other)
            price[other] += isSettled[other] ? reached - distance[other] : 0;
        while (tile >= 0) {
            cellOf[tile] = taker[tile];
            std::swap(tile, tileOf[taker[tile]]);
        }
    }
    return tileOf;
}

std::vector<float> marginsOf(const CostMatrix &costs, const std::vector<int> &cheapest)
{
    assert(cheapest.size() == costs.size());
    // Any other assignment passes tiles round in rings, so Floyd-Warshall finds the cheapest through each cell.
    const std::size_t count = costs.size();
    CostMatrix extra(count, std::vector<float>(count, std::numeric_limits<float>::infinity()));
    for (std::size_t cell = 0; cell < count; ++cell) {
        constexpr float slack = 1e-4F; // Without it, rounding could make a ring of ties pay.
        for (std::size_t other = 0; other < count; ++other) {
            if (other != cell)
                extra[cell][other] = costs[cell][cheapest[other]] - costs[cell][cheapest[cell]] + slack;
        }
    }
    for (std::size_t via = 0; via < count; ++via) {
        for (std::vector<float> &row : extra) {
            const float toVia = row[via];
            for (std::size_t other = 0; other < count; ++other)
                row[other] = std::min(row[other], toVia + extra[via][other]);
        }
    }
    std::vector<float> margins(count);
    for (std::size_t cell = 0; cell < count; ++cell)
        margins[cell] = extra[cell][cell];
    return margins;
}

} // namespace clockslide::picture
