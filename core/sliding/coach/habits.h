#pragma once

#include "core/sliding/coach/method.h"

namespace clockslide::sliding {

/// A way of losing moves that has a cure. These are stored by number.
enum class Habit {
    BackAndForth,   ///< Moves that the next ones take back.
    LongWayRound,   ///< The blank walks farther than it must between two steps of a tile.
    StraightLines,  ///< A tile goes straight where it could zigzag.
    AwayFromHome,   ///< A tile steps away from its home.
    OneAtATime,     ///< One of a pair is placed alone, and must come out again.
    NotLinedUp,     ///< A pair takes a roundabout way to its line-up.
    BreaksFinished, ///< Finished tiles are moved.
    WrongWayRound,  ///< The last square is turned the longer way. It stays the last.
};

/// Names what made some moves longer than the stage's own, by `lost`. They begin at the stage's position, and need not
/// finish it.
Habit habitBehind(const Puzzle &position, const Stage &stage, std::span<const int> moves, int lost);

} // namespace clockslide::sliding
