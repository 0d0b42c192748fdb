#include "core/sliding/search/pdb/batch_lookup.h"

#include <cassert>

namespace clockslide::sliding {

template <class Members>
BatchLookup<Members>::BatchLookup(std::vector<Group> groups, const Tables &tables) : m_groups(std::move(groups))
{
    assert(m_groups.size() <= most);
    constexpr int middle = cells / 2; // It has a neighbour in every direction.
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        const PatternDatabase &table = *m_tables.emplace_back(tables.at(m_groups[group].pattern));
        m_words[group] = table.word(0, 0);
        m_space = &table.space();
        assert(m_space->words() == wordsPerCohort);
        for (int cell = 0; cell < cells; ++cell)
            m_turned[group << cellBits | cell] =
                static_cast<std::uint8_t>(m_groups[group].turn.apply(Catalogue::size, cell));
        for (CellSet rest = m_groups[group].homes; rest != 0; rest &= rest - 1) {
            const int tile = std::countr_zero(rest);
            m_groupsOfTile[tile] |= static_cast<Members>(1ULL << group);
            for (const Direction direction : allDirections) {
                const int step = turned(group, middle) - turned(group, Catalogue::size.neighbour(middle, direction));
                m_steps[tile][static_cast<int>(direction)][group] = static_cast<std::uint32_t>(step)
                                                                    << shiftOf(group, tile);
            }
        }
    }
}

template <class Members>
unsigned BatchLookup<Members>::shiftOf(std::size_t group, int home) const
{
    return cellBits * std::popcount(m_groups[group].pattern.homes & (bitOf(turned(group, home)) - 1));
}

template <class Members>
auto BatchLookup<Members>::statesOf(const Problem &problem, std::vector<int> &distances) const -> States
{
    assert(problem.size == Catalogue::size);
    States states{};
    distances.clear();
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        for (int cell = 0; cell < cells; ++cell) {
            if ((m_groups[group].homes & bitOf(problem.homes[cell])) != 0)
                states.cells[group] |= static_cast<std::uint32_t>(turned(group, cell))
                                       << shiftOf(group, problem.homes[cell]);
        }
        const std::uint64_t distance =
            distances.emplace_back(placementOf(m_groups[group], *m_tables[group], problem).distance);
        states.isOdd |= static_cast<Members>((distance & 1U) << group);
        states.isHighIfFarther |= static_cast<Members>(((distance + 1) >> 1U & 1U) << group);
    }
    return states;
}

template class BatchLookup<std::uint8_t>;
template class BatchLookup<std::uint64_t>;

} // namespace clockslide::sliding
