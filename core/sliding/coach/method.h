#pragma once

#include "core/sliding/puzzle.h"

namespace clockslide::sliding {

/// One part of solving as people do: row by row, then the last two rows by columns, then the last square. The rows and
/// columns are taken from whichever side leaves the target's blank for the end.
struct Stage {
    enum class Kind {
        Tile,   ///< One tile of a row.
        RowEnd, ///< A row's last two, which must go in together.
        Column, ///< A column of the last two rows.
        Square, ///< The last three tiles.
    };

    Kind kind = Kind::Tile;
    std::vector<int> tiles;
    std::vector<bool> isFinished = {}; ///< By cell: done before this stage. Its moves leave those alone.
    Path moves = {};

    /// Its own tiles, and any that fall into place with them. No later stage moves one.
    std::vector<int> placed = {};
};

/// Every stage that the method has for this target, in order, with only its kind and its tiles.
std::vector<Stage> outlineOfMethod(const Board &target);

/// The first stage that is not done, from the board as it stands. Playing its first move, again and again, wins.
/// Nothing if the puzzle is won or has no solution.
std::optional<Stage> nextStage(const Puzzle &puzzle);

/// How many stages of the outline are done, from the first on.
int stagesDone(const Puzzle &puzzle, std::span<const Stage> outline);

/// The moves that the method takes until so many stages are done. The puzzle must have a solution.
int movesUntilDone(Puzzle puzzle, std::span<const Stage> outline, int stages);

/// The stages that take moves. The puzzle must have a solution.
std::vector<Stage> solveByMethod(Puzzle puzzle);

/// The cells that a tile passes through, from where it stands.
Path trackOf(Board board, int tile, std::span<const int> moves);

} // namespace clockslide::sliding
