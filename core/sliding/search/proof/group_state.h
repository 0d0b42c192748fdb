#pragma once

#include "core/sliding/search/tables/catalogue.h"

#include <algorithm>

namespace clockslide::sliding {

/// The cells of a group's six tiles, five bits each, below the two lowest bits of its distance.
using GroupState = std::uint32_t;

/// Leads from a GroupState to its place in the group's table.
class GroupIndex {
public:
    static constexpr int tiles = 6;
    static constexpr unsigned cellBits = 5;
    static constexpr unsigned distanceShift = tiles * cellBits;

    struct Place {
        std::uint32_t set;
        std::uint32_t order;
    };

    GroupIndex(const Group &group, std::shared_ptr<const PatternTable> table)
        : m_group(group), m_table(std::move(table))
    {
        for (int cell = 0; cell < Catalogue::size.cells(); ++cell)
            m_turned[cell] = static_cast<std::uint8_t>(group.turn.apply(Catalogue::size, cell));
    }

    /// Where the cell of one of the group's tiles is kept. Tiles come in the order that the table gives their homes.
    unsigned shiftOf(int home) const
    {
        return cellBits * std::popcount(m_group.pattern.homes & (bitOf(m_turned[home]) - 1));
    }

    /// From scratch, which is slow.
    int distanceOf(const Problem &problem) const { return placementOf(m_group, *m_table, problem).distance; }

    GroupState stateOf(const Problem &problem) const
    {
        GroupState state = static_cast<GroupState>(distanceOf(problem)) << distanceShift;
        for (int cell = 0; cell < Catalogue::size.cells(); ++cell) {
            if ((m_group.homes & bitOf(problem.homes[cell])) != 0)
                state |= static_cast<GroupState>(cell) << shiftOf(problem.homes[cell]);
        }
        return state;
    }

    /// This and word() each start the read that the next step needs.
    Place placeOf(GroupState state) const
    {
        constexpr std::array<unsigned, tiles> weights{1, 1, 2, 6, 24, 120}; // By the number of later tiles.
        std::array<int, tiles> cells;
        std::array<int, tiles> passed;
        CellSet occupied = 0;
        for (int tile = 0; tile < tiles; ++tile) {
            cells[tile] = m_turned[state >> cellBits * tile & 31U];
            passed[tile] = std::popcount(occupied >> cells[tile]);
            occupied |= bitOf(cells[tile]);
        }
        unsigned order = 0;
        for (int tile = 1; tile < tiles; ++tile)
            order += passed[tile] * weights[std::popcount(occupied >> cells[tile]) - 1];
        return {m_table->space().setNumber(occupied), order};
    }

    const std::uint64_t *word(Place place, int blank) const
    {
        const std::uint64_t *word =
            m_table->word(m_table->space().cohortInSet(place.set, m_turned[blank]), place.order);
        prefetch(word);
        return word;
    }

private:
    Group m_group;
    std::shared_ptr<const PatternTable> m_table;
    std::array<std::uint8_t, 32> m_turned{}; ///< Each cell as the table sees it.
};

/// Recent bits of the tables. A search asks for the same ones again and again, and these fit the processor's cache.
/// A key can be told from its entry and where that lies, so no key is ever mistaken for another.
class RecentBits {
public:
    struct Key {
        std::uint32_t index;
        std::uint32_t mark;
    };

    static Key keyOf(GroupState state, unsigned group, unsigned blank)
    {
        constexpr unsigned keyBits = GroupIndex::distanceShift + GroupIndex::cellBits + 6;
        static_assert(Catalogue::most <= 64 && keyBits - indexBits <= 30);
        // Multiplying by an odd number only permutes the keys.
        const std::uint64_t key = (std::uint64_t{state} << 11U | group << GroupIndex::cellBits | blank)
                                  << (64 - keyBits);
        const std::uint64_t mixed = key * 0x13C6EF372FFULL;
        return {static_cast<std::uint32_t>(mixed >> (64 - indexBits)),
                static_cast<std::uint32_t>(mixed << indexBits >> 32U) | isUsed};
    }

    void expect(Key key) const { prefetch(&m_entries[key.index]); }

    /// The bit, or a larger number if it is not here.
    std::uint32_t find(Key key) const { return m_entries[key.index] ^ key.mark; }
    void keep(Key key, std::uint32_t bit) { m_entries[key.index] = key.mark | bit; }

private:
    static constexpr unsigned indexBits = 16;
    static constexpr std::uint32_t isUsed = 2;

    std::array<std::uint32_t, std::size_t{1} << indexBits> m_entries{};
};

} // namespace clockslide::sliding
