#pragma once

#include "core/picture/numbered/cells.h"
#include "core/picture/numbered/lattice.h"

namespace clockslide::picture {

/// The boards that the spots, in their lattices, make up, of which none overlap, the best read first. Implausible ones
/// are given too. With a size, only boards of that size are looked for.
std::vector<BoardReading> findBoards(const NumberReader &reader, const std::vector<Spot> &spots,
                                     const std::vector<Lattice> &lattices, std::optional<sliding::Size> size,
                                     Team &team);

} // namespace clockslide::picture
