#include "core/picture/jigsaw/pieces.h"

#include "core/picture/base/opencv.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace clockslide::picture {
namespace {

using sliding::Direction;

/// Larger cells are reduced to this. More would cut closer to a border, and take longer.
constexpr int largestCell = 96;

/// No gap, outline or shadow is looked for deeper in a cell than this share of it.
constexpr double deepestRim = 0.19;

/// What a translucent bevel or shadow does to the colours under it.
struct Shade {
    float gain = 1;
    cv::Vec3f offset;
};

std::vector<cv::Mat> cellsOf(const cv::Mat &colours, const Layout &layout)
{
    const sliding::Size size = layout.size;
    const cv::Size2d pitch(layout.box.width / size.width, layout.box.height / size.height);
    const cv::Size whole(std::max(cvFloor(pitch.width + 0.2), 8), std::max(cvFloor(pitch.height + 0.2), 8));
    const cv::Size reduced(std::min(whole.width, largestCell), std::min(whole.height, largestCell));
    std::vector<cv::Mat> cells;
    for (int cell = 0; cell < size.cells(); ++cell) {
        // Whole pixels keep a border of one pixel apart from the picture. Cells often meet at a whole or a half
        // pixel, so the rounding turns between those.
        const cv::Rect wanted({cvFloor(layout.box.x + size.column(cell) * pitch.width + 0.27),
                               cvFloor(layout.box.y + size.row(cell) * pitch.height + 0.27)},
                              whole);
        const cv::Rect seen = wanted & cv::Rect({}, colours.size());
        cv::Mat part = cv::Mat::zeros(whole, CV_8UC4);
        if (!seen.empty())
            cv::copyMakeBorder(colours(seen), part, seen.y - wanted.y, wanted.br().y - seen.br().y, seen.x - wanted.x,
                               wanted.br().x - seen.br().x, int{cv::BORDER_REPLICATE} | cv::BORDER_ISOLATED);
        cv::resize(part, part, reduced, 0, 0, cv::INTER_AREA);
        cv::cvtColor(part, part, cv::COLOR_BGRA2BGR);
        part.convertTo(cells.emplace_back(), CV_32F);
    }
    return cells;
}

bool isLevel(Direction side)
{
    return side == Direction::Up || side == Direction::Down;
}

/// The row or column that lies so deep within a side.
cv::Mat lineOf(const cv::Mat &cell, Direction side, int depth)
{
    const bool isFirst = side == Direction::Up || side == Direction::Left;
    return isLevel(side) ? cell.row(isFirst ? depth : cell.rows - 1 - depth)
                         : cell.col(isFirst ? depth : cell.cols - 1 - depth);
}

/// Colours along that line in all of the cells. The ends are left out, as corners may be rounded.
std::vector<cv::Vec3f> coloursAlong(const std::vector<cv::Mat> &cells, Direction side, int depth)
{
    constexpr int samples = 20;
    std::vector<cv::Vec3f> colours;
    for (const cv::Mat &cell : cells) {
        const cv::Mat line = lineOf(cell, side, depth);
        for (int i = 0; i < samples; ++i)
            colours.push_back(
                line.at<cv::Vec3f>(cvFloor((0.18 + 0.64 * i / samples) * static_cast<int>(line.total()))));
    }
    return colours;
}

float quantileOf(std::vector<float> values, double share = 0.5)
{
    if (values.empty())
        return 0;
    const auto nth = values.begin() + cvFloor(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// How far most of a line is from continuing the one within it. A few strokes that run along it do not count.
float misfitOf(const std::vector<cv::Vec3f> &inner, const std::vector<cv::Vec3f> &outer, const Shade &shade)
{
    std::vector<float> misfits(inner.size());
    for (std::size_t i = 0; i < inner.size(); ++i)
        misfits[i] = static_cast<float>(cv::norm(outer[i] - shade.gain * inner[i] - shade.offset, cv::NORM_L1) / 3);
    return quantileOf(std::move(misfits), 0.66);
}

/// In a picture, the median step from one line to the next is nothing, for dark and light colours alike.
Shade shadeBetween(const std::vector<cv::Vec3f> &inner, const std::vector<cv::Vec3f> &outer)
{
    const auto grey = [](const cv::Vec3f &colour) { return (colour[0] + colour[1] + colour[2]) / 3; };
    const cv::Scalar sum = cv::mean(inner) + cv::mean(outer);
    const double middle = (sum[0] + sum[1] + sum[2]) / 3;
    std::array<std::vector<float>, 2> levels;
    std::array<std::vector<float>, 2> steps;
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const bool isLight = grey(inner[i]) + grey(outer[i]) > middle;
        levels[isLight].push_back(grey(inner[i]));
        steps[isLight].push_back(grey(outer[i]) - grey(inner[i]));
    }
    const float spread = quantileOf(levels[1]) - quantileOf(levels[0]);
    const float tilt = quantileOf(steps[1]) - quantileOf(steps[0]);
    Shade shade{spread > 4 ? 1 + tilt / spread : 1, {}};
    std::vector<float> rests(inner.size());
    for (int part = 0; part < 3; ++part) {
        for (std::size_t i = 0; i < inner.size(); ++i)
            rests[i] = outer[i][part] - shade.gain * inner[i][part];
        shade.offset[part] = quantileOf(rests);
    }
    // A step that explains little is the picture's own.
    const float misfit = misfitOf(inner, outer, shade);
    const bool isPlain = misfitOf(inner, outer, {}) > 1.25F * misfit + 0.7F || std::abs(tilt) > 3 * misfit + 8;
    return isPlain ? shade : Shade();
}

/// The shade of each line of a side, from the inside out, for as long as the lines still continue the picture.
std::vector<Shade> shadesOf(const std::vector<cv::Mat> &cells, Direction side, int depth)
{
    std::vector<Shade> shades;
    std::vector<cv::Vec3f> inner = coloursAlong(cells, side, depth);
    Shade total;
    for (double usual = 0; depth-- > 0;) {
        std::vector<cv::Vec3f> outer = coloursAlong(cells, side, depth);
        const Shade step = shadeBetween(inner, outer);
        total = {step.gain * total.gain, step.gain * total.offset + step.offset};
        if (total.gain < 0.45F || total.gain > 1.4F)
            break;
        const double misfit = misfitOf(inner, outer, step) / total.gain;
        if (shades.size() >= 2 && misfit > 1.8 * usual + 2)
            break;
        shades.push_back(total);
        usual += (misfit - usual) / static_cast<double>(shades.size());
        inner = std::move(outer);
    }
    return shades;
}

} // namespace

Pieces cutPieces(const cv::Mat &colours, const Layout &layout)
{
    assert(colours.type() == CV_8UC4);
    std::vector<cv::Mat> cells = cellsOf(colours, layout);
    // The plainest cell may be the blank, which has no rim.
    std::vector<cv::Mat> tiles = cells;
    std::vector<float> roughness(cells.size());
    std::ranges::transform(cells, roughness.begin(), roughnessOf);
    tiles.erase(tiles.begin() + (std::ranges::min_element(roughness) - roughness.begin()));

    const cv::Size whole = cells[0].size();
    std::array<int, 4> rims{};
    for (const Direction side : sliding::allDirections) {
        int depth = cvRound(deepestRim * (isLevel(side) ? whole.height : whole.width));
        for (const Shade &shade : shadesOf(tiles, side, depth)) {
            --depth;
            for (std::size_t i = 0; i < cells.size() && (shade.gain != 1 || shade.offset != cv::Vec3f()); ++i) {
                for (cv::Vec3f &colour : cv::Mat_<cv::Vec3f>(lineOf(cells[i], side, depth)))
                    colour = (colour - shade.offset) / shade.gain;
            }
        }
        rims[static_cast<int>(side)] = depth;
    }
    const auto [top, left, right, bottom] = rims;
    const cv::Rect face(left, top, whole.width - left - right, whole.height - top - bottom);
    for (cv::Mat &cell : cells)
        cell = cell(face).clone();
    return {cells,
            {1.0 * face.x / whole.width, 1.0 * face.y / whole.height, 1.0 * face.width / whole.width,
             1.0 * face.height / whole.height}};
}

cv::Mat withSideUp(const cv::Mat &face, Direction side)
{
    cv::Mat turned = isLevel(side) ? face.clone() : cv::Mat(face.t());
    if (side == Direction::Down || side == Direction::Right)
        cv::flip(turned, turned, 0);
    return turned;
}

cv::Mat middleOf(const cv::Mat &face)
{
    const cv::Point rim(face.cols / 8, face.rows / 8);
    return face(cv::Rect(rim, cv::Point(face.size()) - rim));
}

float roughnessOf(const cv::Mat &face)
{
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(middleOf(face), mean, spread);
    return static_cast<float>(cv::norm(spread) / std::sqrt(3.0));
}

} // namespace clockslide::picture
