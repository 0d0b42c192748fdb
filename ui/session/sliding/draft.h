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
    std::vector<bool> isTyped; ///< By cell: typed over the board that was there.

    static Draft of(const sliding::Board &board)
    {
        return {board.size(), board.tiles(), std::vector<bool>(board.size().cells())};
    }
    bool operator==(const Draft &) const = default;

    std::optional<sliding::Board> board() const { return sliding::Board::fromTiles(size, tiles); }
    bool isDoubled(int tile) const { return tile != empty && std::ranges::count(tiles, tile) > 1; }
    bool isWrong(int tile) const { return isDoubled(tile) || tile >= size.cells(); }

    void type(int cell, int tile);
    void swap(int cellA, int cellB);

    /// Without the doubles that are nobody's mistake: an old number that has been typed elsewhere, and the number
    /// in the `unfinished` cell (-1 for none) while more digits may make it another.
    Draft judged(int unfinished) const;
};

} // namespace clockslide::ui
