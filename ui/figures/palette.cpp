#include "ui/figures/palette.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace clockslide::ui {
namespace {

constexpr int paletteSize = 255;
constexpr std::uint8_t notLookedUp = 255;

int channelOf(QRgb colour, int channel)
{
    return static_cast<int>(colour >> (16 - 8 * channel) & 0xffU);
}

int bucketOf(QRgb colour)
{
    return (qRed(colour) >> 2) << 12 | (qGreen(colour) >> 2) << 6 | qBlue(colour) >> 2;
}

/// A set of colours that one entry of the palette stands for.
struct ColourBox {
    explicit ColourBox(std::span<QRgb> members) : colours(members)
    {
        for (int channel = 0; channel < 3; ++channel) {
            double sum = 0;
            double squares = 0;
            for (const QRgb colour : colours) {
                sum += channelOf(colour, channel);
                squares += channelOf(colour, channel) * channelOf(colour, channel);
            }
            mean[channel] = sum / static_cast<double>(colours.size());
            if (const double spread = squares - sum * mean[channel]; spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }

    std::span<QRgb> colours;
    std::array<double, 3> mean{};
    double error = 0; ///< The squared error along the widest channel.
    int widest = 0;
};

/// Splits the worst box at its mean until there are enough, much as Heckbert's median cut does.
std::vector<QRgb> representatives(std::vector<QRgb> colours, std::size_t count)
{
    if (colours.size() <= count)
        return colours;
    std::vector<ColourBox> boxes{ColourBox(colours)};
    while (boxes.size() < count) {
        ColourBox &worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        const std::span<QRgb> all = worst.colours;
        const auto middle = std::partition(all.begin(), all.end(), [&](QRgb colour) {
            return channelOf(colour, worst.widest) < worst.mean[worst.widest];
        });
        worst = ColourBox({all.begin(), middle});
        boxes.emplace_back(std::span(middle, all.end()));
    }
    std::vector<QRgb> means;
    means.reserve(count);
    for (const ColourBox &box : boxes)
        means.push_back(qRgb(qRound(box.mean[0]), qRound(box.mean[1]), qRound(box.mean[2])));
    return means;
}

} // namespace

Palette::Palette(const std::vector<QImage> &samples) : m_nearest(1U << 18U, notLookedUp)
{
    constexpr std::size_t mostExact = 32;
    constexpr int leastExactPixels = 400;
    std::unordered_map<QRgb, int> counts;
    for (const QImage &image : samples) {
        for (int y = 0; y < image.height(); ++y) {
            for (const QRgb colour : std::span(reinterpret_cast<const QRgb *>(image.scanLine(y)), image.width()))
                ++counts[colour];
        }
    }
    std::vector<std::pair<int, QRgb>> byCount;
    byCount.reserve(counts.size());
    for (const auto &[colour, count] : counts)
        byCount.emplace_back(count, colour);
    std::ranges::sort(byCount, std::greater());
    std::vector<QRgb> others;
    for (const auto &[count, colour] : byCount) {
        std::uint8_t &nearest = m_nearest[bucketOf(colour)];
        if (count >= leastExactPixels && m_colours.size() < mostExact && nearest == notLookedUp) {
            nearest = static_cast<std::uint8_t>(m_colours.size());
            m_colours.push_back(colour);
        } else {
            others.push_back(colour);
        }
    }
    for (const QRgb colour : representatives(std::move(others), paletteSize - m_colours.size()))
        m_colours.push_back(colour);
}

std::vector<std::uint8_t> Palette::bytes() const
{
    std::vector<std::uint8_t> all;
    for (const QRgb colour : m_colours) {
        for (int channel = 0; channel < 3; ++channel)
            all.push_back(static_cast<std::uint8_t>(channelOf(colour, channel)));
    }
    return all;
}

std::uint8_t Palette::indexOf(QRgb colour)
{
    std::uint8_t &nearest = m_nearest[bucketOf(colour)];
    if (nearest != notLookedUp)
        return nearest;
    const auto distance = [colour](QRgb other) {
        const int red = qRed(colour) - qRed(other);
        const int green = qGreen(colour) - qGreen(other);
        const int blue = qBlue(colour) - qBlue(other);
        return 3 * red * red + 4 * green * green + 2 * blue * blue; // The eye minds green most.
    };
    nearest = static_cast<std::uint8_t>(std::ranges::min_element(m_colours, {}, distance) - m_colours.begin());
    return nearest;
}

void Palette::map(const QImage &image, const QRect &part, bool dithers, std::vector<std::uint8_t> &indices)
{
    static constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto *line = reinterpret_cast<const QRgb *>(image.scanLine(y));
        std::uint8_t *out = &indices[static_cast<std::size_t>(y) * image.width()];
        for (int x = part.left(), end = part.right(); x <= end; ++x) {
            out[x] = x > part.left() && !dithers && line[x] == line[x - 1] ? out[x - 1] : indexOf(line[x]);
            if (!dithers || m_colours[out[x]] == line[x])
                continue;
            const int nudge = (bayer[y % 4 * 4 + x % 4] - 8) * 3 / 4;
            const auto nudged = [&](int channel) { return std::clamp(channelOf(line[x], channel) + nudge, 0, 255); };
            out[x] = indexOf(qRgb(nudged(0), nudged(1), nudged(2)));
        }
    }
}

} // namespace clockslide::ui
