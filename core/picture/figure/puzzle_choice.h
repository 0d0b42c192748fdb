#pragma once

#include "core/picture/figure/caption_model.h"
#include "core/picture/numbered/lattice.h"

namespace clockslide::picture {

/// Accounts for all that was found in a picture. The largest puzzle is the one, boards with the same tiles join it as
/// its goal or its steps, and any other is a doubt. So are numbers in the lattices that could be
/// what is left to see of another such board.
std::optional<Finding> choosePuzzle(const CaptionModel &model, const Pyramid &pyramid,
                                    const std::vector<Finding> &findings, const std::vector<Lattice> &lattices);

} // namespace clockslide::picture
