#include "core/sliding/search/pdb/additive_heuristic.h"

namespace clockslide::sliding {

AdditiveHeuristic::AdditiveHeuristic(Size size, const Partitions &partitions, const Tables &tables)
{
    for (int partition = 0; partition < 2; ++partition) {
        int index = partition * groupSlots / 2;
        for (const Group &group : partitions[partition]) {
            m_groups[index] = group;
            m_slots[index].table = tables.at(group.pattern);
            for (int cell = 0; cell < size.cells(); ++cell) {
                m_slots[index].turned[cell] = static_cast<std::uint8_t>(group.turn.apply(size, cell));
                if ((group.homes & bitOf(cell)) != 0)
                    m_slotOf[cell][partition] = static_cast<std::uint8_t>(index);
            }
            ++index;
        }
    }
}

AdditiveHeuristic::State AdditiveHeuristic::stateOf(const Problem &problem) const
{
    State state{};
    std::ranges::copy(problem.homes, state.homes.begin());
    state.blank = static_cast<std::uint8_t>(problem.blank);
    for (int index = 0; index < groupSlots; ++index) {
        const Slot &slot = m_slots[index];
        if (!slot.table)
            continue;
        const int partition = index / (groupSlots / 2);
        const auto [occupied, order, distance] = placementOf(m_groups[index], *slot.table, problem);
        state.placements[index] = occupied | (static_cast<unsigned>(distance) << distanceShift);
        state.orders[index] = static_cast<std::uint16_t>(order);
        state.sums[partition] += distance;
    }
    return state;
}

} // namespace clockslide::sliding
