#pragma once

#include "core/sliding/size.h"

#include <QString>

#include <variant>
#include <vector>

namespace clockslide::io {

// Both pass over labels such as "Solution:", the numbering of a list, and a count of the steps if it is right.
// They throw Error on anything else that is no step.

/// Directions as letters, words or arrows, with counts before or after them; or the numbers of tiles.
std::variant<std::vector<sliding::Direction>, std::vector<int>> readSlides(const QString &text);

std::vector<int> readPlaces(const QString &text);

} // namespace clockslide::io
