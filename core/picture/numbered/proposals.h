#pragma once

#include "core/picture/numbered/lattice.h"

namespace clockslide::picture {

/// A region proposal: a rectangle of a lattice that may be a board.
struct Proposal {
    const Lattice *lattice;
    cv::Rect sites;
    double promise; ///< About how many of its numbers are as a board's would be.

    /// Those of its spots that were found.
    std::vector<const Spot *> spots() const;
};

/// The most promising first. They point into the lattices. With a size, only boards of that size.
std::vector<Proposal> proposeBoards(const std::vector<Lattice> &lattices, std::optional<sliding::Size> size);

/// Two or more whole boards, however close together they stand, with no spot in common; or else none.
std::vector<Proposal> proposeNeighbours(const std::vector<Spot> &spots, const std::vector<Lattice> &lattices,
                                        std::optional<sliding::Size> size);

} // namespace clockslide::picture
