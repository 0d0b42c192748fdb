#pragma once

#include "core/io/text/puzzle_text.h"
#include "core/io/text/reader/blocks.h"

namespace clockslide::io::reader {

/// The one clock that the blocks hold. Almost any numbers make a clock, so unlike a board it cannot vouch for
/// a guess. Throws Error, also where two readings are as likely.
Reading clockIn(const Blocks &found);

} // namespace clockslide::io::reader
