#pragma once

#include "core/picture/digits/convnet.h"

#include <optional>

namespace clockslide::picture {

/// The learned part of the reader of the game's dial. Both networks see colour, but know nothing of the values' hues.
struct DialModel {
    static constexpr int outputs = 16;
    static constexpr int highestValue = 6;

    /// The detector is fully convolutional: it gives outputs for each window of so many pixels, a stride apart.
    static constexpr int window = 34;
    static constexpr int stride = 4;
    static constexpr OutputHead presence{0, 2}; ///< No, then yes.
    static constexpr int firstOfEllipse = 2;    ///< The five terms of the disc's ellipse follow.

    /// The longer radii, in pixels, of the discs that the detector knows. They span more than an octave.
    static constexpr double leastRadius = 5.5;
    static constexpr double mostRadius = 14;

    /// The reader tells what stands in a straightened patch. Classes 1 to 6 are those values.
    static constexpr int patchSide = 34;
    static constexpr OutputHead content{0, 11};
    static constexpr int bareFloor = 0;
    static constexpr int emptyRing = 7;
    static constexpr int covered = 8;
    static constexpr int otherSign = 9; ///< Another number.
    static constexpr int askew = 10;    ///< One of the values, but not upright.

    /// Untrained.
    DialModel();

    /// Nothing unless the bytes are from toBytes(), with the same shapes.
    static std::optional<DialModel> fromBytes(std::span<const std::uint8_t> bytes);
    std::vector<std::uint8_t> toBytes() const;

    /// The detector, shaped for a picture of this size.
    Convnet detectorFor(int width, int height) const;

    Convnet detector;
    Convnet reader;
};

} // namespace clockslide::picture
