#pragma once

#include "core/sliding/size.h"

#include <algorithm>

namespace clockslide::sliding {

/// A 4x4 board with two bits a tile, or a 5x5 board with one, between two clicks. It lists the tiles in reading order,
/// and leaves the blank out. So a click along the blank's row does not change it. Clicks along rows and columns take
/// turns, so the board is transposed after each, and the next click is always along a row.
template <unsigned Side>
struct PackedBoard {
    using Word = std::uint32_t;
    static constexpr unsigned side = Side;
    static constexpr unsigned tileBits = 32 / (side * side);

    /// After a click that takes the blank to `column` of its `row`. The blank is then in the row `column`.
    static Word clicked(Word tiles, unsigned row, unsigned column)
    {
        const Word before = tiles & cellsBefore(row * side + column);
        const Word turned = transposed(before | (tiles ^ before) << tileBits);
        const Word kept = cellsBefore(column * side + row);
        return (turned & kept) | (turned >> tileBits & ~kept);
    }

    /// Packs tileAt(cell) for each cell but the blank's.
    template <class TileAt>
    static Word of(int blank, const TileAt &tileAt)
    {
        Word tiles = 0;
        for (int cell = side * side - 1; cell >= 0; --cell) {
            if (cell != blank)
                tiles = tiles << tileBits | static_cast<Word>(tileAt(cell));
        }
        return tiles;
    }

private:
    static constexpr Word cellsBefore(unsigned cell) { return (Word{1} << cell * tileBits) - 1; }

    /// Exchanges the tiles in these cells with those so many cells later.
    template <Word Cells, unsigned Apart>
    static Word exchanged(Word board)
    {
        const Word difference = (board ^ board >> Apart * tileBits) & Cells;
        return board ^ (difference | difference << Apart * tileBits);
    }

    static Word transposed(Word board)
    {
        // On 4x4 it takes two corners of each 2x2 block, and then two of the blocks. On 5x5 it goes by diagonals.
        if constexpr (side == 4)
            return exchanged<0x0000F0F0, 6>(exchanged<0x00CC00CC, 3>(board));
        else
            return exchanged<0x10, 16>(exchanged<0x208, 12>(exchanged<0x4104, 8>(exchanged<0x82082, 4>(board))));
    }
};

/// Calls work() with the PackedBoard that holds this size, which must fit within 5x5. A smaller board lies in its first
/// rows and columns.
template <class Work>
auto withPackedBoard(Size size, const Work &work)
{
    return std::max(size.width, size.height) <= 4 ? work(PackedBoard<4>()) : work(PackedBoard<5>());
}

} // namespace clockslide::sliding
