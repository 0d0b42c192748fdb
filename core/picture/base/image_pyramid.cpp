#include "core/picture/base/image_pyramid.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"

#include <cassert>

namespace clockslide::picture {

cv::Mat viewOf(const Pixels &pixels)
{
    assert(pixels.bytesPerRow >= 4 * static_cast<std::size_t>(pixels.width));
    return {pixels.height, pixels.width, CV_8UC4, const_cast<std::uint8_t *>(pixels.bytes), pixels.bytesPerRow};
}

Pyramid::Pyramid(const Pixels &pixels) : m_levels{viewOf(pixels)}
{
    constexpr int leastSide = 16; // A smaller level would hold no puzzle.
    while (std::min(m_levels.back().cols, m_levels.back().rows) >= 2 * leastSide) {
        const cv::Size size = m_levels.back().size() / 2;
        cv::Mat half;
        cv::resize(m_levels.back()(cv::Rect({}, size * 2)), half, size, 0, 0, cv::INTER_AREA);
        m_levels.push_back(half);
    }
}

int Pyramid::levelWithin(double pixels) const
{
    int index = 0;
    while (index + 1 < levels() && static_cast<double>(level(index).total()) > pixels)
        ++index;
    return index;
}

int Pyramid::levelFor(double step) const
{
    // Steps of over a pixel and a half would miss thin strokes.
    int index = 0;
    while (index + 1 < levels() && step > 1.5 * (1 << index))
        ++index;
    return index;
}

cv::Mat Pyramid::cut(Point middle, Point across, Point down, cv::Size size) const
{
    const int index = levelFor(down.length());
    const double scale = 1.0 / (1 << index);
    const Point first = (middle - across * ((size.width - 1) / 2.0) - down * ((size.height - 1) / 2.0)) * scale;
    const cv::Matx23d toSource(across.x * scale, down.x * scale, first.x - 0.5, across.y * scale, down.y * scale,
                               first.y - 0.5);
    cv::Mat result;
    cv::warpAffine(level(index), result, toSource, size, int{cv::INTER_LINEAR} | cv::WARP_INVERSE_MAP,
                   cv::BORDER_REPLICATE);
    return result;
}

cv::Mat Pyramid::straighten(const Corners &corners, cv::Size size) const
{
    assert(!size.empty());
    const int index = levelFor(std::sqrt(std::abs(areaOf(corners)) / size.area()));
    const Corners frame = cornersOf({0, 0}, {1.0 * size.width, 1.0 * size.height});
    std::array<cv::Point2f, 4> from;
    std::array<cv::Point2f, 4> to;
    for (int i = 0; i < 4; ++i) {
        from[i] = cv::Point2d(frame[i].x - 0.5, frame[i].y - 0.5);
        to[i] = cv::Point2d(corners[i].x / (1 << index) - 0.5, corners[i].y / (1 << index) - 0.5);
    }
    cv::Mat result;
    cv::warpPerspective(level(index), result, cv::getPerspectiveTransform(from.data(), to.data()), size,
                        int{cv::INTER_LINEAR} | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return result;
}

} // namespace clockslide::picture
