#pragma once

#include "core/sliding/search/nnue/differences.h"
#include "core/sliding/search/nnue/geometry.h"

#include <utility>

namespace clockslide::sliding {

/// Calls work(cells) with a std::integral_constant: the cells that a position must have room for on such a board.
/// Positions are copied and compared all the time, so they are little larger than they need be.
template <class Work>
auto withRoomFor(int side, const Work &work)
{
    if (side <= 5)
        return work(std::integral_constant<std::size_t, 32>());
    if (side <= 7)
        return work(std::integral_constant<std::size_t, 56>());
    return side == 8 ? work(std::integral_constant<std::size_t, 64>())
                     : work(std::integral_constant<std::size_t, 104>());
}

/// The NNUE accumulator of an Estimator: the hidden layer's inputs for one position. Moving it to a similar position
/// costs only the cells that differ. It serves one thread, and must always be given the same Geometry.
template <std::size_t Cells>
class Accumulator {
public:
    /// By cell. It is a whole number of words, and zero beyond the board.
    using Homes = std::array<std::uint8_t, Cells>;

    /// Lists the hidden layer's work on the batch, which must then go to finish().
    template <class LayerBatch>
    void moveTo(const Geometry &geometry, const Homes &homes, int blank, LayerBatch &batch)
    {
        if (!m_isSet)
            reset(geometry);
        const unsigned cells = geometry.cells;
        const Estimator::Row *rows = geometry.weights.input.data();
        const Geometry::Feature *features = geometry.features.data();
        batch.swapAll(differences(homes, m_homes), blank, m_blank, [&](unsigned cell, unsigned left) {
            const unsigned added = homes[cell] * cells + cell;
            put(geometry, features[added], cell);
            return Estimator::Layer::FeatureSwap{&rows[added], &rows[m_homes[left] * cells + left]};
        });
        put(geometry, {}, blank);
        m_homes = homes;
        m_blank = blank;
    }

    /// Asks for the hidden layer's part after the tile in `cell` slides to the blank. Returns what that move adds to
    /// the local terms.
    template <class LayerBatch>
    std::int32_t ask(const Geometry &geometry, unsigned tile, unsigned cell, LayerBatch &batch)
    {
        const Estimator &weights = geometry.weights;
        const unsigned blank = m_blank;
        const unsigned first = tile * geometry.cells;
        const Geometry::Feature &before = geometry.features[first + cell];
        const Geometry::Feature &after = geometry.features[first + blank];
        const Estimator::Pairs &pairsBefore = weights.pairs[before.heading];
        const Estimator::Pairs &pairsAfter = weights.pairs[after.heading];
        // The tile keeps its order in the line that it moves along.
        const std::size_t axis = geometry.rows[cell] == geometry.rows[blank] ? 1 : 0;
        std::int32_t change =
            after.direct - before.direct +
            weights.conflict * (conflicts(geometry, after, blank, axis) - conflicts(geometry, before, cell, axis));
        batch.ask({&weights.input[first + blank], &weights.input[first + cell]}, weights.output[cell]);

        std::uint8_t *from = &m_headings[geometry.padded[cell]];
        const std::uint8_t *to = &m_headings[geometry.padded[blank]];
        const std::uint8_t heading = std::exchange(*from, 0); // A tile forms no pair with itself.
        for (std::size_t i = 0; i < Estimator::offsets.size(); ++i) {
            const int step = Geometry::stepOf(Estimator::offsets[i]);
            change += pairsAfter[i][to[step]] - pairsBefore[i][from[step]];
        }
        *from = heading;
        return change;
    }

    template <class LayerBatch>
    auto finish(const Geometry &geometry, const LayerBatch &batch)
    {
        return batch.run(m_inputs, geometry.instructions);
    }

    /// An answer in Estimator::localOne.
    static std::int32_t hiddenPart(std::int32_t answer)
    {
        return answer / (Estimator::outputOne / Estimator::localOne);
    }

private:
    /// By place: a bit for the place of the tile's home, if that is in the same line. It is a whole number of words.
    using Line = std::conditional_t<Cells <= 64, std::array<std::uint8_t, 8>, std::array<std::uint16_t, 12>>;
    using HomeBit = Line::value_type;
    using Words = std::array<std::uint64_t, sizeof(Line) / 8>;
    static constexpr int longestLine = Cells <= 64 ? 8 : Estimator::largestSide;

    /// By Geometry::ruleOf(): the bits of a Line that stand for the tiles that a tile is in conflict with.
    static constexpr auto rivals = [] {
        std::array<Line, Geometry::ruleOf(longestLine, 0)> lines{};
        for (int home = 0; home < longestLine; ++home) {
            for (int place = 0; place < longestLine; ++place) {
                for (int other = 0; other < longestLine; ++other)
                    lines[Geometry::ruleOf(home, place)][other] =
                        static_cast<HomeBit>(other < place   ? ~1U << home
                                             : other > place ? (1U << home) - 1
                                                             : 0);
            }
        }
        return lines;
    }();

    void reset(const Geometry &geometry)
    {
        m_inputs = geometry.weights.bias;
        for (int cell = 0; cell < geometry.cells; ++cell) {
            m_homes[cell] = static_cast<std::uint8_t>(cell);
            put(geometry, geometry.features[geometry.weights.feature(cell, cell)], cell);
        }
        m_blank = geometry.blankHome;
        m_isSet = true;
    }

    void put(const Geometry &geometry, Geometry::Feature feature, unsigned cell)
    {
        const std::size_t row = geometry.rows[cell];
        const std::size_t column = geometry.columns[cell];
        m_headings[geometry.padded[cell]] = feature.heading;
        m_lines[0][row][column] = static_cast<HomeBit>(1U << feature.homePlaces[0] >> 1U);
        m_lines[1][column][row] = static_cast<HomeBit>(1U << feature.homePlaces[1] >> 1U);
    }

    int conflicts(const Geometry &geometry, const Geometry::Feature &feature, unsigned cell, std::size_t axis) const
    {
        const auto line = std::bit_cast<Words>(m_lines[axis][(axis == 0 ? geometry.rows : geometry.columns)[cell]]);
        const auto wanted = std::bit_cast<Words>(rivals[feature.rules[axis]]);
        int count = 0;
        for (std::size_t word = 0; word < line.size(); ++word)
            count += std::popcount(line[word] & wanted[word]);
        return count;
    }

    Estimator::Row m_inputs{};
    Homes m_homes{};
    Geometry::Headings m_headings{};
    std::array<std::array<Line, longestLine>, 2> m_lines{}; ///< The rows, and then the columns.
    int m_blank = 0;
    bool m_isSet = false;
};

} // namespace clockslide::sliding
