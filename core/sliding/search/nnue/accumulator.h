#pragma once

#include "core/sliding/search/nnue/differences.h"
#include "core/sliding/search/nnue/estimator.h"

#include <utility>

namespace clockslide::sliding {

/// What an Estimator needs to know of its board's cells and features, worked out once. The estimator must outlive it.
struct Geometry {
    static constexpr int margin = 3; ///< Empty cells round the board spare every test for its edge.
    static constexpr int stride = 16;
    static constexpr int largestLine = 8;
    static constexpr int mostCells = Estimator::largestSide * Estimator::largestSide;

    Geometry(const Estimator &estimator, int homeOfBlank, Instructions chosen = bestInstructions());

    const Estimator &weights;
    Instructions instructions;
    int cells;
    int blankHome;
    std::array<std::uint8_t, mostCells> rows{};
    std::array<std::uint8_t, mostCells> columns{};
    std::array<std::uint8_t, mostCells> padded{};

    /// All that a search needs of a feature beside its row, in one place.
    struct Feature {
        std::int16_t direct;
        std::uint8_t heading;
        std::uint8_t distance;
        /// For the cell's row, and then for its column: a bit for the place of the tile's home, if it is in that line.
        std::array<std::uint8_t, 2> homeBits;
        std::array<std::uint8_t, 2> rules; ///< In `rivals`, for the same two lines.
    };
    std::vector<Feature> features;

    /// With a line as its tiles' homeBits, these pick out the tiles that a tile is in conflict with.
    std::array<std::uint64_t, 1 + largestLine * largestLine> rivals{};
};

/// The NNUE accumulator of an Estimator: the hidden layer's inputs for one position. Moving it to a similar position
/// costs only the cells that differ. It serves one thread, and must always be given the same Geometry.
class Accumulator {
public:
    /// By cell. It is a whole number of words, and zero beyond the board.
    using Homes = std::array<std::uint8_t, (Geometry::mostCells + 7) / 8 * 8>;

    /// The local terms of a position from scratch, in Estimator::localOne.
    static std::int32_t localSum(const Geometry &geometry, const Homes &homes);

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
            const int step = Estimator::offsets[i].rows * Geometry::stride + Estimator::offsets[i].columns;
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
    void reset(const Geometry &geometry);

    void put(const Geometry &geometry, Geometry::Feature feature, unsigned cell)
    {
        const std::size_t row = geometry.rows[cell];
        const std::size_t column = geometry.columns[cell];
        m_headings[geometry.padded[cell]] = feature.heading;
        m_lines[0][row][column] = feature.homeBits[0];
        m_lines[1][column][row] = feature.homeBits[1];
    }

    int conflicts(const Geometry &geometry, const Geometry::Feature &feature, unsigned cell, std::size_t axis) const
    {
        const Line &line = m_lines[axis][(axis == 0 ? geometry.rows : geometry.columns)[cell]];
        return std::popcount(std::bit_cast<std::uint64_t>(line) & geometry.rivals[feature.rules[axis]]);
    }

    using Line = std::array<std::uint8_t, Geometry::largestLine>;

    Estimator::Row m_inputs{};
    Homes m_homes{};
    std::array<std::uint8_t, std::size_t{Geometry::stride} * Geometry::stride> m_headings{};
    std::array<std::array<Line, Geometry::largestLine>, 2> m_lines{}; ///< The rows, and then the columns.
    int m_blank = 0;
    bool m_isSet = false;
};

/// The pairs of tiles that are in their home line, but in the wrong order.
int conflictsIn(const Geometry &geometry, const Accumulator::Homes &homes);

} // namespace clockslide::sliding
