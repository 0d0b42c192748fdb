#pragma once

#include "core/clock/clock.h"
#include "core/support/budget.h"

#include <cstdint>
#include <functional>

namespace clockslide::clocks {

// A solution is a Hamiltonian path in the directed graph of the moves. These functions are exact: none calls a position
// unsolvable, or a count complete, without a proof. Every order is a whole solution: it begins with the position's own
// picks.

struct Solution {
    enum class Status { Solved, Unsolvable, Stopped };

    Status status = Status::Stopped;
    Order order;
};

struct Count {
    std::uint64_t solutions = 0;
    bool isComplete = false; ///< Otherwise there may be more.
};

/// One solution. Up to 13 nodes it is the first in listing order.
Solution solve(const Position &position, const Budget &budget = {});

Count countSolutions(const Position &position, const Budget &budget = {});

/// Hands each solution to `visit` until that returns false, in listing order: first node ascending, then depth first
/// with the anticlockwise hand before the clockwise one. Memory does not grow with their number.
Count listSolutions(const Position &position, const std::function<bool(const Order &)> &visit,
                    const Budget &budget = {});

/// How many of the position's picks can stay if the game is still to be won; -1 if the clock has no solution
/// or the budget ran out.
int lastWinnableStep(const Position &position, const Budget &budget = {});

} // namespace clockslide::clocks
