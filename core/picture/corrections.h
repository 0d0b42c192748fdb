#pragma once

#include "core/picture/base/picture.h"

namespace clockslide::picture {

// What a user may say of a reading. Each keeps the finding a whole puzzle, and its lists of cells in order.

/// Takes the user's word for a cell. The cell that had that tile gets this one's, and is then in doubt. A number that
/// no cell has makes this one's the absent number. On picture tiles, 0 says that this cell's piece is the missing one.
/// Nothing if the puzzle can have no such number.
std::optional<Finding> corrected(Finding finding, int cell, int number);

/// The highest number that corrected() takes for a board.
int highestNumberOf(const Finding &finding);

/// Makes the second board the start, and the start the target. The finding must have a second board.
Finding turnedRound(Finding finding);

/// Leaves out the second board, if there is one.
Finding withoutTarget(Finding finding);

/// Makes a board of the same picture the target, if it has the same tiles.
Finding withTargetOf(Finding finding, const Finding &pair);

/// Makes the next node clockwise, or with -1 the one before, a clock's top.
Finding withTopMoved(Finding finding, int nodes);

} // namespace clockslide::picture
