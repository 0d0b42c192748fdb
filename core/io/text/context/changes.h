#pragma once

#include "core/io/text/parser/source.h"

namespace clockslide::io::reader {

/// Throws Error unless all code that is attached to a puzzle, or later to its variable, is known to leave it as it is.
/// `cells` are the stretches of the text that hold the puzzle, in their order.
void refuseChanges(const Source &source, std::span<const QStringView> cells);

} // namespace clockslide::io::reader
