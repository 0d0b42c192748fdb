#pragma once

#include "core/picture/dial/floor.h"

namespace clockslide::picture {

/// Discs that lie on one circle of a floor, however they are spaced.
struct DiscRing {
    Floor floor;
    std::vector<Disc> discs;
};

/// The few fullest rings, found by consensus from threes of discs. The most certain discs must come first.
std::vector<DiscRing> findDiscRings(const std::vector<Disc> &discs);

/// Whether two ellipses are of about one size and shape.
bool looksLike(const Ellipse &one, const Ellipse &other);

} // namespace clockslide::picture
