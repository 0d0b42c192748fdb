#pragma once

#include "core/io/text.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/text/reader/labels.h"
#include "core/io/text/reader/remarks.h"

namespace clockslide::io::reader {

/// A board of the text, and the signs of which one it is.
struct FoundBoard {
    sliding::Board board;
    Meaning meaning;
    bool followsArrow = false;
    int firstLine = 0; ///< These two span the other board too, if they were read together.
    int lastLine = 0;
    bool hasUnknownLabel = false;
    bool isRoleFromProse = false; ///< One heading named both roles, and may have done so in any order.
};

/// Decides which board is the start and which the target: by their labels, else by their order. A lone board gets
/// the preset that the text names, else the standard target. Throws Error.
Reading assignRoles(const std::vector<FoundBoard> &boards, const std::vector<Naming> &namings, Remarks &remarks);

/// The preset that the text names, if it says nothing else: "spiral", "Snail", "blank first".
std::optional<sliding::Preset> presetNamed(QStringView text);

QString noTargetIn(QStringView text);

/// Throws Error unless both boards have the same size and the same numbers.
void checkSameTiles(const sliding::Puzzle &puzzle);

} // namespace clockslide::io::reader
