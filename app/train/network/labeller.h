#pragma once

#include "core/sliding/search/beam/learned_ranker.h"
#include "core/support/random.h"

namespace clockslide::train {

/// A position, and how many moves it is thought to need.
struct Sample {
    sliding::Accumulator::Homes homes;
    std::uint8_t blank;
    std::uint8_t smallerSum;
    std::uint8_t largerSum;
    float moves;
};

/// How far a label looks ahead.
struct Lookahead {
    int width;
    int depth;
    float leaning = 0; ///< The share of a label that is a rough guess from the tables' sums. See playGames().
};

/// Labels positions on the way home from random boards. A label is the depth of a short beam search plus the best
/// estimate at its end, so what is known near the goal spreads outward. The positions are survivors of those
/// searches: the ones that the network likes, where its mistakes do harm.
std::vector<Sample> labelPositions(const sliding::AdditiveHeuristic &bound, const sliding::Network &network,
                                   int blankHome, Lookahead lookahead, std::size_t count, std::uint64_t seed);

} // namespace clockslide::train
