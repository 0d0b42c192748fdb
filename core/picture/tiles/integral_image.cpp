#include "core/picture/tiles/integral_image.h"

#include "core/picture/base/opencv.h"

#include <opencv2/core/hal/hal.hpp>

#include <cassert>

namespace clockslide::picture {

IntegralImage::IntegralImage(const cv::Mat &colours)
{
    assert(colours.type() == CV_8UC4);
    CV_Assert(colours.total() < 8'000'000); // Or the sums would overflow.
    cv::integral(colours, m_sums, CV_32S);
}

cv::Vec4d IntegralImage::sumUpTo(double x, double y) const
{
    const int column = std::min(static_cast<int>(x), m_sums.cols - 2);
    const int row = std::min(static_cast<int>(y), m_sums.rows - 2);
    const auto along = [&](int line) {
        const cv::Vec4i *sums = m_sums.ptr<cv::Vec4i>(line) + column;
        return cv::Vec4d(sums[0]) + cv::Vec4d(sums[1] - sums[0]) * (x - column);
    };
    return along(row) * (row + 1 - y) + along(row + 1) * (y - row);
}

Swatches IntegralImage::sample(const Layout &layout, int side, double reach) const
{
    assert(side > 0 && layout.size.cells() > 0);
    const auto cutsOf = [&](double first, double pitch, double fill, int index, int limit) {
        std::vector<double> cuts(side + 1);
        for (int cut = 0; cut <= side; ++cut) {
            const double place = first + pitch * (index + 0.5 + reach * fill * (1.0 * cut / side - 0.5));
            cuts[cut] = std::clamp(place, 0.01 * cut, limit - 0.01 * (side - cut)); // No square may be empty.
        }
        return cuts;
    };
    Swatches swatches(layout.size.cells());
    std::vector<cv::Vec4d> sums(static_cast<std::size_t>(side + 1) * (side + 1));
    for (int cell = 0; cell < layout.size.cells(); ++cell) {
        const std::vector<double> xs = cutsOf(layout.box.x, layout.box.width / layout.size.width, layout.fill.x,
                                              layout.size.column(cell), size().width);
        const std::vector<double> ys = cutsOf(layout.box.y, layout.box.height / layout.size.height, layout.fill.y,
                                              layout.size.row(cell), size().height);
        for (int i = 0; i < std::ssize(sums); ++i)
            sums[i] = sumUpTo(xs[i % (side + 1)], ys[i / (side + 1)]);
        swatches[cell].reserve(3 * sums.size());
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const int at = y * (side + 1) + x;
                const cv::Vec4d mean = (sums[at] - sums[at + 1] - sums[at + side + 1] + sums[at + side + 2]) /
                                       ((xs[x + 1] - xs[x]) * (ys[y + 1] - ys[y]));
                for (int part = 0; part < 3; ++part)
                    swatches[cell].push_back(static_cast<float>(mean[part]));
            }
        }
    }
    return swatches;
}

float distanceBetween(const std::vector<float> &one, const std::vector<float> &other)
{
    assert(!one.empty() && one.size() == other.size());
    return std::sqrt(cv::hal::normL2Sqr_(one.data(), other.data(), static_cast<int>(one.size())) /
                     static_cast<float>(one.size()));
}

CostMatrix distancesBetween(const Swatches &cells, const Swatches &tiles)
{
    CostMatrix costs(cells.size(), std::vector<float>(tiles.size()));
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (std::size_t tile = 0; tile < tiles.size(); ++tile)
            costs[cell][tile] = distanceBetween(cells[cell], tiles[tile]);
    }
    return costs;
}

} // namespace clockslide::picture
