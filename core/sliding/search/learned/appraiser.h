#pragma once

#include "core/sliding/search/learned/differences.h"
#include "core/sliding/search/learned/estimator.h"

#include <utility>

namespace clockslide::sliding {

/// What an Estimator needs to know of its board's cells and facts, worked out once.
struct Geometry {
    static constexpr int margin = 3; ///< Empty cells round the board spare every test for its edge.
    static constexpr int stride = 16;
    static constexpr int mostCells = Estimator::largestSide * Estimator::largestSide;

    explicit Geometry(const Estimator &estimator, Instructions chosen = bestInstructions());

    const Estimator &weights;
    Instructions instructions;
    int cells;
    std::array<std::uint8_t, mostCells> rows{};
    std::array<std::uint8_t, mostCells> columns{};
    std::array<std::uint8_t, mostCells> padded{};
    std::vector<std::uint8_t> headings;  ///< By fact.
    std::vector<std::uint8_t> distances; ///< By fact.
};

/// Applies an Estimator to one position after another. Moving to a similar one costs only the cells that differ.
class Appraiser {
public:
    /// By cell. It is a whole number of words, and zero beyond the board.
    using Homes = std::array<std::uint8_t, (Geometry::mostCells + 7) / 8 * 8>;

    /// The local terms of a position from scratch, in Estimator::localOne.
    static std::int32_t localSum(const Geometry &geometry, const Homes &homes);

    void moveTo(const Geometry &geometry, const Homes &homes)
    {
        if (!m_isSet)
            reset(geometry);
        std::array<Estimator::Layer::Exchange, Geometry::mostCells> exchanges;
        std::size_t count = 0;
        for (std::uint64_t rest = differences(homes, m_homes); rest != 0; rest &= rest - 1) {
            const int cell = std::countr_zero(rest);
            const int added = homes[cell] * geometry.cells + cell;
            const int removed = m_homes[cell] * geometry.cells + cell;
            exchanges[count++] = {&geometry.weights.input[added], &geometry.weights.input[removed]};
            m_headings[geometry.padded[cell]] = geometry.headings[added];
        }
        Estimator::Layer::exchange(m_inputs, {exchanges.data(), count}, geometry.instructions);
        m_homes = homes;
    }

    const Homes &homes() const { return m_homes; }

    /// The hidden layer's part, in Estimator::localOne, after the tile in `cell` slides to `blank`.
    std::int32_t hiddenAfter(const Geometry &geometry, int cell, int blank) const
    {
        const Estimator &weights = geometry.weights;
        const Estimator::Row *rows = &weights.input[m_homes[cell] * geometry.cells];
        return Estimator::Layer::outputAfter(m_inputs, {rows + blank, rows + cell}, weights.output[cell],
                                             geometry.instructions) /
               (Estimator::outputOne / Estimator::localOne);
    }

    /// What that move adds to the local terms.
    std::int32_t localChange(const Geometry &geometry, int cell, int blank)
    {
        const Estimator &weights = geometry.weights;
        const int facts = m_homes[cell] * geometry.cells;
        std::uint8_t *from = &m_headings[geometry.padded[cell]];
        const std::uint8_t *to = &m_headings[geometry.padded[blank]];
        const std::uint8_t heading = std::exchange(*from, 0); // A tile forms no pair with itself.
        const Estimator::Pairs &before = weights.pairs[heading];
        const Estimator::Pairs &after = weights.pairs[geometry.headings[facts + blank]];
        std::int32_t change = weights.direct[facts + blank] - weights.direct[facts + cell];
        for (std::size_t i = 0; i < Estimator::offsets.size(); ++i) {
            const int step = Estimator::offsets[i].rows * Geometry::stride + Estimator::offsets[i].columns;
            change += after[i][to[step]] - before[i][from[step]];
        }
        *from = heading;
        return change + weights.conflict * conflictChange(geometry, cell, blank);
    }

private:
    void reset(const Geometry &geometry);

    int conflictChange(const Geometry &geometry, int from, int to) const
    {
        const int home = m_homes[from];
        const bool isVertical = geometry.rows[from] != geometry.rows[to];
        const auto &lines = isVertical ? geometry.rows : geometry.columns;
        if (lines[home] != lines[to] && lines[home] != lines[from])
            return 0;
        const int cell = lines[home] == lines[to] ? to : from;
        const int side = geometry.weights.side;
        const int step = isVertical ? 1 : side;
        int count = 0;
        for (int i = 0, at = isVertical ? cell - geometry.columns[cell] : geometry.columns[cell]; i < side;
             ++i, at += step) {
            const int other = m_homes[at];
            count += static_cast<int>(lines[other] == lines[home]) & static_cast<int>((at < cell) != (other < home)) &
                     static_cast<int>(at != cell) & static_cast<int>(other != geometry.cells - 1);
        }
        return cell == to ? count : -count;
    }

    Estimator::Row m_inputs{};
    Homes m_homes{};
    std::array<std::uint8_t, std::size_t{Geometry::stride} * Geometry::stride> m_headings{};
    bool m_isSet = false;
};

/// The pairs of tiles that are in their home line, but in the wrong order.
int conflictsIn(const Geometry &geometry, const Appraiser::Homes &homes);

} // namespace clockslide::sliding
