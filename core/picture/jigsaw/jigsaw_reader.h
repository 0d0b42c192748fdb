#pragma once

#include "core/picture/jigsaw/assembly.h"
#include "core/picture/jigsaw/seam_model.h"

namespace clockslide::picture {

/// Finds a shuffled board of picture tiles, and weighs its pieces against each other. Without corners it must be
/// upright and show its seams. With both corners and a size of up to mostJigsawSide there is always a jigsaw, unless
/// the search is stopped.
std::optional<Jigsaw> findJigsaw(const SeamModel &model, const Pixels &pixels, const Clues &clues = {},
                                 const Oversight &oversight = {});

/// The same, after readNumbers(). It gives nothing if most of the numbers were read, as tiles keep the numbers that
/// they show; nor if the pieces are not shuffled, whatever the clues say.
std::optional<Jigsaw> findJigsawInstead(const std::optional<Finding> &numbers, const SeamModel &model,
                                        const Pixels &pixels, const Clues &clues = {}, const Oversight &oversight = {});

} // namespace clockslide::picture
