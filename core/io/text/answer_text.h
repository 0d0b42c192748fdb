#pragma once

#include "core/io/text/answer_labels.h"
#include "core/sliding/size.h"

#include <variant>
#include <vector>

namespace clockslide::io {

// These pass over a count of the steps if it is right, and throw Error on anything else that is no step.

/// Directions as letters, words or arrows, with counts before or after them; or the numbers of tiles.
std::variant<std::vector<sliding::Direction>, std::vector<int>> readSlides(const BareAnswer &bare);

/// The other reading of "5 up, 8 left": each number is a tile or a step's, and no count. Empty unless the text is such
/// pairs.
std::vector<std::pair<int, sliding::Direction>> readNumberedDirections(const BareAnswer &bare);

/// The other reading of "3 U L D": the number counts the steps. Nothing unless it is the only one, and stands apart.
std::optional<BareAnswer> withCountFirst(const BareAnswer &bare);

/// Each step is `numbersAStep` of them.
std::vector<int> readNumbers(const BareAnswer &bare, std::size_t numbersAStep = 1);

} // namespace clockslide::io
