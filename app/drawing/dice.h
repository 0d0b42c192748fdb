#pragma once

#include "core/support/random.h"

#include <QColor>

#include <cassert>
#include <cmath>

namespace clockslide::drawing {

/// Seeded choices for a drawing. Each uses up random numbers, so one call more changes all that is drawn after it.
class Dice : public Random {
public:
    using Random::Random;

    double between(double low, double high)
    {
        return low + (high - low) * std::ldexp(static_cast<double>(next() >> 11U), -53);
    }
    bool chance(double share) { return between(0, 1) < share; }

    /// As likely to be doubled as halved.
    double scale(double low, double high) { return low * std::pow(high / low, between(0, 1)); }

    /// Within `most` of zero, and mostly near it.
    double about(double most)
    {
        const double first = between(-most, most);
        return (first + between(-most, most)) / 2;
    }

    template <class Items>
    decltype(auto) oneOf(const Items &items)
    {
        assert(static_cast<int>(items.size()) > 0);
        return items[below(static_cast<int>(items.size()))];
    }

    QColor colour()
    {
        const int hue = below(360);
        const int saturation = chance(0.3) ? below(30) : below(256);
        return QColor::fromHsv(hue, saturation, chance(0.3) ? 255 - below(25) : below(256)).toRgb();
    }

    /// A colour within `most` of another in each part.
    QColor near(const QColor &colour, double most)
    {
        const double shift = between(-most, most);
        const auto part = [&](int value) {
            return std::clamp(static_cast<int>(value + shift + about(most / 2)), 0, 255);
        };
        return {part(colour.red()), part(colour.green()), part(colour.blue())};
    }
};

} // namespace clockslide::drawing
