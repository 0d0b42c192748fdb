#pragma once

#include "core/picture/digits/patch.h"
#include "core/picture/figure/caption_model.h"

namespace clockslide::picture {

/// A short line of writing beside a board.
struct Caption {
    Point middle;
    Role role = Role::None; ///< None also if it names both, as a sentence about the figure may.
};

/// The writing within `area` that is on none of the boards. `pitch` is the side of a tile, which bounds its size.
std::vector<Caption> findCaptions(const CaptionModel &model, const Pyramid &pyramid, const cv::Rect2d &area,
                                  std::span<const Corners> boards, double pitch);

} // namespace clockslide::picture
