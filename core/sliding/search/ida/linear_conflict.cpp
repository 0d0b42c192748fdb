#include "core/sliding/search/ida/linear_conflict.h"

#include <algorithm>
#include <bit>

namespace clockslide::sliding {

LinearConflictHeuristic::LinearConflictHeuristic(Size size) : m_size(size)
{
    for (int cell = 0; cell < size.cells(); ++cell)
        m_coordinates.push_back(
            {static_cast<std::uint8_t>(size.row(cell)), static_cast<std::uint8_t>(size.column(cell))});
}

LinearConflictHeuristic::State LinearConflictHeuristic::stateOf(const Problem &problem) const
{
    State state{};
    std::ranges::copy(problem.homes, state.homes.begin());
    state.blank = static_cast<std::uint8_t>(problem.blank);
    int leaving = 0;
    for (int row = 0; row < m_size.height; ++row)
        leaving += tilesToLeave(state, 0, row, -1, -1);
    for (int column = 0; column < m_size.width; ++column)
        leaving += tilesToLeave(state, 1, column, -1, -1);
    state.bound = static_cast<std::int16_t>(problem.manhattan() + 2 * leaving);
    return state;
}

LinearConflictHeuristic::Probe LinearConflictHeuristic::probe(const State &state, int cell) const
{
    const int home = state.homes[cell];
    const int axis = m_coordinates[cell][0] != m_coordinates[state.blank][0] ? 0 : 1;
    const int from = m_coordinates[cell][axis];
    const int to = m_coordinates[state.blank][axis];
    const int line = m_coordinates[home][axis];
    if (line != from && line != to)
        return std::abs(to - line) - std::abs(from - line);
    const int before = tilesToLeave(state, axis, line, -1, -1);
    if (line == from)
        return 1 + 2 * (tilesToLeave(state, axis, line, cell, -1) - before);
    return -1 + 2 * (tilesToLeave(state, axis, line, state.blank, home) - before);
}

int LinearConflictHeuristic::tilesToLeave(const State &state, int axis, int line, int cell, int home) const
{
    // All but a longest ascending run must leave. `tails` holds the smallest last place of a run of each length.
    unsigned tails = 0;
    int count = 0;
    const int length = axis == 0 ? m_size.width : m_size.height;
    for (int i = 0; i < length; ++i) {
        const int at = axis == 0 ? m_size.cell(line, i) : m_size.cell(i, line);
        const int tile = at == cell ? home : at == state.blank ? -1 : state.homes[at];
        if (tile < 0 || m_coordinates[tile][axis] != line)
            continue;
        const unsigned place = 1U << m_coordinates[tile][1 - axis];
        const unsigned later = tails & (0U - place);
        tails ^= place | (later & (0U - later));
        ++count;
    }
    return count - std::popcount(tails);
}

} // namespace clockslide::sliding
