#pragma once

#include "core/sliding/puzzle.h"

namespace clockslide::sliding {

/// To bring one or two tiles somewhere, whatever becomes of the other loose ones. Each set of cells is a flag by cell.
struct Subgoal {
    struct TileGoal {
        int tile;
        std::vector<bool> range; ///< Where it may go. It must stand there.
        std::vector<bool> ends;
    };

    std::vector<bool> isFree; ///< Where the blank may go.
    std::vector<bool> blankEnds;
    std::vector<TileGoal> tiles;
    std::vector<int> nextTiles; ///< Those of the subgoal after this one.
};

/// A shortest way, if there is any. Of several, it takes one that does the other tiles most good.
std::optional<Path> reachSubgoal(const Puzzle &puzzle, const Subgoal &subgoal);

} // namespace clockslide::sliding
