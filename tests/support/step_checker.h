#pragma once

#include "core/clock/technique.h"

#include <algorithm>
#include <map>
#include <set>

namespace clockslide::testing {

/// Follows a hint as a reader would, with the picks and the earlier steps alone. It shares no code with the hints.
class StepChecker {
public:
    explicit StepChecker(const clocks::Clock &clock) : m_size(clock.size())
    {
        for (int node = 0; node < m_size; ++node) {
            const int steps = clock.value(node) % m_size;
            m_open.insert({{outside, node}, {node, outside}});
            if (steps != 0)
                m_open.insert({{node, (node + steps) % m_size}, {node, (node + m_size - steps) % m_size}});
        }
    }

    void make(clocks::Link link)
    {
        std::erase_if(m_open, [&](const Way &way) { return (way.first == link.from) != (way.second == link.to); });
        m_next[link.from] = link.to;
    }

    /// False unless the step is new, and its own technique shows it.
    bool follow(const clocks::Step &step)
    {
        const std::pair before(m_open.size(), m_next.size());
        const bool isShown = shows(step);
        if (step.makesCertain())
            make(step.link);
        else if (step.starts.empty())
            m_open.erase({step.link.from, step.link.to});
        else
            std::erase_if(m_open,
                          [&](const Way &way) { return way.first == outside && !has(step.starts, way.second); });
        return isShown && before != std::pair(m_open.size(), m_next.size());
    }

private:
    using Way = std::pair<int, int>;
    static constexpr int outside = clocks::Link::outside;

    static bool has(const std::vector<int> &nodes, int node) { return std::ranges::count(nodes, node) > 0; }

    bool closesEarly(Way way) const
    {
        int length = 1;
        for (int at = way.second; at != way.first; at = m_next.at(at), ++length) {
            if (!m_next.contains(at) || length > m_size)
                return false;
        }
        return length <= m_size;
    }

    /// Only a run may pass over a loop that has not been ruled out. None may end the game early, or end at its start.
    std::vector<Way> waysAt(int node, bool isInto, bool isInRun) const
    {
        std::vector<Way> ways;
        for (const Way &way : m_open) {
            const bool isPlain = way.second == outside || (way.first == outside && m_next.contains(way.second) &&
                                                           m_next.at(way.second) == outside);
            if ((isInto ? way.second : way.first) == node && !((isInRun || isPlain) && closesEarly(way)))
                ways.push_back(way);
        }
        return ways;
    }

    bool shows(const clocks::Step &step) const
    {
        const Way way(step.link.from, step.link.to);
        switch (step.technique) {
        case clocks::Technique::OnlyWayIn:
            return waysAt(way.second, true, false) == std::vector{way};
        case clocks::Technique::OnlyChoice:
            return waysAt(way.first, false, false) == std::vector{way};
        case clocks::Technique::NoEarlyLoop:
            return closesEarly(way);
        case clocks::Technique::SharedWayIn:
            return isShortOfSources(step);
        case clocks::Technique::DeadEnd:
            break;
        }
        return StepChecker(*this).runsIntoItsEnding(step);
    }

    bool isShortOfSources(const clocks::Step &step) const
    {
        std::set<int> sources;
        for (const auto &[from, to] : m_open) {
            if (has(step.nodes, to) && from != outside)
                sources.insert(from);
            if (has(step.nodes, to) && from == outside && !has(step.starts, to))
                return false;
        }
        return sources.size() + 1 == step.nodes.size();
    }

    bool runsIntoItsEnding(const clocks::Step &step)
    {
        using enum clocks::Step::Ending;
        if (step.starts.empty())
            make(step.link);
        for (const int start : step.starts)
            m_open.erase({outside, start});
        for (const clocks::Link &link : step.run) {
            const Way way(link.from, link.to);
            const bool isCloser = step.ending == Loop && &link == &step.run.back();
            const std::vector<Way> only = isCloser ? std::vector<Way>() : std::vector{way};
            const bool isWayIn = std::ranges::count(step.waysOut, link) == 0;
            if (waysAt(isWayIn ? link.to : link.from, isWayIn, true) != only)
                return false;
            if (isCloser)
                return m_open.contains(way) && closesEarly(way);
            make(link);
        }
        return step.ending != Loop && waysAt(step.nodes.at(0), step.ending == CutOff, true).empty();
    }

    int m_size;
    std::set<Way> m_open;
    std::map<int, int> m_next;
};

} // namespace clockslide::testing
