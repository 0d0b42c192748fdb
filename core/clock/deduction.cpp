#include "core/clock/deduction.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace clockslide::clocks {

Deduction::Deduction(const Position &position)
    : LinkGraph(position.clock()), m_forcedBy(m_edges.size(), Out), m_otherEnd(m_outside + 1), m_chains(m_outside + 1)
{
    std::iota(m_otherEnd.begin(), m_otherEnd.end(), 0);
    for (const Side side : {In, Out}) {
        for (int node = 0; node <= m_outside; ++node)
            m_narrowed.push_back({node, side});
    }
    int previous = Link::outside;
    for (const int pick : position.picks())
        assume({std::exchange(previous, pick), pick});
}

bool Deduction::isForced(Link link) const
{
    const int edge = find(link);
    return edge >= 0 && takenAt({m_edges[edge].ends[Out], Out}) == edge;
}

bool Deduction::isPossible(Link link) const
{
    const int edge = find(link);
    return edge >= 0 && m_edges[edge].isOpen;
}

void Deduction::assume(Link link)
{
    assert(isPossible(link));
    const int edge = find(link);
    m_forcedBy[edge].reset();
    if (!isForced(link))
        join(edge);
}

void Deduction::apply(Rule hardest)
{
    for (bool progressed = true; progressed;) {
        propagate();
        if (m_obstacle || isSolved())
            return;
        progressed = (hardest >= Rule::NoLoop && closeLoops()) || (hardest >= Rule::Pair && applyGroups(2)) ||
                     (hardest >= Rule::Group && applyGroups(m_outside));
        if (!progressed && hardest >= Rule::Group)
            findCutOff();
        if (!progressed && !m_obstacle && hardest >= Rule::WhatIf)
            progressed = tryEachEdge();
    }
}

void Deduction::join(int edge)
{
    const auto [from, to] = m_edges[edge].ends;
    const int head = m_otherEnd[from];
    const int tail = m_otherEnd[to];
    if (head == to && m_chains > 1) {
        const std::vector<int> loop = chainFrom(head);
        std::vector<Slot> slots;
        for (const int node : loop)
            slots.insert(slots.end(), {{node, In}, {node, Out}});
        fail(Obstacle::Kind::EarlyLoop, loop, slots);
        return;
    }
    take(edge, edge);
    m_otherEnd[head] = tail;
    m_otherEnd[tail] = head;
    if (const int closer = find({tail == m_outside ? Link::outside : tail, head == m_outside ? Link::outside : head});
        --m_chains > 1 && closer >= 0)
        m_loopClosers.push_back(closer);
}

void Deduction::propagate()
{
    // Oldest first, so that the plainest contradiction is the one found.
    for (std::size_t i = 0; i < m_narrowed.size() && !m_obstacle; ++i) {
        const Slot slot = m_narrowed[i];
        if (takenAt(slot) >= 0 || openAt(slot) > 1)
            continue;
        if (openAt(slot) == 0) {
            failAt(slot);
            break;
        }
        const int edge = firstOpenAt(slot);
        m_forcedBy[edge] = slot.side;
        join(edge);
    }
    m_narrowed.clear();
}

bool Deduction::closeLoops()
{
    for (const int edge : m_loopClosers)
        close(edge, takenAt({m_edges[edge].ends[Out], In}));
    return !std::exchange(m_loopClosers, {}).empty();
}

bool Deduction::applyGroups(int largest)
{
    Groups groups = openGroups();
    std::vector<std::vector<int>> shortGroups(m_outside);
    for (int node = 0; node < m_outside; ++node) {
        if (groups.isShortOfSources(node))
            shortGroups[groups.groupOf(node)].push_back(node);
    }
    std::erase_if(shortGroups, [&](const auto &group) { return group.empty() || std::ssize(group) > largest; });
    if (shortGroups.empty())
        return false;
    std::ranges::stable_sort(shortGroups, {}, &std::vector<int>::size);

    std::vector<int> nodes = shortGroups[0];
    if (shortGroups.size() > 1) {
        nodes.insert(nodes.end(), shortGroups[1].begin(), shortGroups[1].end());
        std::ranges::sort(nodes);
        std::vector<Slot> slots(nodes.size());
        std::ranges::transform(nodes, slots.begin(), [](int node) { return Slot{node, In}; });
        fail(Obstacle::Kind::TooFewSources, nodes, slots);
        return true;
    }
    const int before = openAt({m_outside, Out});
    for (const int edge : edgesAt({m_outside, Out})) {
        if (groups.groupOf(m_edges[edge].ends[In]) != groups.groupOf(nodes[0]))
            close(edge, given);
    }
    if (openAt({m_outside, Out}) == before)
        return false;
    if (m_startGroup.empty())
        m_startGroup = nodes;
    return true;
}

