#include "core/clock/argument.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

namespace clockslide::clocks {
namespace {

/// Applies the rules one inference at a time, the plainest first, and notes the steps that each rests on. Deduction
/// follows a queue instead, which takes linear time but gives longer arguments. An edge's cause is a step.
class Reasoner : LinkGraph {
public:
    explicit Reasoner(const Position &position) : LinkGraph(position.clock(), EdgeOrder::ByTarget), m_tail(m_outside)
    {
        for (const int pick : position.picks())
            take(find({std::exchange(m_tail, pick), pick}), given);
    }

    Argument argue(const Budget &budget)
    {
        settle(false);
        while (!m_isStuck && goal() < 0 && !budget.spent() && ruleOutByTrial(budget))
            settle(false);
        if (m_isStuck || goal() < 0)
            return {};
        Argument argument{{}, m_edges[goal()].ends[In]};
        for (const int step : basisOf(m_edges[goal()].cause))
            argument.steps.push_back(m_steps[step].inference);
        return argument;
    }

private:
    using Kind = Inference::Kind;

    struct Step {
        Inference inference;
        std::vector<int> causes;
    };

    int goal() const { return takenAt({m_tail, Out}); }

    int record(Inference inference, std::vector<int> causes)
    {
        inference.isSupposed = m_supposed >= 0 && !inference.endsTrial();
        m_steps.push_back({std::move(inference), std::move(causes)});
        return static_cast<int>(m_steps.size()) - 1;
    }

    /// The steps that one rests on, itself included, in the order they were made.
    std::set<int> basisOf(int step) const
    {
        std::set<int> basis;
        for (std::vector<int> open{step}; !open.empty();) {
            const int next = open.back();
            open.pop_back();
            if (next != given && basis.insert(next).second)
                open.insert(open.end(), m_steps[next].causes.begin(), m_steps[next].causes.end());
        }
        return basis;
    }

    /// Looks at one node's ways in or out. True if there is just one left, or none.
    bool examine(Slot slot, bool onlyForNone)
    {
        const auto [node, side] = slot;
        if (openAt(slot) > (onlyForNone ? 0 : 1) || takenAt(slot) >= 0)
            return false;
        std::vector<int> causes;
        for (const int edge : edgesAt(slot))
            causes.push_back(m_edges[edge].cause);
        const bool isOutside = node == m_outside;
        if (openAt(slot) == 0) {
            const Kind kind =
                side == In ? (isOutside ? Kind::NoEnd : Kind::NoWayIn) : (isOutside ? Kind::NoStart : Kind::NoWayOut);
            causes.push_back(m_supposed >= 0 ? m_edges[m_supposed].cause : given);
            record({kind, m_supposed >= 0 ? linkOf(m_supposed) : Link(),
                    isOutside ? std::vector<int>() : std::vector{node}},
                   causes);
            m_isStuck = true;
            return true;
        }
        const int edge = firstOpenAt(slot);
        const Kind kind = side == In ? (isOutside ? Kind::OnlyEnd : Kind::OnlyWayIn)
                                     : (isOutside ? Kind::OnlyStart : Kind::OnlyWayOut);
        take(edge, record({kind, linkOf(edge), {isOutside ? m_edges[edge].ends[1 - side] : node}}, causes));
        return true;
    }

    bool applySingleWays()
    {
        // A move that can be seen at a glance must not be argued the long way round.
        if (m_supposed < 0 && examine({m_tail, Out}, false))
            return true;
        for (const int edge : edgesAt({m_tail, Out})) {
            if (m_supposed < 0 && isUndecided(edge) && examine({m_edges[edge].ends[In], In}, false))
                return true;
        }
        for (const bool onlyForNone : {true, false}) {
            for (int node = 0; node <= m_outside; ++node) {
                if (examine({node, In}, onlyForNone) || examine({node, Out}, onlyForNone))
                    return true;
            }
        }
        return false;
    }

