#pragma once

#include "core/picture/base/image_pyramid.h"
#include "core/picture/figure/caption_model.h"

namespace clockslide::picture {

/// Makes one puzzle of two or more numbered boards with the same tiles: a start and a goal, or the first and the last
/// of a row of steps. Captions, arrows, sizes and reading order tell which is which, or else it has a doubt.
Finding readFigure(const CaptionModel &model, const Pyramid &pyramid, std::vector<Finding> boards);

} // namespace clockslide::picture