void Deduction::findCutOff()
{
    Groups parts(m_outside);
    for (const Edge &edge : m_edges) {
        if (edge.isOpen && edge.ends[Out] != m_outside && edge.ends[In] != m_outside)
            parts.addSource(edge.ends[Out], edge.ends[In]);
    }
    std::array<std::vector<int>, 2> sides;
    for (int node = 0; node < m_outside; ++node)
        sides[parts.groupOf(node) == parts.groupOf(0) ? 0 : 1].push_back(node);
    if (sides[1].empty())
        return;
    const std::vector<int> &smaller = sides[sides[1].size() < sides[0].size() ? 1 : 0];
    std::vector<Slot> slots;
    for (const int node : smaller)
        slots.insert(slots.end(), {{node, In}, {node, Out}});
    fail(Obstacle::Kind::CutOff, smaller, slots);
}

bool Deduction::tryEachEdge()
{
    std::vector<int> failing;
    for (int edge = 0; edge < std::ssize(m_edges); ++edge) {
        if (!isUndecided(edge))
            continue;
        Deduction trial = *this;
        trial.join(edge);
        trial.apply(Rule::Group);
        if (trial.m_obstacle)
            failing.push_back(edge);
    }
    if (failing.empty())
        return false;

    Deduction after = *this;
    for (const int edge : failing)
        after.close(edge, given);
    after.apply(Rule::WhatIf);
    if (!after.m_obstacle) {
        *this = std::move(after);
        return false;
    }
    // The later contradiction cannot be seen without the tries, so name the first choice that they all come from.
    const int tail = takenAt({m_outside, Out}) < 0 ? m_outside : chainFrom(m_outside).back();
    std::vector<int> choices;
    for (const int edge : edgesAt({tail, Out})) {
        if (m_edges[edge].isOpen)
            choices.push_back(m_edges[edge].ends[In]);
    }
    fail(Obstacle::Kind::EveryTryFails, choices, {{tail, In}, {tail, Out}});
    return false;
}

void Deduction::failAt(Slot slot)
{
    const Obstacle::Kind kind = slot.side == In ? Obstacle::Kind::NoWayIn : Obstacle::Kind::NoWayOut;
    if (slot.node == m_outside) {
        // No node is left to be first (or last): the forced moves enter (or leave) them all.
        std::vector<int> all(m_outside);
        std::iota(all.begin(), all.end(), 0);
        fail(Obstacle::Kind::EveryTryFails, all, {slot});
        return;
    }
    // If another node became first (or last) for the same lack, the two together are the reason.
    std::vector<int> nodes{slot.node};
    const int end = takenAt({m_outside, slot.side == In ? Out : In});
    if (end >= 0 && m_forcedBy[end] == slot.side)
        nodes.insert(nodes.begin(), m_edges[end].ends[slot.side]);
    fail(kind, nodes, {slot});
}

void Deduction::fail(Obstacle::Kind kind, std::vector<int> nodes, std::vector<Slot> slots)
{
    // Walks back from the closed edges at `slots` to the forced moves that closed them.
    std::vector<bool> isNeeded(m_edges.size());
    std::vector<Link> forced;
    while (!slots.empty()) {
        const Slot slot = slots.back();
        slots.pop_back();
        for (const int edge : edgesAt(slot)) {
            const int cause = m_edges[edge].isOpen ? takenAt(slot) : m_edges[edge].cause;
            if (cause < 0 || isNeeded[cause] || !m_forcedBy[cause])
                continue;
            isNeeded[cause] = true;
            const Edge &move = m_edges[cause];
            slots.push_back({move.ends[*m_forcedBy[cause]], *m_forcedBy[cause]});
            if (move.ends[Out] != m_outside && move.ends[In] != m_outside)
                forced.push_back({move.ends[Out], move.ends[In]});
        }
    }
    std::erase(nodes, m_outside);
    m_obstacle = Obstacle{kind, std::move(nodes), std::move(forced)};
}

} // namespace clockslide::clocks
