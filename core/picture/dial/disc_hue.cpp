#include "core/picture/dial/disc_hue.h"

#include "core/picture/dial/disc_patch.h"

#include <complex>
#include <numbers>

namespace clockslide::picture {
namespace {

/// Further out, the game's pale blue ring would tint each digit.
constexpr double digitReach = 0.78;

struct Tint {
    double hue = 0;
    double chroma = 0;
};

/// A pixel's distance from the middle of a patch, in radii of the disc.
double radiusAt(const cv::Mat &patch, int x, int y)
{
    return patchReach * Point{(2.0 * x + 1) / patch.cols - 1, (2.0 * y + 1) / patch.rows - 1}.length();
}

/// The commonest hue, by mean shift, as the mean of a red digit and a gold ornament would be another value's orange.
/// Vivid pixels count by far the most, so the floor and a colour cast count little.
Tint tintOf(const cv::Mat &patch, double (*weightAt)(double radius))
{
    std::vector<std::pair<std::complex<double>, double>> colours;
    for (int y = 0; y < patch.rows; ++y) {
        for (int x = 0; x < patch.cols; ++x) {
            const auto &pixel = patch.at<cv::Vec4b>(y, x);
            const std::complex<double> colour(pixel[2] - (pixel[1] + pixel[0]) / 2.0,
                                              (pixel[1] - pixel[0]) * std::numbers::sqrt3 / 2);
            if (const double weight = weightAt(radiusAt(patch, x, y)) * std::norm(colour); weight > 0)
                colours.emplace_back(colour, weight);
        }
    }
    constexpr double sharpness = 8; // More ignores nearer hues, and follows grain more.
    std::complex<double> way;
    Tint tint;
    for (int step = 0; step < 4; ++step) {
        std::complex<double> sum;
        double total = 1e-12;
        for (const auto &[colour, weight] : colours) {
            const double likeness =
                (colour.real() * way.real() + colour.imag() * way.imag()) / std::sqrt(std::norm(colour));
            const double share = weight * std::exp(sharpness * likeness);
            sum += colour * share;
            total += share;
        }
        way = std::polar(1.0, std::arg(sum));
        tint = {std::arg(sum) * 180 / std::numbers::pi, std::abs(sum) / total};
    }
    return tint;
}

} // namespace

std::vector<std::optional<double>> huesOf(std::span<const cv::Mat> patches)
{
    constexpr double leastChroma = 18; // Less would take a colour cast for a hue.
    std::vector<Tint> digits;
    std::vector<Tint> rings;
    double lead = 0;
    for (const cv::Mat &patch : patches) {
        // Ornaments gather towards the ring.
        digits.push_back(tintOf(patch, [](double radius) { return std::min(1 - radius / digitReach, 0.5); }));
        rings.push_back(
            tintOf(patch, [](double radius) { return radius > digitReach && radius < patchReach ? 1.0 : 0.0; }));
        lead += digits.back().chroma - 0.6 * rings.back().chroma;
    }
    std::vector<std::optional<double>> hues;
    for (const Tint &tint : lead > 0 ? digits : rings)
        hues.push_back(tint.chroma > leastChroma ? std::optional(tint.hue) : std::nullopt);
    return hues;
}

double glowOf(const cv::Mat &patch)
{
    std::vector<int> inner;
    std::vector<int> all;
    for (int y = 0; y < patch.rows; ++y) {
        for (int x = 0; x < patch.cols; ++x) {
            const auto &pixel = patch.at<cv::Vec4b>(y, x);
            all.push_back(std::max({pixel[0], pixel[1], pixel[2]}));
            if (radiusAt(patch, x, y) < digitReach)
                inner.push_back(all.back());
        }
    }
    std::ranges::sort(inner);
    std::ranges::sort(all);
    return inner[inner.size() * 97 / 100] - all[all.size() / 20];
}

} // namespace clockslide::picture
