#include "core/picture/jigsaw/strips.h"

#include "core/picture/base/opencv.h"
#include "core/picture/jigsaw/seam_model.h"

namespace clockslide::picture {
namespace {

/// Where the lines of a strip begin and end, in 96ths of a face. Those at the edge tell most, and are thinnest.
constexpr std::array<int, SeamModel::depths + 1> lineBounds{0, 1, 2, 4, 6, 9, 12, 16, 22};

/// Brings a board's colours to a usual brightness and contrast, and parts the grey from the tints.
struct Exposure {
    explicit Exposure(const Pieces &pieces)
    {
        cv::Mat all;
        cv::vconcat(pieces.faces, all);
        cv::Scalar means;
        cv::Scalar spreads;
        cv::meanStdDev(all, means, spreads);
        mean = cv::Vec3d(means[0], means[1], means[2]);
        gain = static_cast<float>(1 / (cv::norm(spreads) / std::sqrt(3.0) + 12));
    }

    cv::Vec3f operator()(const cv::Vec3f &colour) const
    {
        const cv::Vec3f own = (colour - mean) * gain;
        const float grey = 0.2F * own[0] + 0.5F * own[1] + 0.3F * own[2];
        return {grey, 1.5F * (own[0] - grey), 1.5F * (own[2] - grey)};
    }

    cv::Vec3f mean;
    float gain;
};

/// The mean of each line of a face's top, at two points for each place.
cv::Mat topLinesOf(const cv::Mat &face)
{
    cv::Mat lines = cv::Mat::zeros(SeamModel::depths, face.cols, CV_32FC3);
    for (int line = 0; line < SeamModel::depths; ++line) {
        const double from = lineBounds[line] * face.rows / 96.0;
        const double to = lineBounds[line + 1] * face.rows / 96.0;
        auto *sums = lines.ptr<float>(line);
        for (int y = cvFloor(from); y < to; ++y) {
            const auto share = static_cast<float>((std::min(y + 1.0, to) - std::max(1.0 * y, from)) / (to - from));
            const auto *row = face.ptr<float>(y);
            for (int i = 0; i < 3 * face.cols; ++i)
                sums[i] += share * row[i];
        }
    }
    constexpr int points = 2 * SeamModel::places;
    cv::resize(lines, lines, {points, lines.rows}, 0, 0, face.cols > points ? cv::INTER_AREA : cv::INTER_LINEAR);
    return lines;
}

/// The outermost line is given as colours, and the others as steps, which are raised where they are faint.
std::vector<float> stripOf(const cv::Mat &face, const Exposure &exposure, double hidden)
{
    const cv::Mat lines = topLinesOf(face);
    std::vector<float> strip(std::size_t{SeamModel::places + 2 * SeamModel::padding} * SeamModel::inputs);
    auto value = strip.begin() + std::ptrdiff_t{SeamModel::padding} * SeamModel::inputs;
    for (int point = 0; point < lines.cols; ++point) {
        cv::Vec3f last;
        for (int line = 0; line < lines.rows; ++line) {
            const cv::Vec3f colour = exposure(lines.at<cv::Vec3f>(line, point));
            for (int part = 0; part < 3; ++part) {
                const float step = colour[part] - last[part];
                *value++ = line == 0 ? step : 5 * step / std::sqrt(1 + 10 * std::abs(step));
            }
            last = colour;
        }
        if (point % 2 == 1)
            *value++ = static_cast<float>(0.5 + 8 * hidden);
    }
    return strip;
}

} // namespace

std::vector<std::vector<float>> stripsOf(const Pieces &pieces)
{
    using sliding::Direction;
    const Exposure exposure(pieces);
    std::vector<std::vector<float>> strips;
    for (const cv::Mat &face : pieces.faces) {
        for (const Direction side : sliding::allDirections) {
            const bool isUpright = side == Direction::Left || side == Direction::Right;
            strips.push_back(
                stripOf(withSideUp(face, side), exposure, 1 - (isUpright ? pieces.face.width : pieces.face.height)));
        }
    }
    return strips;
}

} // namespace clockslide::picture
