#pragma once

#include "core/sliding/search/nnue/accumulator.h"
#include "core/sliding/search/nnue/differences.h"
#include "core/sliding/search/nnue/geometry.h"
#include "core/sliding/search/nnue/lanes.h"

namespace clockslide::sliding {

/// Works out an Estimator's estimates move by move, on Accumulators. The geometry must outlive it. Call the functions
/// that take `Lanes` from within withLanes().
template <std::size_t Cells>
class Evaluator {
public:
    using State = Accumulator<Cells>;

    /// By cell. It is a whole number of words, and zero beyond the board.
    using Homes = std::array<std::uint8_t, Cells>;

    /// All that is known beforehand of one tile's move into the blank.
    struct alignas(16) Step {
        std::uint16_t added; ///< A feature, as is the next.
        std::uint16_t removed;
        std::uint8_t headingAfter;
        std::uint8_t headingBefore;
        std::int16_t direct;
        std::int8_t distance; ///< What it adds to the Manhattan distance.
        std::uint8_t cell;    ///< The one that it leaves.
        std::uint8_t from;    ///< Among the headings, as is the next.
        std::uint8_t to;
        std::uint8_t line; ///< Its home line, if it enters or leaves that.
        std::uint8_t rule; ///< Names its rivals there. The first has none.
    };

    explicit Evaluator(const Geometry &geometry);

    /// Numbers a move of the blank.
    static constexpr unsigned wayOf(unsigned blank, unsigned direction) { return 4 * blank + direction; }

    const Step &stepOf(unsigned way, unsigned tile) const { return m_steps[way * Cells + tile]; }

    /// From scratch.
    State stateOf(const Homes &homes) const;

    /// Takes the state of one position to that of another. It costs only the cells that differ.
    template <class Lanes>
    CLOCKSLIDE_INLINE void catchUp(const State &state, const Homes &old, int oldBlank, const Homes &homes, int blank,
                                   State &after) const
    {
        copy<Lanes>(state.tiles, after.tiles);
        std::array<Lanes, Estimator::units / Lanes::lanes> inputs;
#pragma GCC unroll 32
        for (std::size_t i = 0; i < inputs.size(); ++i)
            inputs[i].load(&state.inputs[i * Lanes::lanes]);
        // The blank weighs nothing, so leaving it out on both sides saves a swap.
        const auto differing = differences(homes, old);
        auto leaving = without(differing, oldBlank);
        const Estimator::Row *rows = m_input;
        const Mark *marks = m_marks.data();
        const unsigned cells = m_cells;
        for (auto coming = without(differing, blank); !isEmpty(coming);) {
            const unsigned cell = takeFirst(coming);
            const unsigned left = takeFirst(leaving);
            const unsigned feature = homes[cell] * cells + cell;
            const std::int16_t *added = rows[feature].data();
            const std::int16_t *removed = rows[old[left] * cells + left].data();
            put(after, marks[feature], cell);
#pragma GCC unroll 32
            for (std::size_t i = 0; i < inputs.size(); ++i)
                inputs[i].set(inputs[i], added + i * Lanes::lanes, removed + i * Lanes::lanes);
        }
        put(after, {}, blank);
#pragma GCC unroll 32
        for (std::size_t i = 0; i < inputs.size(); ++i)
            inputs[i].store(&after.inputs[i * Lanes::lanes]);
    }

    /// The hidden layer's whole part after the step, in Estimator::outputOne.
    template <class Lanes>
    CLOCKSLIDE_INLINE std::int32_t hiddenAfter(const State &state, const Step &step) const
    {
        const std::int16_t *added = m_input[step.added].data();
        const std::int16_t *removed = m_input[step.removed].data();
        const std::int16_t *weights = m_output[step.cell].data();
        typename Lanes::Sums sums{};
#pragma GCC unroll 32
        for (std::size_t first = 0; first < Estimator::units; first += Lanes::lanes) {
            Lanes inputs;
            inputs.load(&state.inputs[first]);
            inputs.set(inputs, added + first, removed + first);
            inputs.addTo(sums, weights + first);
        }
        return Lanes::total(sums);
    }

