#pragma once

#include "core/io/text/parser/rows.h"

#include <optional>

namespace clockslide::io::reader {

/// If the rows draw a ring, its cells clockwise from the top, each as a row of its own that keeps its line.
std::optional<std::vector<Row>> unrolledRing(const std::vector<Row> &rows);

} // namespace clockslide::io::reader
