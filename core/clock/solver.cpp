#include "core/clock/solver.h"

#include "core/clock/search.h"

#include <bit>

namespace clockslide::clocks {
namespace {

/// The smallest turn that leaves the clock the same. Starts that far apart have the same solutions, turned.
int periodOf(const Clock &clock)
{
    const int size = clock.size();
    const auto sameSwing = [size](int a, int b) { return a % size == b % size; };
    const std::vector<int> &values = clock.values();
    for (int period = 1; period <= size / 2; ++period) {
        if (size % period == 0 && std::equal(values.begin() + period, values.end(), values.begin(), sameSwing))
            return period;
    }
    return size;
}

} // namespace

Solution solve(const Position &position, const Budget &budget)
{
    if (position.clock().size() == 0)
        return {Solution::Status::Unsolvable, {}};
    Search search(position, periodOf(position.clock()), budget);
    Solution solution;
    const Search::Visit keep = [&](int first) {
        solution.status = Solution::Status::Solved;
        search.writeOrder(first, solution.order);
        return false;
    };
    // On repeating patterns one start can stall where most solve at once, so long searches restart in another order.
    // Short tries alternate with ever longer ones, so an impossible clock takes only a few times longer to prove so.
    const std::uint64_t shortTry =
        position.clock().size() <= 13 ? 1U << 30U : 500 + 4 * position.clock().values().size();
    for (std::uint64_t round = 1; solution.status != Solution::Status::Solved && !budget.spent(); ++round) {
        if (search.run(keep, std::has_single_bit(round) ? shortTry * round : shortTry))
            return {Solution::Status::Unsolvable, {}};
        if (solution.status != Solution::Status::Solved)
            search.shuffle();
    }
    return solution;
}

Count countSolutions(const Position &position, const Budget &budget)
{
    const int size = position.clock().size();
    if (size == 0)
        return {0, true};
    const int period = position.picks().empty() ? periodOf(position.clock()) : size;
    Count count;
    count.isComplete = Search(position, period, budget).run([&](int) {
        count.solutions += size / period;
        return true;
    });
    return count;
}

Count listSolutions(const Position &position, const std::function<bool(const Order &)> &visit, const Budget &budget)
{
    if (position.clock().size() == 0)
        return {0, true};
    Search search(position, position.clock().size(), budget);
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
