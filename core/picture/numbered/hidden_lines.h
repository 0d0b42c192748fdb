#pragma once

#include "core/picture/numbered/cells.h"

namespace clockslide::picture {

/// Gives a board the row or column that runs off the picture or under something, with no number seen in it. If there
/// only may be one, the board stays as it is, with a doubt.
void addHiddenLine(const NumberReader &reader, BoardReading &reading);

} // namespace clockslide::picture
