#include "core/clock/argument.h"

#include "core/clock/groups.h"

#include <algorithm>
#include <limits>
#include <set>

namespace clockslide::clocks {
namespace {

/// Like Deduction, but one inference at a time, each with those that it rests on. Node `size` stands for outside.
class Reasoner {
public:
    explicit Reasoner(const Position &position)
        : m_outside(position.clock().size()), m_ways{Ways(m_outside + 1), Ways(m_outside + 1)}
    {
        for (int node = 0; node < m_outside; ++node) {
            for (const int to : std::set{position.clock().target(node, Hand::Anticlockwise),
                                         position.clock().target(node, Hand::Clockwise), m_outside}) {
                if (to != node)
                    addOption(node, to);
            }
            addOption(m_outside, node);
        }
        m_tail = m_outside;
        for (const int pick : position.picks()) {
            take(*std::ranges::find(m_ways[out][m_tail], pick, [&](int option) { return m_options[option].ends[in]; }),
                 given);
            m_tail = pick;
        }
    }

    Argument argue(const Budget &budget)
    {
        settle(false);
        while (!m_isStuck && goal() < 0 && !budget.spent() && ruleOutByTrial(budget))
            settle(false);
        if (m_isStuck || goal() < 0)
            return {};
        Argument argument{{}, m_options[goal()].ends[in]};
        for (const int step : basisOf(m_options[goal()].cause))
            argument.steps.push_back(m_steps[step].inference);
        return argument;
    }

private:
    using Kind = Inference::Kind;
    using Ways = std::vector<std::vector<int>>;
    static constexpr int out = 0;
    static constexpr int in = 1;
    static constexpr int given = -1;

    enum class State { Open, Taken, Closed };
    struct Option {
        std::array<int, 2> ends; ///< The node that it goes out of, and the one that it goes in to.
        State state = State::Open;
        int cause = given; ///< The step that took or closed it.
    };
    struct Step {
        Inference inference;
        std::vector<int> causes;
    };

    void addOption(int from, int to)
    {
        m_ways[out][from].push_back(static_cast<int>(m_options.size()));
        m_ways[in][to].push_back(static_cast<int>(m_options.size()));
        m_options.push_back({{from, to}});
    }

    Link linkOf(int option) const
    {
        const auto [from, to] = m_options[option].ends;
        return {from == m_outside ? Link::outside : from, to == m_outside ? Link::outside : to};
    }

    int takenAt(int side, int node) const
    {
        const auto found =
            std::ranges::find(m_ways[side][node], State::Taken, [&](int option) { return m_options[option].state; });
        return found == m_ways[side][node].end() ? -1 : *found;
    }

    int goal() const { return takenAt(out, m_tail); }

    int record(Inference inference, std::vector<int> causes)
    {
        inference.isSupposed = m_supposed >= 0 && !inference.endsTrial();
        m_steps.push_back({std::move(inference), std::move(causes)});
        return static_cast<int>(m_steps.size()) - 1;
    }

    void close(int option, int cause)
    {
        if (m_options[option].state == State::Open)
            m_options[option] = {m_options[option].ends, State::Closed, cause};
    }

