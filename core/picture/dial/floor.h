#pragma once

#include "core/picture/dial/disc_detector.h"

namespace clockslide::picture {

/// The plane that a dial lies in. In it the discs' middles are on the unit circle, with node 0 at (0, -1).
struct Floor {
    cv::Matx33d toPicture;
    double discRadius = 0;

    /// The corners are those of a Finding.
    static Floor fromCorners(const Corners &corners, double discRadius);

    /// A rough one on which three or more discs are round, alike and on the circle, though not yet at any nodes.
    static std::optional<Floor> through(std::span<const Disc> discs);

    Point operator()(Point point) const;
    Corners corners() const;

    /// How a disc at that place would look.
    Ellipse discAt(Point point) const;

    /// The same floor, with node 0 that much further clockwise.
    Floor turned(double angle) const;

    /// Whether a camera could see a floor so, and leave its numbers readable.
    bool isPlausible() const;

    /// From the picture to the floor.
    Floor inverse() const { return {toPicture.inv(), discRadius}; }
};

/// A node's place on the floor.
Point placeOfNode(int nodes, double node);

/// Clockwise from straight up.
double bearingOf(Point offset);

} // namespace clockslide::picture
