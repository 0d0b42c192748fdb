#pragma once

#include "core/picture/dial/dial_model.h"

#include <array>

namespace clockslide::picture {

/// What one disc says of its value.
struct Ballot {
    std::array<double, DialModel::highestValue> chances{}; ///< By its digit, from 1.
    std::optional<double> hue;                             ///< In degrees, if it has a colour.
};

struct Vote {
    int value = 1;
    double margin = 0; ///< The log-odds against the likeliest reading that gives this disc another value.
};

struct Tally {
    std::vector<Vote> votes;
    bool hasGameHues = false;
};

/// The likeliest values of a dial's discs, by their digits and their hues together. A dial whose colours are not the
/// game's is decided by which discs are alike, or by the digits alone.
Tally voteOnValues(std::span<const Ballot> ballots);

} // namespace clockslide::picture
