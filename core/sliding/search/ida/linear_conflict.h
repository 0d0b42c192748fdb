#pragma once

#include "core/sliding/search/problem/problem.h"

namespace clockslide::sliding {

/// An admissible heuristic that needs no tables, for any size: Manhattan distance, plus two moves for each tile that
/// must leave its home row or column to let others pass (Hansson, Mayer and Yung's linear conflicts). It has the
/// interface of AdditiveHeuristic, so that one proof serves both.
class LinearConflictHeuristic {
public:
    struct State {
        std::array<std::uint8_t, std::size_t{Size::maxSide} * Size::maxSide> homes;
        std::uint8_t blank;
        std::int16_t bound;

        int value() const { return bound; }
    };
    using Probe = int;
    using Change = int;

    explicit LinearConflictHeuristic(Size size);

    State stateOf(const Problem &problem) const;

    Probe probe(const State &state, int cell) const;
    static Change read(Probe probe) { return probe; }
    static int valueAfter(const State &state, Change change) { return state.bound + change; }

    static void move(const State &state, int cell, Change change, State &after)
    {
        after = state;
        std::swap(after.homes[cell], after.homes[state.blank]);
        after.blank = static_cast<std::uint8_t>(cell);
        after.bound = static_cast<std::int16_t>(state.bound + change);
    }

private:
    /// Axis 0 counts rows and axis 1 columns. `cell` is taken to hold `home`, or nothing if that is -1.
    int tilesToLeave(const State &state, int axis, int line, int cell, int home) const;

    Size m_size;
    std::vector<std::array<std::uint8_t, 2>> m_coordinates;
};

} // namespace clockslide::sliding
