#pragma once

#include "app/train/rollout.h"
#include "core/sliding/search/beam/estimate_ranker.h"

namespace clockslide::train {

/// A position, and what it is thought to cost.
struct Example {
    std::array<std::uint8_t, sliding::Geometry::mostCells> homes;
    std::uint8_t blank;
    std::uint8_t conflicts;
    float cost;
};

/// Labels the positions of whole games from random boards, by a Rollout, until there are at least `count`. The result
/// depends on the arguments alone.
std::vector<Example> playGames(const sliding::Estimator &estimator, sliding::Fewest fewest, sliding::Scope scope,
                               Lookahead lookahead, std::size_t count, std::uint64_t seed);

} // namespace clockslide::train
