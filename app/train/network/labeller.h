#pragma once

#include "app/train/rollout.h"
#include "core/sliding/search/beam/network_ranker.h"

namespace clockslide::train {

/// A position, and how many moves it is thought to need.
struct Sample {
    sliding::Network::Homes homes;
    std::uint8_t blank;
    std::uint8_t smallerSum;
    std::uint8_t largerSum;
    float moves;
};

/// Labels `count` positions on the way home from random boards, by a Rollout. The result depends on the arguments
/// alone. `tables` must hold all of patternsFor() this home of the blank.
std::vector<Sample> labelPositions(const sliding::Tables &tables, const sliding::Network &network, int blankHome,
                                   Lookahead lookahead, std::size_t count, std::uint64_t seed);

} // namespace clockslide::train
