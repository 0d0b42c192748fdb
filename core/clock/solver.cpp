#include "core/clock/solver.h"

#include "core/clock/groups.h"
#include "core/clock/linkage.h"
#include "core/support/random.h"

#include <array>
#include <bit>
#include <optional>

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

/// The nodes below `end` that counting sources leaves as possible starts, ascending.
std::vector<int> possibleStarts(const Position &position, int end)
{
    if (!position.picks().empty())
        return {position.picks().front()};
    const Clock &clock = position.clock();
    Groups groups(clock.size());
    for (int node = 0; node < clock.size(); ++node) {
        if (clock.target(node, Hand::Clockwise) != node)
            groups.addSource(clock.target(node, Hand::Anticlockwise), clock.target(node, Hand::Clockwise));
    }
    int shortGroup = -1;
    for (int node = 0; node < clock.size(); ++node) {
        if (!groups.isShortOfSources(node))
            continue;
        if (shortGroup >= 0 && shortGroup != groups.groupOf(node))
            return {};
        shortGroup = groups.groupOf(node);
    }
    std::vector<int> starts;
    for (int node = 0; node < end; ++node) {
        if (shortGroup < 0 || groups.groupOf(node) == shortGroup)
            starts.push_back(node);
    }
    return starts;
}

/// Depth-first search that branches at the end of the path, so solutions come in listing order.
class Search {
public:
    /// Gets each solution's first node; returns whether to go on.
    using Visit = std::function<bool(int first)>;

    /// Tries only starts below `startsEnd`, unless the position has one already.
    Search(const Position &position, int startsEnd, const Budget &budget)
        : m_position(position), m_budget(budget), m_starts(possibleStarts(position, startsEnd)),
          m_linkage(position.clock())
    {
        std::vector<int> others;
        for (int node = 0, next = 0; node < m_linkage.size(); ++node) {
            if (next < std::ssize(m_starts) && m_starts[next] == node)
                ++next;
            else
                others.push_back(node);
        }
        if (!m_starts.empty() && !m_linkage.ruleOutAsFirst(others))
            m_starts.clear();
    }

    /// Returns whether it saw everything.
    bool run(const Visit &visit, std::uint64_t steps = ~std::uint64_t{0})
    {
        m_stepsLeft = steps;
        m_credit = m_linkage.size();
        return m_starts.empty() || tryStarts(m_starts, visit);
    }

    /// Later runs try starts and hands in another order.
    void shuffle()
    {
        if (!m_random)
            m_random.emplace(1);
        m_random->shuffle(m_starts);
    }

    void writeOrder(int first, Order &order) const { m_linkage.writeChain(first, order); }

private:
    /// Halving the candidates lets each half share the conclusions that follow from ruling out the other.
    bool tryStarts(std::span<const int> starts, const Visit &visit)
    {
        const std::size_t mark = m_linkage.mark();
        bool goOn = true;
        if (starts.size() == 1) {
            goOn = mayStep() && (!m_linkage.makeFirst(starts[0]) || !replayPicks() || explore(starts[0], visit));
            m_linkage.undoTo(mark);
            return goOn;
        }
        const std::array halves{starts.first(starts.size() / 2), starts.subspan(starts.size() / 2)};
        for (int half = 0; half < 2 && goOn; ++half) {
            goOn = mayStep() && (!m_linkage.ruleOutAsFirst(halves[1 - half]) || tryStarts(halves[half], visit));
            m_linkage.undoTo(mark);
        }
        return goOn;
    }

    bool replayPicks()
    {
        const Order &picks = m_position.picks();
        for (std::size_t i = 1; i < picks.size(); ++i) {
            const int anticlockwise = 2 * picks[i - 1];
            if (!m_linkage.take(m_linkage.target(anticlockwise) == picks[i] ? anticlockwise : anticlockwise + 1))
                return false;
        }
        return true;
    }

    bool explore(int first, const Visit &visit)
    {
        struct Choice {
            int swing;
            std::size_t mark;
        };
        std::vector<Choice> untried;
        for (bool isConsistent = true; mayStep();) {
            if (isConsistent && m_linkage.isComplete()) {
                if (!visit(first))
                    return false;
            } else if (isConsistent && mayReachAll(first)) {
                const int preferred = 2 * m_linkage.tailOf(first) + (m_random ? m_random->below(2) : 0);
                for (const int swing : {preferred ^ 1, preferred}) {
                    if (m_linkage.isOpen(swing))
                        untried.push_back({swing, m_linkage.mark()});
                }
            }
            if (untried.empty())
                return true;
            m_linkage.undoTo(untried.back().mark);
            isConsistent = m_linkage.take(untried.back().swing);
            untried.pop_back();
        }
        return false;
    }

    /// The test reads the whole clock, so it runs on credit that steps earn, and is free whenever it prunes.
    bool mayReachAll(int first)
    {
        constexpr int creditPerStep = 32;
        m_credit += creditPerStep;
        if (m_credit < m_linkage.chains())
            return true;
        if (!m_linkage.reachesAll(first))
            return false;
        m_credit -= m_linkage.chains();
        return true;
    }

    bool mayStep()
    {
        // One step of a large clock can take milliseconds.
        const std::uint64_t pollMask = m_linkage.size() > 1000 ? 0 : 255;
        return m_stepsLeft-- != 0 && ((m_steps++ & pollMask) != 0 || !m_budget.spent());
    }

    const Position &m_position;
    const Budget &m_budget;
    std::vector<int> m_starts;
    Linkage m_linkage;
    std::optional<Random> m_random;
    std::uint64_t m_steps = 0;
    std::uint64_t m_stepsLeft = 0;
    std::int64_t m_credit = 0;
};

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
