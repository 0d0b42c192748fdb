#pragma once

#include "app/drawing/scene.h"
#include "core/picture/digits/digit_model.h"

namespace clockslide::train {

/// One place of a drawing, as each network sees it.
struct DigitExample {
    std::vector<float> forSpotter;
    std::vector<float> forReader; ///< Empty if only the spotter is to learn from it.
    int number;                   ///< drawing::emptyCell if no whole number stands there.
};

/// Draws a scene, and cuts out its numbers, and the blobs and places that only look like numbers. `pictured` is the
/// chance that its tiles are pictures.
std::vector<DigitExample> drawExamples(std::uint64_t seed, const drawing::Typefaces &faces, double pictured,
                                       const picture::DigitModel &model);

} // namespace clockslide::train
