#pragma once

#include "core/sliding/coach/habits.h"

#include <QString>

// The stages of the human method in the user's language. Tiles go by the numbers that the game prints.

namespace clockslide::io {

/// "Bring 4 and 5 in together".
QString goalText(const sliding::Stage &stage, sliding::Numbering numbering);

/// Why the stage is as it is.
QString ideaText(const sliding::Stage &stage);

/// How its moves go about it, from the position that it was made for.
QString wayText(const sliding::Puzzle &puzzle, const sliding::Stage &stage);

/// "Ends of rows".
QString stageKindText(sliding::Stage::Kind kind);

/// What the player did, as a heading.
QString habitText(sliding::Habit habit);

/// What to do instead.
QString cureText(sliding::Habit habit);

} // namespace clockslide::io
