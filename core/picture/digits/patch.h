#pragma once

#include "core/picture/base/image_pyramid.h"
#include "core/picture/digits/convnet.h"

namespace clockslide::picture {

/// Where a number may stand.
struct Place {
    Point middle;
    double height = 0; ///< Of its digits.
    Point across = {1, 0};
    Point down = {0, 1};
};

/// A network's input: the picture round a place, in the one mix of colours that shows most there, at a fixed contrast.
std::vector<float> cutPatch(const Pyramid &pyramid, const Place &place, const Convnet &network);

} // namespace clockslide::picture
