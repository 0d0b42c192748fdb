#pragma once

#include "core/picture/base/picture.h"

#include <opencv2/core.hpp>

namespace clockslide::picture {

/// Shares the pixels, which must not be written to.
cv::Mat viewOf(const Pixels &pixels);

/// An image pyramid: a picture, and copies of it that are each half as wide as the last. The pixels must outlive it.
/// What is cut from beyond the picture repeats its edge. Threads may share it.
class Pyramid {
public:
    explicit Pyramid(const Pixels &pixels);

    int levels() const { return static_cast<int>(m_levels.size()); }
    const cv::Mat &level(int index) const { return m_levels[index]; }

    /// The first level with no more than so many pixels.
    int levelWithin(double pixels) const;

    /// A picture of the given size whose middle is `middle`, and whose pixels lie `across` and `down` apart.
    cv::Mat cut(Point middle, Point across, Point down, cv::Size size) const;

    /// What lies within the corners, made a rectangle of the given size.
    cv::Mat straighten(const Corners &corners, cv::Size size) const;

private:
    int levelFor(double step) const;

    std::vector<cv::Mat> m_levels;
};

} // namespace clockslide::picture