    void take(int option, int cause)
    {
        m_options[option] = {m_options[option].ends, State::Taken, cause};
        for (const int side : {out, in}) {
            for (const int rival : m_ways[side][m_options[option].ends[side]])
                close(rival, cause);
        }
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
    bool examine(int side, int node, bool onlyForNone)
    {
        const std::vector<int> &ways = m_ways[side][node];
        const auto isLeft = [&](int option) { return m_options[option].state != State::Closed; };
        const auto left = std::ranges::count_if(ways, isLeft);
        if (left > (onlyForNone ? 0 : 1) || takenAt(side, node) >= 0)
            return false;
        std::vector<int> causes;
        for (const int option : ways)
            causes.push_back(m_options[option].cause);
        const bool isOutside = node == m_outside;
        if (left == 0) {
            const Kind kind =
                side == in ? (isOutside ? Kind::NoEnd : Kind::NoWayIn) : (isOutside ? Kind::NoStart : Kind::NoWayOut);
            causes.push_back(m_supposed >= 0 ? m_options[m_supposed].cause : given);
            record({kind, m_supposed >= 0 ? linkOf(m_supposed) : Link(),
                    isOutside ? std::vector<int>() : std::vector{node}},
                   causes);
            m_isStuck = true;
            return true;
        }
        const int option = *std::ranges::find_if(ways, isLeft);
        const Kind kind = side == in ? (isOutside ? Kind::OnlyEnd : Kind::OnlyWayIn)
                                     : (isOutside ? Kind::OnlyStart : Kind::OnlyWayOut);
        take(option, record({kind, linkOf(option), {isOutside ? m_options[option].ends[1 - side] : node}}, causes));
        return true;
    }

    bool applySingleWays()
    {
        // A move that can be seen at a glance must not be argued the long way round.
        if (m_supposed < 0 && examine(out, m_tail, false))
            return true;
        for (const int option : m_ways[out][m_tail]) {
            if (m_supposed < 0 && m_options[option].state == State::Open &&
                examine(in, m_options[option].ends[in], false))
                return true;
        }
        for (const bool onlyForNone : {true, false}) {
            for (int slot = 0; slot < 2 * (m_outside + 1); ++slot) {
                if (examine(1 - slot % 2, slot / 2, onlyForNone))
                    return true;
            }
        }
        return false;
    }

    /// It comes before the single ways, so that none of those can close a loop unseen.
    bool closeALoop()
    {
        for (int head = 0; head <= m_outside; ++head) {
            if (takenAt(in, head) >= 0)
                continue;
            std::vector<int> chain{head};
            std::vector<int> causes;
            for (int option = 0; (option = takenAt(out, chain.back())) >= 0;) {
                chain.push_back(m_options[option].ends[in]);
                causes.push_back(m_options[option].cause);
            }
            for (const int option : m_ways[out][chain.back()]) {
                if (m_options[option].state == State::Open && m_options[option].ends[in] == head &&
                    std::ssize(chain) <= m_outside) {
                    std::erase(chain, m_outside);
                    // That the game cannot end while numbers are left goes without saying.
                    const bool isPlain = m_options[option].ends == std::array{m_tail, m_outside};
                    const bool isLone = chain.size() == 1; // So does that the start is not the end.
                    close(option, isPlain  ? given
                                  : isLone ? causes.front()
                                           : record({Kind::ClosesLoop, linkOf(option), chain}, causes));
                    return true;
                }
            }
        }
        return false;
    }

    bool findStartGroup()
    {
        Groups groups(m_outside);
        std::vector<int> targetOf(m_outside, -1);
        for (int source = 0; source < m_outside; ++source) {
            std::vector<int> targets;
            for (const int option : m_ways[out][source]) {
                if (m_options[option].state != State::Closed && m_options[option].ends[in] != m_outside)
                    targets.push_back(targetOf[source] = m_options[option].ends[in]);
            }
            if (!targets.empty())
                groups.addSource(targets.front(), targets.back());
        }
        for (int root = 0; root < m_outside; ++root) {
            const auto isBeyond = [&](int option) {
                return m_options[option].state == State::Open && groups.groupOf(m_options[option].ends[in]) != root;
            };
            if (groups.groupOf(root) != root || !groups.isShortOfSources(root) ||
                std::ranges::none_of(m_ways[out][m_outside], isBeyond))
                continue;
            Inference inference{Kind::StartGroup};
            std::vector<int> causes;
            for (int node = 0; node < m_outside; ++node) {
                if (targetOf[node] >= 0 && groups.groupOf(targetOf[node]) == root)
                    inference.sources.push_back(node);
                if (groups.groupOf(node) != root)
                    continue;
                inference.nodes.push_back(node);
                for (const int option : m_ways[in][node]) {
                    if (m_options[option].state == State::Closed && m_options[option].ends[out] != m_outside)
                        causes.push_back(m_options[option].cause);
                }
            }
            const int step = record(inference, causes);
            for (const int option : m_ways[out][m_outside]) {
                if (isBeyond(option))
                    close(option, step);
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
        for (int option = 0; option < std::ssize(m_options) && !budget.spent(); ++option) {
            if (m_options[option].state != State::Open)
                continue;
            Reasoner trial = *this;
            trial.m_supposed = option;
            const Link link = linkOf(option);
            trial.take(option,
                       trial.record({Kind::Suppose, link, {link.from == Link::outside ? link.to : link.from}}, {}));
            trial.settle(true);
            if (!trial.m_isStuck)
                continue;
            const std::size_t cost = trial.basisOf(static_cast<int>(trial.m_steps.size()) - 1).size() *
                                     (m_options[option].ends[out] == m_tail ? 1 : 3);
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

    int m_outside;
    int m_tail = 0; ///< Where the next move goes out from.
    std::array<Ways, 2> m_ways;
    std::vector<Option> m_options;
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
