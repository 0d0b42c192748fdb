#pragma once

#include "core/picture/digits/convnet.h"

#include <optional>

namespace clockslide::picture {

/// A learned compatibility measure for jigsaw pieces, as a Siamese network. `edge` describes each place along a side of
/// a piece, once. For a pair of sides, `place` compares those descriptions place by place, and `seam` turns the mean of
/// that into the log odds that the sides meet in the picture, against their meeting nothing.
struct SeamModel {
    static constexpr int places = 24;
    static constexpr int padding = 3; ///< Places beyond each end, which the convolutions use up.
    static constexpr int depths = 8;  ///< Lines of a piece that are seen, at two points for each place.
    static constexpr int inputs = 2 * depths * 3 + 1;

    /// Of a place's features, the first should be equal across a seam, as colours are, and the next opposite, as slopes
    /// are. The rest say how much that matters there.
    static constexpr int features = 48;
    static constexpr int equalFeatures = 26;
    static constexpr int comparedFeatures = 32;
    static constexpr int verdicts = 32;

    /// Nothing if the bytes are for another shape.
    static std::optional<SeamModel> fromBytes(std::span<const std::uint8_t> bytes);
    std::vector<std::uint8_t> toBytes() const;

    /// What a comparison leaves behind for the trainer. Using one again saves allocating.
    struct Pass {
        std::vector<float> pair;
        Activations place;
        Activations seam;
    };

    /// The features of a strip that stripsOf() gave.
    std::vector<float> describe(std::span<const float> strip, Activations &activations) const;

    /// The log odds for two descriptions, in either order.
    float compare(std::span<const float> one, std::span<const float> other, Pass &pass) const;

    Convnet edge{{{1, places + 6, inputs, 1, 3, 64, 1},
                  {1, places + 4, 64, 1, 3, 64, 1},
                  {1, places + 2, 64, 1, 3, features, 1}}};
    Convnet place{{{1, places, features, 1, 1, verdicts, 1}}};
    Convnet seam{{{1, 1, verdicts, 1, 1, 32, 1}, {1, 1, 32, 1, 1, 16, 1}}};
};

} // namespace clockslide::picture
