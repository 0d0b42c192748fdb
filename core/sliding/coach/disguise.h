#pragma once

#include "core/sliding/puzzle.h"
#include "core/support/random.h"

namespace clockslide::sliding {

/// The method's next stage in another look, so that it is solved and not recalled. The loose tiles are renumbered, and
/// the open part may be mirrored, where that leaves the stage what it is. The puzzle must have a next stage.
Puzzle disguised(const Puzzle &puzzle, Random &random);

} // namespace clockslide::sliding
