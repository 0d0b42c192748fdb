#pragma once

#include "core/sliding/puzzle.h"

#include <QString>

// Results for a sliding puzzle in the user's language. Tiles go by the numbers that the game prints.

namespace clockslide::io {

/// "Slide 4 down" or, for a cell farther from the blank, "Slide 4 down, pushing 2 more". The move must be legal.
QString slideText(const sliding::Board &board, int cell);

/// Why the target cannot be reached, in plain words.
QString parityReason(const sliding::Puzzle &puzzle);

/// Names the other usual targets that the board can reach. Empty if Puzzle::reachableInstead() has none.
QString otherTargetsRemark(const sliding::Puzzle &puzzle);

/// "Swap 7 and 12", for the exchange in the start that mends the parity.
QString mendingAdvice(const sliding::Puzzle &puzzle);

/// "102 moves; at least 86", or "6 moves; shortest, proved".
QString boundsText(int length, int lowerBound);

/// "54 clicks; at least 31", or "6 clicks; fewest, proved".
QString clickBoundsText(int clicks, int lowerBound);

/// "about 3 minutes left", as coarse as the guess is. Empty for 0, which is no guess.
QString timeLeftText(double seconds);

} // namespace clockslide::io
