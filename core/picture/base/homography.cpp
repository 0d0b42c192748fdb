#include "core/picture/base/homography.h"

#include <opencv2/core.hpp>

#include <cassert>
#include <numbers>

namespace clockslide::picture {

Homography::Homography(std::span<const Point> from, std::span<const Point> to, bool withPerspective)
{
    assert(from.size() == to.size());
    using Row = cv::Vec<double, 8>;
    cv::Matx<double, 8, 8> products;
    Row sums;
    const double bend = withPerspective ? -1 : 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        const auto [x, y] = from[i];
        const Row across(x, y, 1, 0, 0, 0, bend * x * to[i].x, bend * y * to[i].x);
        const Row down(0, 0, 0, x, y, 1, bend * x * to[i].y, bend * y * to[i].y);
        products += across * across.t() + down * down.t();
        sums += across * to[i].x + down * to[i].y;
    }
    // This holds at zero the terms that the points leave open.
    products(6, 6) += 1e-4;
    products(7, 7) += 1e-4;
    const Row terms = products.solve(sums, cv::DECOMP_LU);
    std::ranges::copy(terms.val, m_terms.begin());
}

Homography::Homography(const Corners &corners) : Homography(cornersOf({0, 0}, {1, 1}), corners, true) {}

Point Homography::operator()(Point point) const
{
    const auto &[a, b, c, d, e, f, g, h] = m_terms;
    const double depth = std::max(g * point.x + h * point.y + 1, 1e-3); // Nothing lies past the horizon.
    return {(a * point.x + b * point.y + c) / depth, (d * point.x + e * point.y + f) / depth};
}

double Homography::errorOn(std::span<const Point> from, std::span<const Point> to) const
{
    assert(!from.empty() && from.size() == to.size());
    double total = 0;
    for (std::size_t i = 0; i < from.size(); ++i)
        total += ((*this)(from[i]) - to[i]).length();
    return total / static_cast<double>(from.size());
}

Corners Homography::corners(Point topLeft, Point bottomRight) const
{
    Corners corners = cornersOf(topLeft, bottomRight);
    for (Point &corner : corners)
        corner = (*this)(corner);
    return corners;
}

Corners cornersOf(Point topLeft, Point bottomRight)
{
    return {topLeft, {bottomRight.x, topLeft.y}, bottomRight, {topLeft.x, bottomRight.y}};
}

double areaOf(const Corners &corners)
{
    return (corners[2] - corners[0]).cross(corners[3] - corners[1]) / 2;
}

Point middleOf(const Corners &corners)
{
    return (corners[0] + corners[2]) * 0.5;
}

bool areConvex(const Corners &corners)
{
    for (int i = 0; i < 4; ++i) {
        const Point corner = corners[(i + 1) % 4];
        const bool turnsRight = (corner - corners[i]).cross(corners[(i + 2) % 4] - corner) > 0;
        if (!turnsRight)
            return false;
    }
    return true;
}

bool encloses(const Corners &corners, Point point)
{
    for (int i = 0; i < 4; ++i) {
        if ((corners[(i + 1) % 4] - corners[i]).cross(point - corners[i]) < 0)
            return false;
    }
    return true;
}

bool overlap(const Corners &one, const Corners &other)
{
    return encloses(one, middleOf(other)) || encloses(other, middleOf(one));
}

Point middleOfCell(sliding::Size size, int cell)
{
    assert(cell >= 0 && cell < size.cells());
    return {(size.column(cell) + 0.5) / size.width, (size.row(cell) + 0.5) / size.height};
}

Point middleOfNode(int nodes, double node)
{
    assert(nodes > 0);
    const double angle = 2 * std::numbers::pi * node / nodes;
    return {0.5 + std::sin(angle) / 2, 0.5 - std::cos(angle) / 2};
}

} // namespace clockslide::picture
