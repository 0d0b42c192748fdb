#pragma once

#include "core/io/text/parser/remarks.h"
#include "core/sliding/board.h"

namespace clockslide::io::reader {

/// The boards of a worked solution, beside or under one another: three or more, each one slide from the one before.
/// None unless the rows hold just that.
std::vector<sliding::Board> stepsIn(const std::vector<Row> &rows, Remarks &remarks);

} // namespace clockslide::io::reader
