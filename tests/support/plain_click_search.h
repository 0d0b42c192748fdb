#pragma once

#include "core/sliding/board.h"

#include <algorithm>
#include <map>
#include <utility>

namespace clockslide::testing {

/// Each board within `depth` clicks of a target, by a breadth-first search that shares no code with the solver.
inline std::map<std::vector<int>, int> clicksFrom(const sliding::Board &target, int depth = 1000)
{
    const int width = target.size().width;
    const int height = target.size().height;
    std::map<std::vector<int>, int> distances{{target.tiles(), 0}};
    std::vector<std::vector<int>> layer{target.tiles()};
    for (int distance = 1; distance <= depth && !layer.empty(); ++distance) {
        for (const std::vector<int> &tiles : std::exchange(layer, {})) {
            const auto blank = static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
            for (const auto &[right, down] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                std::vector<int> next = tiles;
                for (int x = blank % width + right, y = blank / width + down;
                     x >= 0 && x < width && y >= 0 && y < height; x += right, y += down) {
                    std::swap(next[(y - down) * width + x - right], next[y * width + x]);
                    if (distances.emplace(next, distance).second)
                        layer.push_back(next);
                }
            }
        }
    }
    return distances;
}

} // namespace clockslide::testing
