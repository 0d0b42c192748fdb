#pragma once

#include "core/io/text/parser/labels.h"
#include "core/io/text/parser/reading.h"
#include "core/io/text/parser/source.h"

namespace clockslide::io::reader {

/// The start and the target that the text holds. A flat list takes the `expected` size if it has that many cells.
/// A `lone` board is returned as the start either way, and is doubted if it is labelled otherwise. Throws Error.
Reading boardsIn(const Source &source, std::optional<sliding::Size> expected = std::nullopt, Role lone = Role::Start);

} // namespace clockslide::io::reader
