#pragma once

#include "core/io/text/context/clauses.h"

namespace clockslide::io::reader {

/// Throws Error if words say that a board is not listed row by row from the top left.
void refuseOtherBoardOrder(const Prose &prose);

/// Throws Error if words say that a clock is not listed clockwise from the top.
void refuseOtherClockOrder(const Prose &prose);

} // namespace clockslide::io::reader
