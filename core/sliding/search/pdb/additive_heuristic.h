#pragma once

#include "core/sliding/search/pdb/partition.h"
#include "core/support/cpu.h"

#include <cassert>
#include <map>

namespace clockslide::sliding {

/// The pattern databases that a search has been given. They are called tables for short.
using Tables = std::map<Pattern, std::shared_ptr<const PatternDatabase>>;

/// An admissible heuristic from additive pattern databases: the larger of the two partitions' sums. It is consistent
/// too, as a move changes each sum by exactly one.
///
/// A move takes two steps, so that a search can start many memory reads before it needs the first:
/// probe() works out where to look, and read() looks.
class AdditiveHeuristic {
    static constexpr int groupSlots = 8;
    static constexpr unsigned distanceShift = PatternSpace::maxCells;

public:
    struct State {
        std::array<std::uint32_t, groupSlots> placements; ///< Occupied cells as the table sees them; distance above.
        std::array<std::uint16_t, groupSlots> orders;
        std::array<std::uint8_t, PatternSpace::maxCells> homes;
        std::uint8_t blank;
        std::array<std::uint8_t, 2> sums;

        int value() const { return std::max(sums[0], sums[1]); }
    };

    struct Probe {
        std::array<const std::uint64_t *, 2> words;
        std::array<std::uint16_t, 2> orders;
        std::array<std::uint8_t, 2> distances;
    };

    /// Bit p is set if the move raises the sum of partition p; otherwise it lowers it.
    using Change = unsigned;

    /// `tables` must hold the pattern of each group.
    AdditiveHeuristic(Size size, const Partitions &partitions, const Tables &tables);

    State stateOf(const Problem &problem) const;

    Probe probe(const State &state, int cell) const
    {
        Probe probe;
        for (int partition = 0; partition < 2; ++partition) {
            const Step step = stepOf(state, cell, partition);
            const PatternDatabase &table = *m_slots[step.slot].table;
            probe.words[partition] = table.word(table.space().cohort(step.occupied, step.blank), step.order);
            probe.orders[partition] = step.order;
            probe.distances[partition] = static_cast<std::uint8_t>(state.placements[step.slot] >> distanceShift);
            prefetch(probe.words[partition]);
        }
        return probe;
    }

    static Change read(const Probe &probe)
    {
        const auto farther = [&](int partition) {
            return Change{PatternDatabase::isFarther(*probe.words[partition], probe.orders[partition],
                                                     probe.distances[partition])};
        };
        return farther(0) | (farther(1) << 1U);
    }

    static int sumAfter(const State &state, Change change, int partition)
    {
        return state.sums[partition] + static_cast<int>((change >> partition) & 1U) * 2 - 1;
    }

    static int valueAfter(const State &state, Change change)
    {
        return std::max(sumAfter(state, change, 0), sumAfter(state, change, 1));
    }

    /// `after` must be another object than `state`.
    void move(const State &state, int cell, Change change, State &after) const
    {
        assert(&after != &state);
        after = state;
        for (int partition = 0; partition < 2; ++partition) {
            const Step step = stepOf(state, cell, partition);
            const unsigned distance =
                (state.placements[step.slot] >> distanceShift) + ((change >> partition) & 1U) * 2 - 1;
            after.placements[step.slot] = step.occupied | (distance << distanceShift);
            after.orders[step.slot] = step.order;
            after.sums[partition] = static_cast<std::uint8_t>(sumAfter(state, change, partition));
        }
        after.homes[state.blank] = state.homes[cell];
        after.homes[cell] = state.homes[state.blank];
        after.blank = static_cast<std::uint8_t>(cell);
    }

private:
    struct Slot {
        std::shared_ptr<const PatternDatabase> table;
        std::array<std::uint8_t, PatternSpace::maxCells> turned{}; ///< Each cell as the table sees it.
    };

    struct Step {
        int slot;
        CellSet occupied;
        int blank;
        std::uint16_t order;
    };

    Step stepOf(const State &state, int cell, int partition) const
    {
        const int index = m_slotOf[state.homes[cell]][partition];
        const Slot &slot = m_slots[index];
        const int from = slot.turned[cell];
        const int to = slot.turned[state.blank];
        const CellSet occupied = state.placements[index] & (bitOf(distanceShift) - 1);
        return {index, occupied ^ bitOf(from) ^ bitOf(to), from,
                slot.table->space().reordering(occupied, from, to)[state.orders[index]]};
    }

    std::array<Slot, groupSlots> m_slots;
    std::array<Group, groupSlots> m_groups;
    std::array<std::array<std::uint8_t, 2>, PatternSpace::maxCells> m_slotOf{}; ///< By tile and partition.
};

} // namespace clockslide::sliding
