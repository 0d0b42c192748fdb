#include "core/picture/dial/floor.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"

namespace clockslide::picture {
namespace {

/// The least-squares plane `value = a x + b y + c`. The ridge holds a and b near zero where the points leave them open.
cv::Vec3d planeThrough(std::span<const Point> points, std::span<const double> values, double ridge)
{
    cv::Matx33d products = cv::Matx33d::diag({ridge, ridge, 0});
    cv::Vec3d sums;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const cv::Vec3d row(points[i].x, points[i].y, 1);
        products += row * row.t();
        sums += row * values[i];
    }
    return products.solve(sums, cv::DECOMP_LU);
}

} // namespace

Floor Floor::fromCorners(const Corners &corners, double discRadius)
{
    const Corners square = cornersOf({-1, -1}, {1, 1});
    std::array<cv::Point2f, 4> from;
    std::array<cv::Point2f, 4> to;
    for (int i = 0; i < 4; ++i) {
        from[i] = cv::Point2d(square[i].x, square[i].y);
        to[i] = cv::Point2d(corners[i].x, corners[i].y);
    }
    return {cv::getPerspectiveTransform(from.data(), to.data()), discRadius};
}

std::optional<Floor> Floor::through(std::span<const Disc> discs)
{
    const double share = 1 / static_cast<double>(discs.size());
    Point mean;
    for (const Disc &disc : discs)
        mean = mean + disc.middle * share;
    // Under a homography, the cube root of a small disc's area is linear in its place. That gives the horizon.
    std::vector<Point> points;
    std::vector<double> values;
    for (const Disc &disc : discs) {
        points.push_back(disc.middle - mean);
        values.push_back(std::exp(disc.logRadius / 1.5));
    }
    const cv::Vec3d nearness = planeThrough(points, values, 0.1 * discs[0].radius() * discs[0].radius());
    if (nearness[2] <= 0)
        return std::nullopt;
    const Point slope = Point{nearness[0], nearness[1]} * (1 / nearness[2]);

    // With the horizon at infinity all discs are one ellipse, and unsquashing that makes the ring a circle.
    Ellipse shape;
    for (std::size_t i = 0; i < discs.size(); ++i) {
        const double scale = 1 / std::max(1 + slope.dot(points[i]), 0.1);
        points[i] = points[i] * scale;
        const auto levelled = [&](Point axis) { return (axis - points[i] * slope.dot(axis)) * scale; };
        const Ellipse own =
            Ellipse::fromAxes({}, levelled(discs[i].squashed({1, 0})), levelled(discs[i].squashed({0, 1})));
        shape.logRadius += own.logRadius * share;
        shape.stretch = shape.stretch + own.stretch * share;
    }
    for (std::size_t i = 0; i < discs.size(); ++i) {
        points[i] = shape.unsquashed(points[i]);
        values[i] = points[i].dot(points[i]);
    }
    const cv::Vec3d circle = planeThrough(points, values, 1e-6);
    const Point centre{circle[0] / 2, circle[1] / 2};
    const double radius = std::sqrt(std::max(circle[2] + centre.dot(centre), 1e-6));
    const Point across = shape.squashed({radius, 0});
    const Point down = shape.squashed({0, radius});
    const Point middle = shape.squashed(centre);
    const Floor floor{cv::Matx33d(1, 0, mean.x, 0, 1, mean.y, 0, 0, 1) *
                          cv::Matx33d(1, 0, 0, 0, 1, 0, -slope.x, -slope.y, 1) *
                          cv::Matx33d(across.x, down.x, middle.x, across.y, down.y, middle.y, 0, 0, 1),
                      1 / radius};
    return floor.isPlausible() ? std::optional(floor) : std::nullopt;
}

Point Floor::operator()(Point point) const
{
    const cv::Vec3d to = toPicture * cv::Vec3d(point.x, point.y, 1);
    return Point{to[0], to[1]} * (1 / std::max(to[2], 1e-6)); // Nothing lies past the horizon.
}

Corners Floor::corners() const
{
    Corners corners = cornersOf({-1, -1}, {1, 1});
    std::ranges::transform(corners, corners.begin(), *this);
    return corners;
}

Ellipse Floor::discAt(Point point) const
{
    const auto axis = [&](Point way) { return ((*this)(point + way) - (*this)(point - way)) * 0.5; };
    return Ellipse::fromAxes((*this)(point), axis({discRadius, 0}), axis({0, discRadius}));
}

Floor Floor::turned(double angle) const
{
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    return {toPicture * cv::Matx33d(cosine, -sine, 0, sine, cosine, 0, 0, 0, 1), discRadius};
}

bool Floor::isPlausible() const
{
    // Beyond this a corner of the square round the ring would be near the horizon.
    constexpr double mostPerspective = 0.62;
    return std::hypot(toPicture(2, 0), toPicture(2, 1)) < mostPerspective * toPicture(2, 2) && discRadius > 0.06 &&
           discRadius < 0.7 && cv::determinant(toPicture) > 0 && discAt({}).stretch.length() < 0.75;
}

Point placeOfNode(int nodes, double node)
{
    return middleOfNode(nodes, node) * 2 - Point{1, 1};
}

double bearingOf(Point offset)
{
    return std::atan2(offset.x, -offset.y);
}

} // namespace clockslide::picture