    /// It comes before the single ways, so that none of those can close a loop unseen.
    bool closeALoop()
    {
        for (int head = 0; head <= m_outside; ++head) {
            if (takenAt({head, In}) >= 0)
                continue;
            std::vector<int> chain = chainFrom(head);
            for (const int edge : edgesAt({chain.back(), Out})) {
                if (m_edges[edge].isOpen && m_edges[edge].ends[In] == head && std::ssize(chain) <= m_outside) {
                    std::vector<int> causes;
                    for (const int node : std::span(chain).subspan(1))
                        causes.push_back(m_edges[takenAt({node, In})].cause);
                    std::erase(chain, m_outside);
                    // That the game cannot end while numbers are left goes without saying.
                    const bool isPlain = m_edges[edge].ends == std::array{m_tail, m_outside};
                    const bool isLone = chain.size() == 1; // So does that the start is not the end.
                    close(edge, isPlain  ? given
                                : isLone ? causes.front()
                                         : record({Kind::ClosesLoop, linkOf(edge), chain}, causes));
                    return true;
                }
            }
        }
        return false;
    }

    bool findStartGroup()
    {
        Groups groups = openGroups();
        for (int root = 0; root < m_outside; ++root) {
            const auto isBeyond = [&](int edge) {
                return isUndecided(edge) && groups.groupOf(m_edges[edge].ends[In]) != root;
            };
            if (groups.groupOf(root) != root || !groups.isShortOfSources(root) ||
                std::ranges::none_of(edgesAt({m_outside, Out}), isBeyond))
                continue;
            Inference inference{Kind::StartGroup};
            std::vector<int> causes;
            for (int node = 0; node < m_outside; ++node) {
                const int way = firstOpenAt({node, Out});
                if (way >= 0 && m_edges[way].ends[In] != m_outside && groups.groupOf(m_edges[way].ends[In]) == root)
                    inference.sources.push_back(node);
                if (groups.groupOf(node) != root)
                    continue;
                inference.nodes.push_back(node);
                for (const int edge : edgesAt({node, In})) {
                    if (!m_edges[edge].isOpen && m_edges[edge].ends[Out] != m_outside)
                        causes.push_back(m_edges[edge].cause);
                }
            }
            const int step = record(inference, causes);
            for (const int edge : edgesAt({m_outside, Out})) {
                if (isBeyond(edge))
                    close(edge, step);
            }
            return true;
        }
        return false;
    }

    void settle(bool toTheEnd)
    {
        while (!m_isStuck && (toTheEnd || goal() < 0) && (closeALoop() || applySingleWays() || findStartGroup())) {
        }
    }

    /// Takes the trial that fails soonest. One of the next move itself is worth a few more steps.
    bool ruleOutByTrial(const Budget &budget)
    {
        std::optional<Reasoner> best;
        std::size_t least = std::numeric_limits<std::size_t>::max();
        for (int edge = 0; edge < std::ssize(m_edges) && !budget.spent(); ++edge) {
            if (!isUndecided(edge))
                continue;
            Reasoner trial = *this;
            trial.m_supposed = edge;
            const Link link = linkOf(edge);
            trial.take(edge,
                       trial.record({Kind::Suppose, link, {link.from == Link::outside ? link.to : link.from}}, {}));
            trial.settle(true);
            if (!trial.m_isStuck)
                continue;
            const std::size_t cost = trial.basisOf(static_cast<int>(trial.m_steps.size()) - 1).size() *
                                     (m_edges[edge].ends[Out] == m_tail ? 1 : 3);
            if (cost < least) {
                least = cost;
                best = std::move(trial);
            }
        }
        if (!best)
            return false;
        m_steps = best->m_steps;
        close(best->m_supposed, static_cast<int>(m_steps.size()) - 1);
        return true;
    }

    int m_tail; ///< Where the next move goes out from.
    std::vector<Step> m_steps;
    int m_supposed = -1;
    bool m_isStuck = false;
};

} // namespace

Rule Inference::rule() const
{
    if (isSupposed || endsTrial())
        return Rule::WhatIf;
    if (kind == Kind::StartGroup)
        return nodes.size() <= 2 ? Rule::Pair : Rule::Group;
    return kind == Kind::ClosesLoop ? Rule::NoLoop : Rule::SingleWay;
}

Rule Argument::hardestRule() const
{
    return steps.empty() ? Rule::Search : std::ranges::max(steps, {}, &Inference::rule).rule();
}

Argument argueNextMove(const Position &position, const Budget &budget)
{
    return Reasoner(position).argue(budget);
}

} // namespace clockslide::clocks
