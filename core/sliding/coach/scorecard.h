#pragma once

#include "core/sliding/coach/habits.h"

#include <stop_token>

namespace clockslide::sliding {

/// Some of the player's own moves that cost much more than the method's.
struct Finding {
    Habit habit = Habit::BackAndForth;
    int from = 0; ///< Steps count from 0, before the first move.
    int to = 0;
    int lost = 0;
};

/// One stage of the method as the player played it: from when those before it were first done, until it was.
struct PlayedStage {
    Stage::Kind kind = Stage::Kind::Tile;
    std::vector<int> tiles;
    int from = 0;
    int to = 0;
    int overPar = 0; ///< By the player's own moves alone.

    /// Whether it was finished, and all its moves were the player's and by the method. Only those can be compared.
    bool isOwn = true;
    std::optional<Finding> finding = {};
};

/// Judges a game against the method. The moves must be legal, and need not win. `isHinted` is by move, and may be
/// shorter. It is empty if the puzzle has no solution, and cut short by a stop.
std::vector<PlayedStage> scorecardOf(const Puzzle &start, const Path &moves, const std::vector<bool> &isHinted,
                                     const std::stop_token &stop = {});

} // namespace clockslide::sliding
