#pragma once

#include "core/picture/tiles/integral_image.h"

namespace clockslide::picture {

/// What a board's cells show of its picture: gaps and outlines are cut away, and the shading of bevels is undone.
struct Pieces {
    std::vector<cv::Mat> faces; ///< By cell, all of one size, in CV_32FC3.
    cv::Rect2d face;            ///< Where a face lies in its cell, as fractions of the cell.
};

/// The layout's cells must meet in the middle of the gaps. What lies beyond the picture repeats its edge.
Pieces cutPieces(const cv::Mat &colours, const Layout &layout);

/// A face turned so that the given side is at the top. Sides that could meet then run the same way.
cv::Mat withSideUp(const cv::Mat &face, sliding::Direction side);

/// A face without its outer eighth.
cv::Mat middleOf(const cv::Mat &face);

/// How far the middle of a face strays from its mean colour, from 0 to 255.
float roughnessOf(const cv::Mat &face);

} // namespace clockslide::picture
