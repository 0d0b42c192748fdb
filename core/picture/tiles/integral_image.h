#pragma once

#include "core/picture/base/hungarian.h"
#include "core/sliding/size.h"

#include <opencv2/core.hpp>

namespace clockslide::picture {

/// How tiles lie in a picture.
struct Layout {
    cv::Rect2d box;
    sliding::Size size;
    cv::Point2d fill = {1, 1}; ///< The part of each cell that its tile takes; the rest is a gap.
};

/// For each cell, the mean colours of a few squares of it. The rim is left out, as games draw on it.
using Swatches = std::vector<std::vector<float>>;

/// An integral image, or summed-area table. It gives the mean colour of any rectangle in constant time, and moves one
/// that lies outside the picture in. The picture must have under 8 million pixels.
class IntegralImage {
public:
    /// A longer reach sees more of a tile, and more of what the game draws on its rim.
    static constexpr double usualReach = 0.78;

    explicit IntegralImage(const cv::Mat &colours);

    cv::Size size() const { return m_sums.size() - cv::Size(1, 1); }

    /// Each cell is cut into `side` by `side` squares, of which `reach` spans the tile.
    Swatches sample(const Layout &layout, int side, double reach = usualReach) const;

private:
    cv::Vec4d sumUpTo(double x, double y) const;

    cv::Mat m_sums;
};

/// The root of the mean square of the differences, from 0 to 255.
float distanceBetween(const std::vector<float> &one, const std::vector<float> &other);
/// A row for each cell, and a column for each tile.
CostMatrix distancesBetween(const Swatches &cells, const Swatches &tiles);

} // namespace clockslide::picture
