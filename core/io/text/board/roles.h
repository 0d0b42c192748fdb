#pragma once

#include "core/io/text/parser/labels.h"
#include "core/io/text/parser/remarks.h"
#include "core/sliding/puzzle.h"

namespace clockslide::io::reader {

/// A board of the text, and the signs of which one it is.
struct FoundBoard {
    sliding::Board board;
    Meaning meaning;
    bool followsArrow = false;
    int firstLine = 0; ///< These two span the other board too, if they were read together.
    int lastLine = 0;
    QStringView before = {}; ///< The words between it and the cells before it.
    QStringView after = {};
    bool isRoleFromProse = false; ///< One heading named both roles, and may have done so in any order.
};

/// Decides which board is the start and which the target: by their labels, else by their order. Throws Error.
sliding::Puzzle assignRoles(const FoundBoard &first, const FoundBoard &second, Remarks &remarks);

/// The doubt for words that could name the boards in either order.
QString unclearRoles(QStringView words);

/// Throws Error unless both boards have the same size and the same numbers.
void checkSameTiles(const sliding::Puzzle &puzzle);

} // namespace clockslide::io::reader
