#pragma once

#include "core/sliding/search/beam/estimate_ranker.h"
#include "core/support/random.h"

namespace clockslide::train {

/// A position, and what it is thought to cost.
struct Example {
    sliding::Appraiser::Homes homes;
    std::uint8_t blank;
    std::uint8_t conflicts;
    float cost;
};

/// How far a label looks ahead, and from where.
struct Horizon {
    int width;
    int depth;
    float leaning; ///< The share of a label that is the Guess.
    int walks = 2; ///< Of ten openings far from home, how many are shuffled by moves.
};

/// Labels the positions of whole games from random boards. A label is the depth of a short beam search plus the best
/// estimate at its end. The game goes on from a survivor of that search: a position that the estimator likes, where its
/// mistakes do harm.
///
/// So narrow a search often stalls near the goal, where a wide one does not. Labels that knew no better would teach
/// little but the fear of that, so they lean on the Guess, which makes what lies far ahead count for less.
std::vector<Example> playGames(const sliding::Estimator &estimator, sliding::Fewest fewest, sliding::Scope scope,
                               Horizon horizon, std::size_t count, std::uint64_t seed);

} // namespace clockslide::train