    /// What the step adds to the local terms.
    int localChange(const State &state, const Step &step) const
    {
        const std::uint8_t *from = &state.tiles.headings[step.from];
        const std::uint8_t *to = &state.tiles.headings[step.to];
        const Estimator::Pairs &pairsBefore = m_pairs[step.headingBefore];
        const Estimator::Pairs &pairsAfter = m_pairs[step.headingAfter];
        // Sums of 16 bits need no widening of their terms, and may wrap on the way.
        std::int16_t gained = step.direct;
        std::int16_t lost = 0;
#pragma GCC unroll 12
        for (std::size_t i = 0; i < Estimator::offsets.size(); ++i) {
            const int offset = Estimator::offsets[i].rows * State::stride + Estimator::offsets[i].columns;
            gained = static_cast<std::int16_t>(gained + pairsAfter[i][to[offset]]);
            lost = static_cast<std::int16_t>(lost + pairsBefore[i][from[offset]]);
        }

        const auto line = std::bit_cast<Words>(state.tiles.lines[step.line]);
        const auto rivals = std::bit_cast<Words>(m_rivals[step.rule]);
        int conflicts = 0;
        for (std::size_t word = 0; word < line.size(); ++word)
            conflicts += std::popcount(line[word] & rivals[word]);
        // A tile that enters its home line comes nearer, and one that leaves it goes farther.
        return static_cast<std::int16_t>(gained - lost) - step.distance * conflicts * m_conflict;
    }

    /// `after` may be `state`.
    template <class Lanes>
    CLOCKSLIDE_INLINE void slide(const State &state, Step step, unsigned blank, State &after) const
    {
        const std::int16_t *added = m_input[step.added].data();
        const std::int16_t *removed = m_input[step.removed].data();
        copy<Lanes>(state.tiles, after.tiles);
        put(after, m_marks[step.added], blank);
        put(after, {}, step.cell);
#pragma GCC unroll 32
        for (std::size_t first = 0; first < Estimator::units; first += Lanes::lanes) {
            Lanes inputs;
            inputs.load(&state.inputs[first]);
            inputs.set(inputs, added + first, removed + first);
            inputs.store(&after.inputs[first]);
        }
    }

private:
    using Line = State::Line;
    using HomeBit = Line::value_type;
    using Words = std::array<std::uint64_t, sizeof(Line) / 8>;

    /// What a feature writes in a State.
    struct Mark {
        HomeBit inRow;
        HomeBit inColumn;
        std::uint16_t heading;
    };

    struct alignas(4) Place {
        std::uint8_t row;
        std::uint8_t column;
        std::uint8_t heading;
    };

    static constexpr int ruleOf(int homesPlace, int place) { return 1 + homesPlace * State::longestLine + place; }

    /// GCC copies only 16 bytes at a time by itself.
    template <class Lanes>
    CLOCKSLIDE_INLINE static void copy(const State::Tiles &tiles, State::Tiles &copy)
    {
        if constexpr (sizeof tiles % sizeof(Lanes) != 0) {
            copy = tiles;
        } else {
#pragma GCC unroll 32
            for (std::size_t first = 0; first < sizeof tiles; first += sizeof(Lanes)) {
                Lanes bytes;
                bytes.load(reinterpret_cast<const std::byte *>(&tiles) + first);
                bytes.store(reinterpret_cast<std::byte *>(&copy) + first);
            }
        }
    }

    void put(State &state, const Mark &mark, unsigned cell) const
    {
        const std::size_t row = m_places[cell].row;
        const std::size_t column = m_places[cell].column;
        state.tiles.headings[m_places[cell].heading] = static_cast<std::uint8_t>(mark.heading);
        state.tiles.lines[row][column] = mark.inRow;
        state.tiles.lines[State::longestLine + column][row] = mark.inColumn;
    }

    Step stepBetween(int tile, int cell, int blank) const;

    const Geometry &m_geometry;

    // Through the geometry, each would cost the hot loops two more reads.
    const Estimator::Row *m_input;
    const Estimator::Row *m_output;
    const Estimator::Pairs *m_pairs;
    unsigned m_cells;
    int m_conflict;

    std::vector<Step> m_steps;
    std::vector<Mark> m_marks; ///< By feature.
    std::array<Place, Cells> m_places{};
    /// By ruleOf(): the bits of a Line that stand for the tiles that a tile is in conflict with.
    std::array<Line, ruleOf(State::longestLine, 0)> m_rivals{};
};

} // namespace clockslide::sliding
