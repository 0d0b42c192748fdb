#pragma once

#include "core/sliding/search/pdb/additive_heuristic.h"
#include "core/sliding/search/pdb/catalogue.h"

#if CLOCKSLIDE_HAS_AVX2
#include <immintrin.h>
#endif

namespace clockslide::sliding {

/// Looks up many placements at once in the pattern databases of some groups of six tiles on 5x5. A set of the groups
/// fits in `Members`. Each step is done for all queries before the next: list(), locate() and Queries::answer(). Then
/// the arithmetic becomes vector instructions, and the reads of memory overlap.
template <class Members>
class BatchLookup {
    static constexpr std::size_t most = 8 * sizeof(Members);
    static constexpr int cells = Catalogue::size.width * Catalogue::size.height;
    static constexpr int tiles = 6;
    static constexpr unsigned cellBits = 5;
    static constexpr std::size_t lanes = 16;

public:
    /// Where the tiles of each group are, and how far it is from home.
    struct States {
        /// The cells of its tiles as its table sees them, five bits each. So a move only adds a constant.
        std::array<std::uint32_t, most> cells;
        Members isOdd;           ///< Of its distance.
        Members isHighIfFarther; ///< The bit that its table has for a placement that is one move farther.
    };

    /// A tile goes from `cell` to the blank, which goes in `direction`.
    struct Slide {
        std::uint8_t tile;
        std::uint8_t direction;
        std::uint8_t cell;
    };

    /// Each is about one group after one slide.
    template <std::size_t Count>
    struct Queries {
        /// The spare places take what is written past the end, and stagger the columns in the cache.
        template <class Item>
        using Column = std::array<Item, Count + 5 * lanes>;

        Column<std::uint32_t> cells{};
        Column<std::uint32_t> subjects{}; ///< The group, and below it the blank's cell.
        Column<std::uint32_t> occupied;
        Column<std::uint32_t> orders;
        Column<std::uint32_t> sets;
        Column<PatternSpace::Pockets> pockets;
        Column<std::int32_t> blanks;   ///< As the table sees it.
        Column<std::uint32_t> offsets; ///< Of the word in its table, or with the bit PatternSpace::unsure.
        Column<const std::uint64_t *> words;

        /// The table's bit, at the group's place.
        std::uint64_t answer(std::size_t i) const
        {
            return (*words[i] >> orders[i] % 64 & 1U) << (subjects[i] >> cellBits) % 64;
        }
    };

    /// `tables` must hold the pattern of each group.
    BatchLookup(std::vector<Group> groups, const Tables &tables);

    /// From scratch, which is slow. It also gives each group's distance.
    States statesOf(const Problem &problem, std::vector<int> &distances) const;

    Members groupsOf(int tile) const { return m_groupsOfTile[tile]; }

    /// Adds a query for each of the groups after the first `count`, and returns the new count. They are written
    /// `Stride` at a time, since a few too many are cheaper than a loop whose end cannot be foreseen.
    template <int Stride, class Queries>
    std::size_t list(const States &states, Slide slide, std::uint64_t groups, Queries &queries, std::size_t count) const
    {
        const Steps &steps = m_steps[slide.tile][slide.direction];
        const std::size_t end = count + std::popcount(groups);
        do {
            for (int i = 0; i < Stride; ++i, ++count, groups &= groups - 1) {
                const std::size_t group = std::countr_zero(groups) % most;
                queries.cells[count] = states.cells[group] + steps[group];
                queries.subjects[count] = static_cast<std::uint32_t>(group << cellBits | slide.cell);
            }
        } while (groups != 0);
        return end;
    }

#if CLOCKSLIDE_HAS_AVX2
    /// The same in a fixed number of steps, as AVX-512 can pick lanes by a set.
    template <class Queries>
    CLOCKSLIDE_AVX512 std::size_t listAtOnce(const States &states, Slide slide, std::uint64_t groups, Queries &queries,
                                             std::size_t count) const
    {
        static_assert(most % lanes == 0 && cellBits == 5);
        const Steps &steps = m_steps[slide.tile][slide.direction];
        __m512i subjects =
            _mm512_add_epi32(_mm512_set1_epi32(slide.cell), _mm512_setr_epi32(0, 32, 64, 96, 128, 160, 192, 224, 256,
                                                                              288, 320, 352, 384, 416, 448, 480));
        for (std::size_t first = 0; first < most; first += lanes) {
            const auto chosen = static_cast<std::uint16_t>(groups >> first);
            const __m512i moved =
                _mm512_add_epi32(_mm512_loadu_si512(&states.cells[first]), _mm512_loadu_si512(&steps[first]));
            _mm512_storeu_si512(&queries.cells[count], _mm512_maskz_compress_epi32(chosen, moved));
            _mm512_storeu_si512(&queries.subjects[count], _mm512_maskz_compress_epi32(chosen, subjects));
            subjects = _mm512_add_epi32(subjects, _mm512_set1_epi32(lanes << cellBits));
            count += std::popcount(chosen);
        }
        return count;
    }
#endif

