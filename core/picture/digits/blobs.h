#pragma once

#include "core/picture/digits/patch.h"

// Blob detection: the connected components of thin strokes, joined into candidates for numbers. Most are no number, and
// it is for the networks to sift them.

namespace clockslide::picture {

/// At any level of the pyramid, lower digits are not found.
inline constexpr int leastDigitHeight = 7;

/// One to three components side by side that could be a number.
struct Blob {
    Point middle;
    double width = 0;
    double height = 0;
    double contrast = 0; ///< Against what is round it, from 0 to 255.

    Place place() const { return {middle, height}; }
};

/// The blobs that are about 7 to 34 pixels high in a part of one level; level -1 is the picture at twice its size. The
/// same one may come several times.
std::vector<Blob> findBlobs(const Pyramid &pyramid, int level, const cv::Rect &pane);

/// A level, cut into overlapping parts that are each no larger than a screen.
std::vector<cv::Rect> panesOf(const Pyramid &pyramid, int level);

/// Of blobs that nearly coincide, keeps the one with most contrast. The strongest come first.
std::vector<Blob> distinctBlobs(std::vector<Blob> blobs);

} // namespace clockslide::picture
