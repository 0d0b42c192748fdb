#pragma once

#include "core/clock/propagator.h"
#include "core/support/budget.h"
#include "core/support/random.h"

#include <functional>
#include <optional>

namespace clockslide::clocks {

/// Backtracking search for a clock's Hamiltonian paths, with constraint propagation after each choice. The position and
/// the budget must outlive it, and the clock must have a node.
///
/// Once the first and the last node are chosen, the open edges form *rings*: alternating cycles of sources and targets.
/// One edge decides its whole ring. A repeating clock has a few long rings or many short ones, and each kind has its
/// strategy.
class HamiltonianSearch {
public:
    /// Each finds all solutions, and each is hopeless on some clocks that another decides at once.
    enum class Strategy {
        Walk,       ///< Branches at the end of the path, so solutions come in listing order.
        RingsFirst, ///< Decides the rings that hold neither end first. A loop among them rules out all ends at once.
        EndsFirst,  ///< Chooses both ends first, so that parity can rule out all ways to decide the rings at once.
    };

    /// Gets each solution's first node; returns whether to go on.
    using Visit = std::function<bool(int first)>;

    /// Tries only starts below `startsEnd`, unless the position has one already.
    HamiltonianSearch(const Position &position, int startsEnd, const Budget &budget);

    /// Returns whether it saw everything.
    bool run(const Visit &visit, std::uint64_t steps = ~std::uint64_t{0}, Strategy strategy = Strategy::Walk);

    /// From now on a run that has used up its steps asks this for more. It ends if it gets none.
    void whenOutOfSteps(std::function<std::uint64_t()> more) { m_moreSteps = std::move(more); }

    /// Later runs try starts and hands in another order.
    void shuffle();

    void writeOrder(int first, Order &order) const { m_propagator.writeChain(first, order); }

private:
    bool tryGroups(const Visit &visit);
    bool tryRings(std::vector<int> sources, const std::function<bool()> &isViable, const std::function<bool()> &goOn);
    bool tryEnds(int first, const Visit &visit);
    bool tryBetween(int first, int last, const Visit &visit);
    bool tryStarts(std::span<const int> starts, const Visit &visit);
    bool replayPicks();
    bool explore(int first, const Visit &visit);
    bool mayFinish(int first, int last);
    bool mayStep(std::uint64_t cost = 1);

    const Position &m_position;
    const Budget &m_budget;
    std::vector<int> m_starts;
    Propagator m_propagator;
    std::optional<Random> m_random;
    Strategy m_strategy = Strategy::Walk;
    std::uint64_t m_steps = 0;
    std::uint64_t m_stepsLeft = 0;
    std::function<std::uint64_t()> m_moreSteps;
    std::int64_t m_credit = 0;
    int m_sideCredit = 0;
};

} // namespace clockslide::clocks
