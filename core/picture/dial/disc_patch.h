#pragma once

#include "core/picture/base/image_pyramid.h"

namespace clockslide::picture {

/// How far a patch reaches from its disc's middle, in radii.
inline constexpr double patchReach = 1.15;

/// A disc, straightened. The corners are those of the square round it that reaches to patchReach.
cv::Mat cutDisc(const Pyramid &pyramid, const Corners &corners);

/// The reader's input for a patch, which is the same however bright the picture is.
std::vector<float> discInput(const cv::Mat &patch);

} // namespace clockslide::picture
