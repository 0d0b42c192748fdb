#pragma once

#include "core/io/text/board/roles.h"

namespace clockslide::io::reader {

struct FoundBoards {
    std::vector<FoundBoard> boards; ///< At least one, in the order of the text.
    std::vector<QStringView> cells; ///< The stretches of the text that hold them, in its order.
    Remarks remarks;
};

/// The boards that the blocks hold. A flat list takes the `expected` size if it has that many cells. Throws Error.
FoundBoards findBoards(const Blocks &found, QStringView text, std::optional<sliding::Size> expected);

} // namespace clockslide::io::reader
