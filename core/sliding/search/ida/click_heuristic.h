#pragma once

#include "core/sliding/search/problem/problem.h"
#include "core/sliding/search/problem/zobrist.h"

#include <algorithm>

namespace clockslide::sliding {

/// A position with an admissible heuristic for its clicks. Pattern databases give none, as one click moves tiles of
/// several groups.
///
/// A click along a row takes at most one tile across each cut between two columns. So the cut with the most tiles on
/// its wrong side bounds those clicks, and likewise for columns. The two kinds take turns.
class ClickHeuristic {
public:
    /// Axis 0 is along a row. The way leads from `tiles` to `aim`, which both name tiles by cell.
    ClickHeuristic(Size size, std::span<const std::uint8_t> tiles, std::span<const std::uint8_t> aim, int blank)
        : m_lengths{size.width, size.height}, m_places{size.column(blank), size.row(blank)}, m_blank(blank)
    {
        std::ranges::copy(tiles, m_tiles.begin());
        for (int cell = 0; cell < size.cells(); ++cell)
            m_aims[aim[cell]] = {static_cast<std::uint8_t>(size.column(cell)),
                                 static_cast<std::uint8_t>(size.row(cell))};
        for (int cell = 0; cell < size.cells(); ++cell) {
            if (cell == blank)
                continue;
            m_key ^= zobristKey(tiles[cell], cell);
            for (const int axis : {0, 1}) {
                const int place = axis == 0 ? size.column(cell) : size.row(cell);
                const int aimed = m_aims[tiles[cell]][axis];
                for (int cut = std::min(place, aimed); cut < std::max(place, aimed); ++cut)
                    ++m_strays[axis][cut];
            }
        }
    }

    int blank() const { return m_blank; }
    int length(int axis) const { return m_lengths[axis]; }
    int place(int axis) const { return m_places[axis]; }
    std::uint64_t key() const { return m_key; }

    /// If the next click is along this axis. It is zero only at the aim.
    int value(int axis) const { return std::max(2 * most(m_strays[axis]) - 1, 2 * most(m_strays[1 - axis])); }

    /// Slides tiles until the blank is at this place along the axis. Hands each of its cells to `visit`.
    template <class Visit>
    void click(int axis, int place, const Visit &visit)
    {
        while (m_places[axis] != place) {
            const int sign = place > m_places[axis] ? 1 : -1;
            const int cell = m_blank + sign * (axis == 0 ? 1 : m_lengths[0]);
            const int cut = m_places[axis] - (sign < 0 ? 1 : 0);
            const std::uint8_t tile = m_tiles[m_blank] = m_tiles[cell];
            m_strays[axis][cut] += (m_aims[tile][axis] > cut) == (sign > 0) ? 1 : -1;
            m_key ^= zobristKey(tile, cell) ^ zobristKey(tile, m_blank);
            m_places[axis] += sign;
            m_blank = cell;
            visit(cell);
        }
    }

    void click(int axis, int place)
    {
        click(axis, place, [](int) {});
    }

private:
    static constexpr std::size_t mostCells = std::size_t{Size::maxSide} * Size::maxSide;
    using Cuts = std::array<std::uint8_t, Size::maxSide>;

    /// This form becomes a few vector instructions.
    static int most(const Cuts &cuts)
    {
        std::uint8_t largest = 0;
        for (const std::uint8_t count : cuts)
            largest = std::max(largest, count);
        return largest;
    }

    std::array<int, 2> m_lengths;
    std::array<int, 2> m_places;
    int m_blank;
    std::uint64_t m_key = 0;
    std::array<Cuts, 2> m_strays{};
    std::array<std::uint8_t, mostCells> m_tiles{};
    std::array<std::array<std::uint8_t, 2>, mostCells> m_aims{};
};

} // namespace clockslide::sliding
