#pragma once

#include "core/io/text/parser/reading.h"
#include "core/io/text/parser/source.h"

namespace clockslide::io::reader {

/// The one clock that the text holds. Almost any numbers make a clock, so unlike a board it cannot vouch for
/// a guess. Throws Error, also where two readings are as likely.
Reading clockIn(const Source &source);

} // namespace clockslide::io::reader
