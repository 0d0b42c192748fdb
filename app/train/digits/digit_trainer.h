#pragma once

#include "app/drawing/typefaces.h"
#include "core/picture/digits/digit_model.h"

namespace clockslide::train {

/// How a round went, on examples that the networks had not seen.
struct DigitProgress {
    int round;
    double spotterLoss;
    double readerLoss;
    double readerMistakes; ///< As a share.
};

/// Each round draws `scenes` fresh scenes and learns from them once. The seed and the fonts decide the result.
picture::DigitModel trainDigits(const drawing::Typefaces &faces, std::uint64_t seed, int rounds, int scenes,
                                const std::function<void(const DigitProgress &)> &report);

} // namespace clockslide::train
