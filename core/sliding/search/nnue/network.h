#pragma once

#include "core/sliding/search/nnue/hidden_layer.h"
#include "core/sliding/search/problem/problem.h"

#include <algorithm>

namespace clockslide::sliding {

/// The NNUE for 5x5. It estimates the moves that a position needs, from the pattern databases' two sums and one hidden
/// layer over the features "this tile is in this cell". It sees how tiles of different groups hinder each other, which
/// they cannot. It is not admissible: it may rank positions, but never prove anything.
///
/// All arithmetic is in integers, so every processor gives the same estimate. A weights file holds this struct;
/// see weights_file.h.
struct Network {
    static constexpr Size size{5, 5};
    static constexpr int cells = 25;
    static constexpr int features = cells * cells;
    static constexpr int units = 192;

    /// Up to symmetry, the blank's home is one of these cells. Each has its own network.
    static constexpr std::array blankHomes{0, 1, 2, 6, 7, 12};

    // Fixed-point scales: of a unit's input, its activation (the clipped input, squared), and the estimate.
    static constexpr int inputOne = 4096;
    static constexpr int activationOne = 512;
    static constexpr int outputWeightOne = 1024;
    static constexpr int moveOne = activationOne * outputWeightOne;

    using Row = std::array<std::int16_t, units>;
    using Homes = std::array<std::uint8_t, cells>; ///< By cell.

    alignas(64) std::array<Row, features> input; ///< By feature. The blank's rows are zero.
    Row bias;
    std::array<Row, cells> output; ///< By the blank's cell.
    std::array<std::int32_t, features> direct;
    std::int32_t smallerSumWeight;
    std::int32_t largerSumWeight;

    static constexpr int feature(int home, int cell) { return home * cells + cell; }

    /// The problem turned so that its blank's home is one of `blankHomes`.
    static Problem turnedToFit(const Problem &problem);
};

} // namespace clockslide::sliding
