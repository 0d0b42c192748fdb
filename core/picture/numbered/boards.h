#pragma once

#include "core/picture/numbered/cells.h"

namespace clockslide::picture {

/// The boards that the spots make up, of which none overlap, the best read first. With a size, only boards of that size
/// are looked for, and implausible ones are given too.
std::vector<BoardReading> findBoards(const NumberReader &reader, const std::vector<Spot> &spots,
                                     std::optional<sliding::Size> size, Team &team);

} // namespace clockslide::picture
