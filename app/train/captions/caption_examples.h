#pragma once

#include "app/drawing/typefaces.h"
#include "core/picture/figure/caption_model.h"

namespace clockslide::train {

/// A patch as the caption network sees it, and the right answer.
struct CaptionExample {
    std::vector<float> patch;
    picture::Role role;
};

/// Draws a line of words in one of the typefaces, and cuts out its keyword and other places along it.
std::vector<CaptionExample> drawCaptionExamples(std::uint64_t seed, const drawing::Typefaces &faces,
                                                const picture::CaptionModel &model);

} // namespace clockslide::train
