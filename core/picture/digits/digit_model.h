#pragma once

#include "core/picture/digits/convnet.h"

#include <cstdint>
#include <optional>

namespace clockslide::picture {

/// The learned part of the reader. Both networks say whether a whole number stands in the middle of a patch, and which.
struct DigitModel {
    static constexpr OutputHead presence{0, 2}; ///< No, then yes.
    static constexpr OutputHead units{2, 10};
    static constexpr OutputHead tens{12, 10};
    static constexpr OutputHead hundreds{22, 4}; ///< The last stands for three or more.
    static constexpr int outputs = 32;

    /// Untrained.
    DigitModel();

    /// Nothing unless the bytes are from toBytes(), with the same shapes.
    static std::optional<DigitModel> fromBytes(std::span<const std::uint8_t> bytes);

    /// The spotter's, and then the reader's.
    std::vector<std::uint8_t> toBytes() const;

    Convnet spotter; ///< Quick, to sift the thousands of blobs on a screen.
    Convnet reader;
};

} // namespace clockslide::picture
