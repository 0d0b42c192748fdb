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

/// Each round draws `scenes` fresh scenes and learns from them once.
struct DigitCourse {
    std::uint64_t seed;
    int rounds;
    int scenes;
    double rate;     ///< The highest learning rate.
    double pictured; ///< The share of the boards whose numbers stand on pictures.
};

/// Starts from random weights, unless it is given some. The course and the fonts decide the result.
picture::DigitModel trainDigits(const drawing::Typefaces &faces, const DigitCourse &course,
                                const std::optional<picture::DigitModel> &from,
                                const std::function<void(const DigitProgress &)> &report);

} // namespace clockslide::train
