#pragma once

#include "core/sliding/board.h"

#include <algorithm>

namespace clockslide::ui {

/// A board while it is being typed, when tiles may be doubled or missing.
struct Draft {
    static constexpr int empty = -1;
    static constexpr int largest = 999; ///< A cell has room for three digits.

    sliding::Size size;
    std::vector<int> tiles;

    static Draft of(const sliding::Board &board) { return {board.size(), board.tiles()}; }
    bool operator==(const Draft &) const = default;

    std::optional<sliding::Board> board() const { return sliding::Board::fromTiles(size, tiles); }
    bool isDoubled(int tile) const { return tile != empty && std::ranges::count(tiles, tile) > 1; }
    bool isWrong(int tile) const { return isDoubled(tile) || tile >= size.cells(); }
};

} // namespace clockslide::ui
