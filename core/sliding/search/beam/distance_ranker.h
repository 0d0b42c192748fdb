#pragma once

#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/beam/pair_terms.h"
#include "core/sliding/search/problem/zobrist.h"

#include "core/sliding/search/beam/blank_potential.h"

#include <cassert>
#include <cmath>

namespace clockslide::sliding {

/// What a DistanceRanker cares about. Weights are in moves.
struct Emphasis {
    bool topRowOnly = false; ///< The search ends when the top row is in place.
    double farTiles = 0;     ///< Per square of a tile's distance. Far tiles first, or they end up travelling alone.
    double conflict = 0;     ///< Per pair of tiles in their home line but in the wrong order.
    double topRow = 1;       ///< Multiplies the cost of the top row's tiles.
    double outer = 0;        ///< How much more the tiles farthest from the blank's home count.
    double pull = 0;         ///< Per step from the blank to each top-row tile that is not in place.
    double slope = 0;        ///< How much more the top row's first tile counts than its last.
    double turn = 0;         ///< Per change of direction.
    const PairTerms *pairs = nullptr; ///< If given, they must outlive the ranker.
};

/// Ranks positions of any size for a Beam, by the tiles' distances from home. Nodes hold up to `Capacity` cells.
template <std::size_t Capacity>
class DistanceRanker {
    static constexpr int one = PairTerms::one;
    static constexpr int tieBreakBits = 4;
    static constexpr int tieBreaks = 1 << tieBreakBits;

public:
    /// The score of one move.
    static constexpr int scoreOne = one * tieBreaks;

    struct Node {
        std::array<std::uint8_t, Capacity> homes;
        std::array<std::uint8_t, Size::maxSide> topRowCells; ///< Where the top row's tiles are: row * 16 + column.
        std::uint64_t key;
        std::int32_t cost;
        std::int16_t manhattan;
        std::uint8_t blankCell;
        std::uint8_t previousBlank;

        int blank() const { return blankCell; }
        std::uint64_t hash() const { return key; }
    };
    struct Scratch {};

    DistanceRanker(const Problem &problem, const Emphasis &emphasis)
        : m_size(problem.size), m_neighbours(neighboursOf(m_size)), m_topRowOnly(emphasis.topRowOnly),
          m_conflict(fixed(emphasis.conflict)), m_pull(fixed(emphasis.pull)), m_turn(fixed(emphasis.turn)),
          m_pairs(emphasis.pairs)
    {
        assert(problem.homes.size() <= Capacity);
        for (int rows = 0; rows < Size::maxSide; ++rows) {
            for (int columns = 0; columns < Size::maxSide; ++columns) {
                const double distance = rows + columns + emphasis.farTiles * (rows * rows + columns * columns);
                m_costByOffset[rows][columns] = fixed(distance);
            }
        }
        for (int cell = 0; cell < m_size.cells(); ++cell) {
            m_rows[cell] = static_cast<std::uint8_t>(m_size.row(cell));
            m_columns[cell] = static_cast<std::uint8_t>(m_size.column(cell));
            const double outerness = m_size.distance(cell, problem.blankHome()) / (m_size.width + m_size.height - 2.0);
            const double onTop = emphasis.topRow * (1 + emphasis.slope * (1 - cell / (m_size.width - 1.0)));
            m_weights[cell] = fixed((cell < m_size.width ? onTop : 1) * (1 + emphasis.outer * outerness));
        }
    }

    static Instructions instructions() { return bestInstructions(); }

    /// Costs count from the root's, so they fall below zero.
    Node rootOf(const Problem &problem) const
    {
        Node root{};
        std::ranges::copy(problem.homes, root.homes.begin());
        std::iota(root.topRowCells.begin(), root.topRowCells.end(), 0);
        for (int home = 0; home < m_size.width; ++home)
            root.topRowCells[home] = packed(problem.cellOf(home));
        root.manhattan = static_cast<std::int16_t>(problem.manhattan());
        root.blankCell = root.previousBlank = static_cast<std::uint8_t>(problem.blank);
        return root;
    }

    /// Takes the blankPotential() from this node, whose own score stays. It needs pairs, and a pause between two
    /// layers.
    void levelFor(const Node &node)
    {
        assert(m_pairs != nullptr);
        const auto costOf = [this](int home, int rows, int columns) {
            return m_costByOffset[rows][columns] * m_weights[home] / one;
        };
        const std::vector<int> potential = blankPotential(m_size, node.homes, node.blankCell, costOf);
        const int offset = m_potential[node.blankCell];
        std::ranges::transform(potential, m_potential.begin(), [offset](int value) { return value + offset; });
    }

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch & /*unused*/, Scores *const *scores) const
    {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Node &node = *nodes[i];
            const auto around =
                m_pairs ? m_pairs->around(node.homes.data(), node.blankCell) : PairTerms::Surroundings();
            for (int direction = 0; direction < 4; ++direction) {
                const int cell = m_neighbours[node.blankCell][direction];
                if (cell < 0 || cell == node.previousBlank)
                    continue;
                const int manhattan = manhattanAfter(node, cell);
                if (manhattan > movesLeft)
                    continue;
                const Strays strays = straysAfter(node, cell);
                const int ofPairs = m_pairs ? m_pairs->change(node.homes.data(), cell, node.blankCell, around) : 0;
                const std::int32_t cost =
                    node.cost + costChange(node, cell) + ofPairs + m_pull * strays.distance + m_potential[cell];
                const bool isGoal = m_topRowOnly ? strays.count == 0 : manhattan == 0;
                // A beam keeps all that tie with its worst position, so a few bits of the key part them.
                const auto noise = static_cast<std::int32_t>((node.key >> (8 * direction)) % tieBreaks);
                (*scores[i])[direction] = cost * tieBreaks + noise + (isGoal ? goalScore / 2 * 3 : 0);
            }
        }
    }

    void move(const Node &node, int direction, std::int32_t score, Node &after) const
    {
        const int cell = m_neighbours[node.blankCell][direction];
        const std::uint8_t home = node.homes[cell];
        after = node;
        after.homes[node.blankCell] = home;
        after.homes[cell] = node.homes[node.blankCell];
        if (home < m_size.width)
            after.topRowCells[home] = packed(node.blankCell);
        after.key = node.key ^ zobristKey(home, cell) ^ zobristKey(home, node.blankCell);
        // The score holds the pairs' part, which is dear to add up again. A goal's cost is never read.
        after.cost = m_pairs ? (score >> tieBreakBits) - m_pull * straysAfter(node, cell).distance - m_potential[cell]
                             : node.cost + costChange(node, cell);
        after.manhattan = static_cast<std::int16_t>(manhattanAfter(node, cell));
        after.previousBlank = node.blankCell;
        after.blankCell = static_cast<std::uint8_t>(cell);
    }

