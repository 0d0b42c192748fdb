#pragma once

#include "core/picture/dial/floor.h"

namespace clockslide::picture {

/// A regular polygon on a floor, and the discs that stand at its corners.
struct PolygonFit {
    Floor floor;
    std::vector<std::optional<Disc>> discs; ///< By node.
    double score = 0;                       ///< Roughly a log-likelihood.
    double error = 0;                       ///< The discs' mean distance from their nodes, in their radii.
    int strays = 0;                         ///< Like discs that lie on the ring, but at no node.
    int within = 0;                         ///< Like discs that lie inside the ring.

    int nodes() const { return static_cast<int>(discs.size()); }
    int found() const { return nodes() - static_cast<int>(std::count(discs.begin(), discs.end(), std::nullopt)); }
};

/// The polygons of which three or more discs are corners, the best first. With `nodes` above 0, only of that size.
std::vector<PolygonFit> fitPolygons(const std::vector<Disc> &discs, int nodes);

/// Gives the nodes their nearest discs, and moves the floor until they agree. Too few discs leave it near its place.
PolygonFit fitPolygon(const Floor &start, int nodes, const std::vector<Disc> &discs);

} // namespace clockslide::picture
