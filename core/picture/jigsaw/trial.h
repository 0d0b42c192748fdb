#pragma once

#include "core/picture/jigsaw/grid_fit.h"
#include "core/picture/jigsaw/jigsaw.h"

namespace clockslide::picture {

/// What a quick assembly says of a place where a board may be.
struct Trial {
    Trial(Jigsaw weighed, const FittedGrid &place);

    /// Whether it is a shuffled board, and no photo, page of thumbnails or solved board.
    bool isBoard() const;
    bool overlaps(const Trial &other) const;

    /// A grid of the wrong pitch cuts a solved board into pieces that seem shuffled, and a part of one may too.
    bool explainsAway(const Trial &other) const;

    Jigsaw jigsaw;
    FittedGrid grid;
    double merit = 0;     ///< By which places are compared. A backdrop that runs on through a grid earns little.
    double fit = 0;       ///< The mean score of a joint.
    double plain = 0;     ///< The share of joints that are good, and have no rival.
    double disorder = 0;  ///< How much better a joint is than it was as the pieces lay.
    double wholeness = 0; ///< How surely the outer rows and columns belong to it, by their seams or by their joints.
    double blankCost = 0;
};

} // namespace clockslide::picture
