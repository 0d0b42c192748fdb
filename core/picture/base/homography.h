#pragma once

#include "core/picture/base/picture.h"

namespace clockslide::picture {

/// A homography, or perspective transform: how a flat thing, such as a board, lies in a picture. Finite points always
/// go to finite points, even under a degenerate fit.
class Homography {
public:
    Homography() = default;

    /// The least-squares fit, by the direct linear transform; without perspective it is affine. To mean anything it
    /// needs three points that are not in a line, and four for perspective.
    Homography(std::span<const Point> from, std::span<const Point> to, bool withPerspective);

    /// Takes the square from (0, 0) to (1, 1) to the corners.
    explicit Homography(const Corners &corners);

    Point operator()(Point point) const;

    /// The mean distance from where it takes the points to where they should go.
    double errorOn(std::span<const Point> from, std::span<const Point> to) const;

    /// Where a rectangle's corners go.
    Corners corners(Point topLeft, Point bottomRight) const;

private:
    std::array<double, 8> m_terms = {1, 0, 0, 0, 1, 0, 0, 0};
};

Corners cornersOf(Point topLeft, Point bottomRight);
double areaOf(const Corners &corners);
Point middleOf(const Corners &corners);

/// Whether they go clockwise round a shape with no dent.
bool areConvex(const Corners &corners);

/// These two need convex corners. Shapes overlap if either holds the other's middle.
bool encloses(const Corners &corners, Point point);
bool overlap(const Corners &one, const Corners &other);

/// A cell's middle, or a node's, in the square from (0, 0) to (1, 1).
Point middleOfCell(sliding::Size size, int cell);
Point middleOfNode(int nodes, double node);

} // namespace clockslide::picture
