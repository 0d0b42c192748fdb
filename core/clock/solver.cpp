#include "core/clock/solver.h"

#include "core/clock/hamiltonian_search.h"

#include <bit>

namespace clockslide::clocks {
namespace {

/// The smallest turn that leaves the clock the same. Starts that far apart have the same solutions, turned.
int periodOf(const Clock &clock)
{
    const int size = clock.size();
    const auto sameTargets = [size](int a, int b) { return a % size == b % size; };
    const std::vector<int> &values = clock.values();
    for (int period = 1; period <= size / 2; ++period) {
        if (size % period == 0 && std::equal(values.begin() + period, values.end(), values.begin(), sameTargets))
            return period;
    }
    return size;
}

/// Looks for one solution, or for the proof that there is none, by all strategies in turn, with random restarts.
class Portfolio {
public:
    Portfolio(const Position &position, const Budget &budget)
        : m_position(position), m_budget(budget), m_period(periodOf(position.clock())),
          m_shortTry(position.clock().size() <= 13 ? 1U << 30U : 500 + 4 * position.clock().values().size()),
          m_restarting(position, m_period, budget)
    {
    }

    Solution run()
    {
        if (runUntilDecided(m_restarting, m_shortTry, HamiltonianSearch::Strategy::Walk))
            return m_solution;
        // This strategy proves most of the hard clocks impossible, so it only pauses for the others, and loses no work.
        HamiltonianSearch steady(m_position, m_period, m_budget);
        steady.whenOutOfSteps([this] { return restart() ? 0 : 3 * m_shortTry; });
        runUntilDecided(steady, 0, HamiltonianSearch::Strategy::RingsFirst);
        return m_solution;
    }

private:
    /// On repeating patterns one start can stall where most solve at once, so these tries go in ever new orders.
    /// Short ones alternate with ever longer ones. Returns whether it is over.
    bool restart()
    {
        m_restarting.shuffle();
        if (m_budget.spent() || runUntilDecided(m_restarting, m_shortTry, HamiltonianSearch::Strategy::Walk))
            return true;
        return std::has_single_bit(++m_round) &&
               (runUntilDecided(m_restarting, m_shortTry * m_round, HamiltonianSearch::Strategy::EndsFirst) ||
                runUntilDecided(m_restarting, 2 * m_shortTry * m_round, HamiltonianSearch::Strategy::Walk));
    }

    bool runUntilDecided(HamiltonianSearch &search, std::uint64_t steps, HamiltonianSearch::Strategy strategy)
    {
        const HamiltonianSearch::Visit keep = [&](int first) {
            m_solution.status = Solution::Status::Solved;
            search.writeOrder(first, m_solution.order);
            return false;
        };
        if (search.run(keep, steps, strategy))
            m_solution.status = Solution::Status::Unsolvable;
        return m_solution.status != Solution::Status::Stopped;
    }

    const Position &m_position;
    const Budget &m_budget;
    int m_period;
    std::uint64_t m_shortTry;
    HamiltonianSearch m_restarting;
    std::uint64_t m_round = 0;
    Solution m_solution;
};

} // namespace

Solution solve(const Position &position, const Budget &budget)
{
    if (position.clock().size() == 0)
        return {Solution::Status::Unsolvable, {}};
    return Portfolio(position, budget).run();
}

Count countSolutions(const Position &position, const Budget &budget)
{
    const int size = position.clock().size();
    if (size == 0)
        return {0, true};
    const int period = position.picks().empty() ? periodOf(position.clock()) : size;
    Count count;
    count.isComplete = HamiltonianSearch(position, period, budget).run([&](int) {
        count.solutions += size / period;
        return true;
    });
    return count;
}

Count listSolutions(const Position &position, const std::function<bool(const Order &)> &visit, const Budget &budget)
{
    if (position.clock().size() == 0)
        return {0, true};
    HamiltonianSearch search(position, position.clock().size(), budget);
    Count count;
    Order order;
    count.isComplete = search.run([&](int first) {
        ++count.solutions;
        search.writeOrder(first, order);
        return visit(order);
    });
    return count;
}

int lastWinnableStep(const Position &position, const Budget &budget)
{
    Position prefix(position.clock());
    for (int step = 0;; ++step) {
        const Solution::Status status = solve(prefix, budget).status;
        if (status != Solution::Status::Solved)
            return status == Solution::Status::Stopped ? -1 : step - 1;
        if (step == std::ssize(position.picks()))
            return step;
        prefix.play(position.picks()[step]);
    }
}

} // namespace clockslide::clocks
