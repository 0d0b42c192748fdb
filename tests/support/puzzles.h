#pragma once

#include "core/clock/clock.h"
#include "core/sliding/shuffle.h"

#include <algorithm>
#include <map>

namespace clockslide::testing {

/// Values from 1 to `largest`, solvable or not.
inline clocks::Clock randomClock(int size, int largest, Random &random)
{
    std::vector<int> values(size);
    for (int &value : values)
        value = 1 + random.below(largest);
    return clocks::Clock(values);
}

/// A pattern repeated to at most `largest` nodes, with one or two values changed. Sizes with many divisors are the
/// hard ones, so they come often.
inline clocks::Clock flawedPattern(int largest, Random &random)
{
    const int period = 1 + random.below(std::min(largest / 2, random.below(4) == 0 ? 16 : 6));
    const int unit = period * (random.below(3) == 0 && 12 * period <= largest ? 12 : 2 - random.below(2));
    std::vector<int> values(std::max(2 * period, unit * (1 + random.below(largest / unit))));
    const int top =
        std::min(static_cast<int>(values.size()) / 2, random.below(4) == 0 ? 3 + random.below(20) : largest);
    for (int node = 0; node < std::ssize(values); ++node)
        values[node] = node < period ? 1 + random.below(top) : values[node - period];
    for (int flaws = 1 + random.below(2); flaws > 0; --flaws) {
        const int node = random.below(static_cast<int>(values.size()));
        values[node] = 1 + random.below(top);
    }
    return clocks::Clock(values);
}

/// A solvable pair, with a shuffled target too.
inline sliding::Puzzle randomPair(sliding::Size size, Random &random)
{
    const sliding::Board target = sliding::randomBoard(size, random);
    return {sliding::shuffled(target, random), target};
}

/// Each board within `depth` steps of a target, by a breadth-first search that shares no code with the solver. A step
/// slides up to `longestRun` tiles in a line.
inline std::map<std::vector<int>, int> distancesFrom(const sliding::Board &target, int depth = 1000, int longestRun = 1)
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
                for (int run = 1, gap = blank; run <= longestRun; ++run) {
                    const int x = gap % width + right;
                    const int y = gap / width + down;
                    if (x < 0 || x >= width || y < 0 || y >= height)
                        break;
                    std::swap(next[gap], next[y * width + x]);
                    gap = y * width + x;
                    if (distances.emplace(next, distance).second)
                        layer.push_back(next);
                }
            }
        }
    }
    return distances;
}

inline std::map<std::vector<int>, int> clicksFrom(const sliding::Board &target, int depth = 1000)
{
    return distancesFrom(target, depth, sliding::Size::maxSide);
}

} // namespace clockslide::testing
