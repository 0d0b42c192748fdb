#pragma once

#include "core/picture/base/picture.h"

namespace clockslide::picture {

/// A disc as the picture shows it. Its shape is kept as a matrix logarithm, so shapes can be averaged and subtracted.
struct Ellipse {
    Point middle;
    double logRadius = 0; ///< Of the circle with the same area.
    Point stretch = {};   ///< Half the logarithm of the axes' ratio, at twice the angle of the longer one.

    /// What becomes of the unit circle when its axes become `across` and `down`.
    static Ellipse fromAxes(Point middle, Point across, Point down)
    {
        const Point skew{(across.x * across.x + down.x * down.x - across.y * across.y - down.y * down.y) / 2,
                         across.x * across.y + down.x * down.y};
        const double area = std::max(std::abs(across.cross(down)), 1e-9);
        const double length = std::max(skew.length(), 1e-12);
        return {middle, std::log(area) / 2, skew * (std::asinh(length / area) / (2 * length))};
    }

    double radius() const { return std::exp(logRadius); }
    double longerRadius() const { return std::exp(logRadius + stretch.length()); }

    /// An offset in the picture, as it would be if the ellipse were the unit circle.
    Point unsquashed(Point offset) const
    {
        const double length = std::max(stretch.length(), 1e-9);
        const Point mirrored{stretch.dot(offset), stretch.y * offset.x - stretch.x * offset.y};
        return (offset * std::cosh(length) - mirrored * (std::sinh(length) / length)) * (1 / radius());
    }

    /// The other way round.
    Point squashed(Point offset) const { return Ellipse{{}, -logRadius, stretch * -1}.unsquashed(offset); }
};

} // namespace clockslide::picture
