#include "core/picture/digits/patch.h"

namespace clockslide::picture {
namespace {

/// The part of a patch's height that its digits take.
constexpr double digitShare = 0.56;

/// Weights that sum to 1 and fade from the middle, so that a tile's edge counts for less than its number.
std::vector<float> bell(int count, double spread)
{
    std::vector<float> weights(count);
    float total = 0;
    for (int i = 0; i < count; ++i) {
        const auto off = static_cast<float>((i - (count - 1) / 2.0) / spread);
        const float root = std::max(1 - off * off, 0.F);
        weights[i] = root * root;
        total += weights[i];
    }
    for (float &weight : weights)
        weight /= total;
    return weights;
}

/// The direction in which the colours differ most.
cv::Vec3f mainAxis(const cv::Matx33f &covariance)
{
    cv::Vec3f axis(0.5F, 0.7F, 0.4F);
    for (int round = 0; round < 8; ++round)
        axis = cv::normalize(covariance * axis + axis * 1e-3F);
    return axis;
}

} // namespace

std::vector<float> cutPatch(const Pyramid &pyramid, const Place &place, const Convnet &network)
{
    const int rows = network.layers[0].height;
    const int columns = network.layers[0].width;
    const double step = place.height / (digitShare * rows);
    const cv::Mat colours = pyramid.cut(place.middle, place.across * step, place.down * step, {columns, rows});
    const auto *pixels = colours.ptr<cv::Vec4b>();
    const auto colourAt = [&](int i) { return cv::Vec3f(pixels[i][0], pixels[i][1], pixels[i][2]); };

    const std::vector<float> byRow = bell(rows, 0.4 * rows);
    const std::vector<float> byColumn = bell(columns, 0.46 * rows);
    const auto forMiddle = [&](const auto &use) {
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                if (const float weight = byRow[y] * byColumn[x]; weight > 0)
                    use(y * columns + x, weight);
            }
        }
    };
    cv::Vec3f mean;
    forMiddle([&](int i, float weight) { mean += colourAt(i) * weight; });
    cv::Matx33f covariance;
    forMiddle([&](int i, float weight) {
        const cv::Vec3f off = colourAt(i) - mean;
        covariance += off * (off * weight).t();
    });
    const cv::Vec3f axis = mainAxis(covariance);

    std::vector<float> patch(colours.total());
    for (int i = 0; i < rows * columns; ++i)
        patch[i] = (colourAt(i) - mean).dot(axis);
    float skew = 0;
    forMiddle([&](int i, float weight) { skew += weight * patch[i] * patch[i] * patch[i]; });
    // Ink is the rarer colour, and is made positive. The added constant keeps a flat tile's noise faint.
    const float gain = (skew < 0 ? -1.F : 1.F) / (std::sqrt(std::abs(axis.dot(covariance * axis))) + 3);
    for (float &value : patch)
        value = std::clamp(value * gain, -3.F, 3.F);
    return patch;
}

} // namespace clockslide::picture
