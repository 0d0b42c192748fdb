#pragma once

#include "core/sliding/board.h"

namespace clockslide::sliding {

/// A straight run of moves, which one click makes in most games.
struct Click {
    int cell = 0;        ///< The one to click, where the blank ends up.
    Direction direction; ///< The blank's.
    int length = 0;

    bool operator==(const Click &) const = default;
};

/// The moves must be legal from a board with its blank in that cell.
std::vector<Click> clicksOf(Size size, int blank, std::span<const int> moves);

/// A board that some clicks lead to, and the moves that they make.
struct Detour {
    Board board;
    Path moves;
    int clicks = 0;
};

/// The board itself, and then each that one click leads to, and so on up to `clicks`.
std::vector<Detour> detoursFrom(const Board &board, int clicks);

/// Where a player most likely is who was at `step` of a way, and whose board now begins with these tiles: on the way if
/// that fits, or else up to two clicks off it. Anywhere, if no more than one tile is left out.
std::optional<Board> likeliestBoard(const Board &start, std::span<const int> way, int step,
                                    std::span<const int> firstTiles);

} // namespace clockslide::sliding
