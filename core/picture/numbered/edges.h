#pragma once

#include "core/picture/base/image_pyramid.h"

namespace clockslide::picture {

/// How a board ends at one of its sides, from the plainest end to the plainest lack of one.
enum class Edge {
    Closed, ///< As it does at another side.
    Unlike, ///< In some other way, as if something lay over the rest, or the picture were cut there.
    Open,   ///< It does not: the seams between its tiles run on.
};

/// By sliding::Direction. Numbers cannot tell this, as a 4x4 board whose last row is solved and hidden is a true 4x3.
std::array<Edge, 4> edgesOf(const Pyramid &pyramid, const Corners &corners, sliding::Size size);

} // namespace clockslide::picture
