#include "core/picture/dial/disc_hue.h"

#include "core/picture/dial/disc_patch.h"

#include <complex>
#include <numbers>

namespace clockslide::picture {
namespace {

struct Tint {
    double hue = 0;
    double chroma = 0;
};

/// A mean over the pixels between two radii of the disc, in which the most vivid count by far the most. So the floor
/// and a colour cast count little.
Tint tintOf(const cv::Mat &patch, double inner, double outer)
{
    std::complex<double> sum;
    double total = 1e-9;
    for (int y = 0; y < patch.rows; ++y) {
        for (int x = 0; x < patch.cols; ++x) {
            const double radius =
                patchReach * Point{(2.0 * x + 1) / patch.cols - 1, (2.0 * y + 1) / patch.rows - 1}.length();
            if (radius < inner || radius >= outer)
                continue;
            const auto &pixel = patch.at<cv::Vec4b>(y, x);
            const std::complex<double> colour(pixel[2] - (pixel[1] + pixel[0]) / 2.0,
                                              (pixel[1] - pixel[0]) * std::numbers::sqrt3 / 2);
            sum += colour * std::norm(colour);
            total += std::norm(colour);
        }
    }
    return {std::arg(sum) * 180 / std::numbers::pi, std::abs(sum) / total};
}

} // namespace

std::vector<std::optional<double>> huesOf(std::span<const cv::Mat> patches)
{
    constexpr double border = 0.78;    // Further out, the game's pale blue ring would tint each digit.
    constexpr double leastChroma = 18; // Less would take a colour cast for a hue.
    std::vector<Tint> digits;
    std::vector<Tint> rings;
    double lead = 0;
    for (const cv::Mat &patch : patches) {
        digits.push_back(tintOf(patch, 0, border));
        rings.push_back(tintOf(patch, border, patchReach));
        lead += digits.back().chroma - 0.6 * rings.back().chroma;
    }
    std::vector<std::optional<double>> hues;
    for (const Tint &tint : lead > 0 ? digits : rings)
        hues.push_back(tint.chroma > leastChroma ? std::optional(tint.hue) : std::nullopt);
    return hues;
}

} // namespace clockslide::picture