private:
    /// The top row's tiles that are not in place, and the sum of their distances from the blank.
    struct Strays {
        int count = 0;
        int distance = 0;
    };

    static int fixed(double moves) { return static_cast<int>(std::lround(moves * one)); }
    std::uint8_t packed(int cell) const { return static_cast<std::uint8_t>(m_rows[cell] * 16 + m_columns[cell]); }

    int rowsApart(int a, int b) const { return std::abs(m_rows[a] - m_rows[b]); }
    int columnsApart(int a, int b) const { return std::abs(m_columns[a] - m_columns[b]); }

    int manhattanAfter(const Node &node, int cell) const
    {
        const int home = node.homes[cell];
        return node.manhattan + rowsApart(home, node.blankCell) + columnsApart(home, node.blankCell) -
               rowsApart(home, cell) - columnsApart(home, cell);
    }

    int costChange(const Node &node, int from) const
    {
        const int home = node.homes[from];
        const int to = node.blankCell;
        const int change = m_costByOffset[rowsApart(home, to)][columnsApart(home, to)] -
                           m_costByOffset[rowsApart(home, from)][columnsApart(home, from)];
        const bool isVertical = m_rows[from] != m_rows[to];
        const auto &lines = isVertical ? m_rows : m_columns;
        int conflicts = 0;
        if (lines[home] == lines[to] || lines[home] == lines[from]) {
            const int inLine = lines[home] == lines[to] ? to : from;
            conflicts = conflictsAt(node, home, inLine, isVertical) * (inLine == to ? 1 : -1);
        }
        return change * m_weights[home] / one + m_conflict * conflicts +
               (from + node.previousBlank != 2 * to ? m_turn : 0);
    }

    /// With how many tiles of its home row (or column) the tile `home` would be out of order in `cell`.
    int conflictsAt(const Node &node, int home, int cell, bool inRow) const
    {
        const auto &lines = inRow ? m_rows : m_columns;
        const int step = inRow ? 1 : m_size.width;
        const int first = inRow ? cell - m_columns[cell] : m_columns[cell];
        int count = 0;
        for (int at = first, end = first + step * (inRow ? m_size.width : m_size.height); at != end; at += step) {
            const int other = node.homes[at];
            count += static_cast<int>(lines[other] == lines[home]) & static_cast<int>((at < cell) != (other < home)) &
                     static_cast<int>(at != cell) & static_cast<int>(at != node.blankCell);
        }
        return count;
    }

    Strays straysAfter(const Node &node, int cell) const
    {
        if (!m_topRowOnly)
            return {};
        // In bytes throughout, so that the compiler does all sixteen tiles at once.
        using Byte = std::uint8_t;
        const auto apart = [](Byte a, Byte b) { return static_cast<Byte>(std::max(a, b) - std::min(a, b)); };
        const Byte from = packed(cell);
        const Byte to = packed(node.blankCell);
        const Byte row = m_rows[cell];
        const Byte column = m_columns[cell];
        const auto width = static_cast<Byte>(m_size.width);
        Byte count = 0;
        std::uint16_t distance = 0;
        for (Byte home = 0; home < Size::maxSide; ++home) {
            const Byte at = node.topRowCells[home] == from ? to : node.topRowCells[home];
            const Byte isStray = static_cast<Byte>(at != home) & static_cast<Byte>(home < width);
            count += isStray;
            distance += static_cast<Byte>(-isStray & (apart(at >> 4U, row) + apart(at & 15U, column)));
        }
        return {count, distance};
    }

    Size m_size;
    Neighbours m_neighbours;
    bool m_topRowOnly;
    int m_conflict;
    int m_pull;
    int m_turn;
    const PairTerms *m_pairs;
    std::array<std::uint8_t, Capacity> m_rows{};
    std::array<std::uint8_t, Capacity> m_columns{};
    std::array<int, Capacity> m_weights{};
    std::array<int, Capacity> m_potential{}; ///< By the blank's cell.
    std::array<std::array<int, Size::maxSide>, Size::maxSide> m_costByOffset{};
};

} // namespace clockslide::sliding
