#pragma once

#include "core/io/text/board/tiles.h"

namespace clockslide::io::reader {

/// One board, or two.
struct Boards {
    enum class Layout { Stacked, SideBySide, Arrow };

    std::vector<sliding::Board> boards;
    Layout layout = Layout::Stacked;
    Remarks remarks = {};
    std::vector<QStringView> cells = {}; ///< Where those of the boards stand in the text.
};

/// Reads rows that hold nothing but one board, or two: one under the other, side by side, or with an arrow between.
/// Throws Error.
Boards boardsFilling(const Section &section, std::optional<sliding::Size> expected);

} // namespace clockslide::io::reader
