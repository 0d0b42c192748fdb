#pragma once

#include "core/io/text/context/clauses.h"
#include "core/io/text/parser/remarks.h"
#include "core/sliding/board.h"

namespace clockslide::io::reader {

/// The board with the blank that the words name, if they name one. Throws Error if they may, or contradict it.
sliding::Board withNamedBlank(const sliding::Board &board, const Prose &prose, Remarks &remarks);

} // namespace clockslide::io::reader
