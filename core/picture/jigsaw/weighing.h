#pragma once

#include "core/picture/jigsaw/jigsaw.h"
#include "core/picture/jigsaw/seam_model.h"
#include "core/picture/tiles/integral_image.h"

namespace clockslide::picture {

/// Cuts a board into its pieces, and scores each pair of them and each as the blank. The corners are the layout's.
Jigsaw weighPieces(const SeamModel &model, const cv::Mat &colours, const Layout &layout);

} // namespace clockslide::picture
