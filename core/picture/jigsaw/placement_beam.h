#pragma once

#include "core/picture/jigsaw/scoring.h"

namespace clockslide::picture {

/// A beam starts from one of four corners, and goes by rows or by columns.
inline constexpr int sweeps = 8;

/// A beam search that lays the pieces home by home. It gives what is left in the beam, the best first, and at least one
/// arrangement if any keeps to the pins. Of pieces that look the same, it tries only one order.
std::vector<Arrangement> layPieces(const Jigsaw &jigsaw, const SidePotentials &potentials, const Pins &pins, int sweep,
                                   std::size_t width);

} // namespace clockslide::picture