    /// Finds the words that hold the answers, and starts to read them. Reads of a table stand in a short loop of their
    /// own, since then the processor has many under way at once.
    template <class Queries>
    void locate(Queries &__restrict queries, std::size_t count) const
    {
        const PatternSpace &space = *m_space;
        // Lanes past the count hold older queries or zeros, which are harmless.
        for (std::size_t first = 0; first < count; first += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                place(queries.cells[first + lane], queries.occupied[first + lane], queries.orders[first + lane]);
#pragma GCC unroll 16
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const std::uint32_t set = space.setNumber(queries.occupied[first + lane]);
                queries.sets[first + lane] = set;
                prefetch(&space.pocketsOf(set));
            }
        }
        for (std::size_t first = 0; first < count; first += lanes) {
#pragma GCC unroll 16
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                queries.pockets[first + lane] = space.pocketsOf(queries.sets[first + lane]);
                queries.blanks[first + lane] = m_turned[queries.subjects[first + lane]];
            }
        }
        for (std::size_t first = 0; first < count; first += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const std::size_t i = first + lane;
                const std::uint32_t cohort =
                    PatternSpace::guessCohort(queries.sets[i], queries.pockets[i], queries.blanks[i]);
                queries.offsets[i] = offsetOf(cohort, queries.orders[i]) | (cohort & PatternSpace::unsure);
            }
        }
#pragma GCC unroll 2
        for (std::size_t i = 0; i < count; ++i) {
            std::uint32_t offset = queries.offsets[i];
            if (offset >= PatternSpace::unsure) [[unlikely]]
                offset = offsetOf(space.cohortAmong(queries.pockets[i], queries.blanks[i]), queries.orders[i]);
            queries.words[i] = m_words[queries.subjects[i] >> cellBits] + offset;
            prefetch(queries.words[i]);
        }
    }

    /// Of the groups that were asked, those that the slide takes farther from home.
    static Members farther(const States &states, Members asked, Members bits)
    {
        return static_cast<Members>(asked & ~(bits ^ states.isHighIfFarther));
    }

    /// A group that holds the tile, but was not asked, loses track of its distance.
    void move(const States &states, Slide slide, Members bits, States &__restrict after) const
    {
        const Steps &steps = m_steps[slide.tile][slide.direction];
        for (std::size_t group = 0; group < most; ++group)
            after.cells[group] = states.cells[group] + steps[group];
        const Members groups = m_groupsOfTile[slide.tile];
        after.isOdd = states.isOdd ^ groups;
        after.isHighIfFarther =
            static_cast<Members>((states.isHighIfFarther & ~groups) | ((bits ^ after.isOdd) & groups));
    }

private:
    static constexpr std::uint32_t wordsPerCohort = (720 + 63) / 64;
    using Steps = std::array<std::uint32_t, most>;

    static std::uint32_t offsetOf(std::uint32_t cohort, std::uint32_t order)
    {
        return cohort * wordsPerCohort + order / 64;
    }

    /// The occupied cells, and the number that PatternSpace gives to the tiles' order in them.
    static void place(std::uint32_t packed, CellSet &occupiedCells, std::uint32_t &orderNumber)
    {
        // The factorials of 1 to 5, six bits apart. The last needs seven, but all after the first are even.
        constexpr std::uint32_t factorials = 1U | 2U << 6U | 6U << 12U | 24U << 18U | 120U << 24U;
        std::array<std::int32_t, tiles> places;
        for (int tile = 0; tile < tiles; ++tile)
            places[tile] = static_cast<std::int32_t>(packed >> cellBits * tile & 31U);
        // By tile: how many earlier ones, and how many of all, are in later cells.
        std::array<std::uint32_t, tiles> passed{};
        std::array<std::uint32_t, tiles> later{};
#pragma GCC unroll 6
        for (int tile = 0; tile < tiles; ++tile) {
#pragma GCC unroll 6
            for (int other = 0; other < tile; ++other) {
                const auto isPassed = static_cast<std::uint32_t>(places[other] > places[tile]);
                passed[tile] += isPassed;
                later[other] += 1 - isPassed;
            }
        }
        CellSet occupied = 0;
        std::uint32_t order = 0;
#pragma GCC unroll 6
        for (int tile = 0; tile < tiles; ++tile) {
            occupied |= bitOf(places[tile]);
            order += passed[tile] * (factorials >> (6 * (passed[tile] + later[tile] - 1) & 31U) & 127U);
        }
        occupiedCells = occupied;
        orderNumber = order;
    }

    /// Tiles come in the order that the table gives their homes.
    unsigned shiftOf(std::size_t group, int home) const;
    int turned(std::size_t group, int cell) const { return m_turned[group << cellBits | cell]; }

    alignas(64) std::array<std::array<Steps, 4>, cells> m_steps{}; ///< By tile and direction.
    std::array<std::uint8_t, most << cellBits> m_turned{};         ///< Each cell as each group's table sees it.
    std::array<const std::uint64_t *, most> m_words{};
    std::array<Members, cells> m_groupsOfTile{};
    std::vector<Group> m_groups;
    std::vector<std::shared_ptr<const PatternDatabase>> m_tables;
    const PatternSpace *m_space = nullptr;
};

} // namespace clockslide::sliding
