#include "core/picture/dial/disc_detector.h"

namespace clockslide::picture {
namespace {

constexpr double usualLogRadius = 2;

/// The terms of the shape are scaled up, so that they count as much in training as those of the place.
constexpr double shapeScale = 4;

/// The detector's outputs for a strip of a picture.
struct OutputMap {
    std::span<const float> outputs;
    int width;
    int height;

    const float *at(int x, int y) const { return &outputs[(y * width + x) * DialModel::outputs]; }
    float logOddsAt(int x, int y) const { return at(x, y)[1] - at(x, y)[0]; }
};

/// The windows round a peak vote on its ellipse, each by its certainty. Nothing if one of them is more certain.
std::optional<Disc> discAtPeak(const OutputMap &map, int peakX, int peakY)
{
    Disc disc;
    double total = 0;
    for (int y = std::max(peakY - 1, 0); y < std::min(peakY + 2, map.height); ++y) {
        for (int x = std::max(peakX - 1, 0); x < std::min(peakX + 2, map.width); ++x) {
            if (map.logOddsAt(x, y) > map.logOddsAt(peakX, peakY))
                return std::nullopt;
            const double chance = 1 / (1 + std::exp(-1.0 * map.logOddsAt(x, y)));
            const double weight = chance * chance;
            const float *terms = map.at(x, y) + DialModel::firstOfEllipse;
            disc.middle = disc.middle + Point{1.0 * x + terms[0], 1.0 * y + terms[1]} * weight;
            disc.logRadius += weight * terms[2];
            disc.stretch = disc.stretch + Point{terms[3], terms[4]} * weight;
            disc.certainty = std::max(disc.certainty, chance);
            total += weight;
        }
    }
    disc.middle = disc.middle * (DialModel::stride / total);
    disc.logRadius = usualLogRadius + std::clamp(disc.logRadius / (total * shapeScale), -1.5, 1.5);
    disc.stretch = disc.stretch * (1 / std::max(total * shapeScale, disc.stretch.length()));
    return disc;
}

} // namespace

std::vector<float> detectorInput(const cv::Mat &picture)
{
    std::vector<float> input(picture.total() * 3);
    float *to = input.data();
    for (int y = 0; y < picture.rows; ++y) {
        for (const cv::Vec4b &pixel : std::span(picture.ptr<cv::Vec4b>(y), picture.cols)) {
            for (int colour = 0; colour < 3; ++colour)
                *to++ = static_cast<float>(pixel[colour] - 64) / 80;
        }
    }
    return input;
}

std::array<float, 5> detectorTerms(const Ellipse &ellipse, Point window)
{
    const Point offset = (ellipse.middle - window) * (1.0 / DialModel::stride);
    const Point stretch = ellipse.stretch * shapeScale;
    return {static_cast<float>(offset.x), static_cast<float>(offset.y),
            static_cast<float>((ellipse.logRadius - usualLogRadius) * shapeScale), static_cast<float>(stretch.x),
            static_cast<float>(stretch.y)};
}

std::vector<Disc> detectDiscs(const DialModel &model, const cv::Mat &picture, double step, Point origin)
{
    constexpr int margin = DialModel::window / 2;
    constexpr int stripRows = 40 * DialModel::stride; // Higher strips overlap less, and take more memory.
    constexpr float leastLogOdds = -1.5F;             // Less finds fainter discs, and more that are none.
    cv::Mat padded;
    cv::copyMakeBorder(picture, padded, margin, margin, margin, margin, cv::BORDER_REPLICATE);
    std::vector<Disc> discs;
    Activations activations;
    for (int top = 0; top < picture.rows; top += stripRows) {
        const cv::Mat strip = padded.rowRange(top, std::min(top + stripRows + DialModel::window, padded.rows));
        const Convnet network = model.detectorFor(strip.cols, strip.rows);
        const OutputMap map{network.run(detectorInput(strip), activations), network.layers.back().width,
                            network.layers.back().height};
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                std::optional<Disc> disc = map.logOddsAt(x, y) > leastLogOdds ? discAtPeak(map, x, y) : std::nullopt;
                if (!disc)
                    continue;
                // A disc at either end of the range is measured better on the next level.
                const double off = std::abs(std::log(disc->longerRadius() / 9));
                disc->certainty *= std::clamp(1.6 - 2 * off, 0.5, 1.0);
                disc->middle = origin + (disc->middle + Point{0, 1.0 * top}) * step;
                disc->logRadius += std::log(step);
                discs.push_back(*disc);
            }
        }
    }
    return discs;
}

std::vector<Disc> distinctDiscs(std::vector<Disc> discs)
{
    constexpr std::size_t most = 200; // More would find a dial among more round things, and slow each step.
    std::ranges::stable_sort(discs, std::greater(), &Disc::certainty);
    std::vector<Disc> kept;
    for (const Disc &disc : discs) {
        const auto isSame = [&](const Disc &other) {
            return std::abs(other.logRadius - disc.logRadius) < 0.5 &&
                   other.unsquashed(disc.middle - other.middle).length() < 0.9;
        };
        if (kept.size() < most && std::ranges::none_of(kept, isSame))
            kept.push_back(disc);
    }
    return kept;
}

} // namespace clockslide::picture
