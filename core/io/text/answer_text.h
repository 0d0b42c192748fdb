#pragma once

#include "core/sliding/size.h"

#include <QString>

#include <variant>
#include <vector>

namespace clockslide::io {

// These pass over labels such as "Solution:", the numbering of a list, and a count of the steps if it is right.
// They throw Error on anything else that is no step.

/// Directions as letters, words or arrows, with counts before or after them; or the numbers of tiles.
std::variant<std::vector<sliding::Direction>, std::vector<int>> readSlides(const QString &text);

/// The other reading of "5 up, 8 left": each number is a tile, and no count. Empty unless the text is such pairs.
std::vector<std::pair<int, sliding::Direction>> readTilesWithDirections(const QString &text);

std::vector<int> readPlaces(const QString &text);

} // namespace clockslide::io
