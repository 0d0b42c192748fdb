#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace clockslide::sliding {

/// How promising the position after each of a node's moves is, by Direction. Lower is better.
using Scores = std::array<std::int32_t, 4>;
inline constexpr std::int32_t noMove = std::numeric_limits<std::int32_t>::max();
inline constexpr Scores noMoves{noMove, noMove, noMove, noMove};

/// Scores below this mark a position that ends the search.
inline constexpr std::int32_t goalScore = -(1 << 30);

/// The limit that keeps every move.
inline constexpr std::int32_t anyScore = noMove - 1;

/// The most nodes that a ranker is given at once. More would overlap more reads, and outgrow the cache.
inline constexpr std::size_t beamBlock = 32;

/// The first of a layer's nodes with the lowest score.
struct Best {
    std::int32_t score = noMove;
    std::size_t index = 0;

    /// The other's index counts from `first`.
    void offer(Best other, std::size_t first = 0)
    {
        if (other.score < score)
            *this = {other.score, first + other.index};
    }

    bool isGoal() const { return score < goalScore; }
};

/// The worst score among about `width` best, judged from a sample of a large layer. `sample` is room to work in.
std::int32_t scoreLimit(std::span<const Scores> layer, std::size_t width, std::vector<std::int32_t> &sample);

inline std::size_t countKept(std::span<const Scores> layer, std::int32_t limit)
{
    std::size_t count = 0;
    for (const Scores &scores : layer) {
        for (const std::int32_t score : scores)
            count += score <= limit ? 1 : 0;
    }
    return count;
}

} // namespace clockslide::sliding
