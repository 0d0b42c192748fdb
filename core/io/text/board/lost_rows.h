#pragma once

#include "core/io/text/board/roles.h"

namespace clockslide::io::reader {

/// A title or a comment beside a board may be one of its rows, with a fault that made it look like words. That is
/// doubted, or throws Error.
void checkForLostRows(const std::vector<Aside> &asides, const std::vector<FoundBoard> &boards, Remarks &remarks);

} // namespace clockslide::io::reader
