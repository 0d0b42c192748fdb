#pragma once

#include "core/sliding/board.h"

#include <algorithm>

namespace clockslide::ui {

/// A board while it is being typed, when tiles may be doubled or missing.
struct Draft {
    static constexpr int empty = -1;
    static constexpr int gap = -2;      ///< The blank, typed as a mark. Beside it, 0 is a tile.
    static constexpr int largest = 999; ///< A cell has room for three digits.

    sliding::Size size;
    std::vector<int> tiles;    ///< By cell: the number that the game prints, or one of the above.
    std::vector<bool> isTyped; ///< By cell: typed over the board that was there.

    static Draft of(const sliding::Board &board);
    bool operator==(const Draft &) const = default;

    /// Nothing unless it has each tile of some numbering once.
    std::optional<sliding::Board> board() const;

    /// The tile that a cell's content stands for, with 0 for the blank; nothing if there is none.
    std::optional<int> tileOf(int content, sliding::Numbering numbering) const;
    bool isDoubled(int tile) const { return tile != empty && std::ranges::count(tiles, tile) > 1; }
    bool isWrong(int content, sliding::Numbering numbering) const
    {
        return isDoubled(content) || (content != empty && !tileOf(content, numbering));
    }

    void type(int cell, int tile);
    void swap(int cellA, int cellB);

    /// Without the doubles that are nobody's mistake: an old number that has been typed elsewhere, and the number
    /// in the `unfinished` cell (-1 for none) while more digits may make it another.
    Draft judged(int unfinished) const;
};

} // namespace clockslide::ui
