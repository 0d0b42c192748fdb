#pragma once

#include "core/sliding/size.h"
#include "core/support/budget.h"
#include "core/support/cpu.h"

#include <vector>

namespace clockslide::sliding {

/// Duplicate pruning for IDA*, which keeps no transposition table. A finite-state machine rejects a sequence of moves
/// if another has the same effect, needs no more room, and is shorter or comes first alphabetically (Taylor and Korf,
/// 1993). The first shortest solution of any board, of any size, is never rejected.
class MovePruner {
public:
    using State = std::uint32_t;
    static constexpr State start = 0;
    static constexpr State rejected = ~State{0};

    /// Compares sequences of up to `length` moves, at most 14. With 2 it rejects only reversals. If the budget ends
    /// first, it rejects fewer.
    explicit MovePruner(int length, const Budget &budget = {});

    /// Shared pruners: one that is made in no time, and one that pays for itself in long searches. The first stands in
    /// for the second if the budget ends before that is made.
    static const MovePruner &quick();
    static const MovePruner &thorough(const Budget &budget = {});

    State after(State state, int direction) const { return m_next[state][direction]; }

    /// Starts the read that after() will need.
    void expect(State state) const { prefetch(&m_next[state]); }

private:
    void compile(const std::vector<std::vector<int>> &forbidden);

    std::vector<std::array<State, 4>> m_next;
};

} // namespace clockslide::sliding
