#pragma once

#include "core/clock/linkage.h"
#include "core/support/budget.h"
#include "core/support/random.h"

#include <functional>
#include <optional>

namespace clockslide::clocks {

/// Depth-first search that branches at the end of the path, so solutions come in listing order.
class Search {
public:
    /// Gets each solution's first node; returns whether to go on.
    using Visit = std::function<bool(int first)>;

    /// Tries only starts below `startsEnd`, unless the position has one already.
    Search(const Position &position, int startsEnd, const Budget &budget);

    /// Returns whether it saw everything.
    bool run(const Visit &visit, std::uint64_t steps = ~std::uint64_t{0});

    /// Later runs try starts and hands in another order.
    void shuffle();

    void writeOrder(int first, Order &order) const { m_linkage.writeChain(first, order); }

private:
    bool tryStarts(std::span<const int> starts, const Visit &visit);
    bool replayPicks();
    bool explore(int first, const Visit &visit);
    bool mayReachAll(int first);
    bool mayStep();

    const Position &m_position;
    const Budget &m_budget;
    std::vector<int> m_starts;
    Linkage m_linkage;
    std::optional<Random> m_random;
    std::uint64_t m_steps = 0;
    std::uint64_t m_stepsLeft = 0;
    std::int64_t m_credit = 0;
};

} // namespace clockslide::clocks
