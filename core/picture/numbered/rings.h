#pragma once

#include "core/picture/digits/number_reader.h"

namespace clockslide::picture {

/// The clocks that the spots make up, of which none overlap. With `nodes` above 0, only clocks of that size.
std::vector<Finding> findClocks(const NumberReader &reader, const std::vector<Spot> &spots, int nodes);

/// Reads a clock whose corners are known, whatever it shows.
Finding readRing(const NumberReader &reader, const Corners &corners, int nodes);

} // namespace clockslide::picture
