#include "core/clock/deduction.h"

#include "core/clock/groups.h"

#include <algorithm>
#include <utility>

namespace clockslide::clocks {

Deduction::Deduction(const Position &position)
    : m_outside(position.clock().size()), m_otherEnd(m_outside + 1), m_chains(m_outside + 1)
{
    const Clock &clock = position.clock();
    std::array<std::vector<std::vector<int>>, 2> optionsAt;
    for (const Side side : {Out, In}) {
        optionsAt[side].resize(m_outside + 1);
        m_openCount[side].resize(m_outside + 1);
        m_taken[side].assign(m_outside + 1, -1);
    }
    const auto add = [&](int from, int to) {
        optionsAt[Out][from].push_back(static_cast<int>(m_options.size()));
        optionsAt[In][to].push_back(static_cast<int>(m_options.size()));
        ++m_openCount[Out][from];
        ++m_openCount[In][to];
        m_options.push_back({{from, to}});
    };
    for (int node = 0; node < m_outside; ++node) {
        if (clock.target(node, Hand::Anticlockwise) != node)
            add(node, clock.target(node, Hand::Anticlockwise));
        if (!clock.handsCoincide(node))
            add(node, clock.target(node, Hand::Clockwise));
        add(m_outside, node);
        add(node, m_outside);
    }
    m_optionsAt = std::make_shared<decltype(optionsAt)>(std::move(optionsAt));
    std::iota(m_otherEnd.begin(), m_otherEnd.end(), 0);
    for (const Side side : {In, Out}) {
        for (int node = 0; node <= m_outside; ++node)
            m_pending.push_back({node, side});
    }
    int previous = Link::outside;
    for (const int pick : position.picks())
        assume({std::exchange(previous, pick), pick});
}

int Deduction::find(Link link) const
{
    const std::array ends{link.from == Link::outside ? m_outside : link.from,
                          link.to == Link::outside ? m_outside : link.to};
    for (const int option : optionsAt(link.from == Link::outside ? Slot{ends[In], In} : Slot{ends[Out], Out})) {
        if (m_options[option].ends == ends)
            return option;
    }
    return -1;
}

bool Deduction::isForced(Link link) const
{
    const int option = find(link);
    return option >= 0 && m_taken[Out][m_options[option].ends[Out]] == option;
}

bool Deduction::isPossible(Link link) const
{
    const int option = find(link);
    return option >= 0 && m_options[option].isOpen;
}

void Deduction::assume(Link link)
{
    const int option = find(link);
    m_options[option].isGiven = true;
    if (!isForced(link))
        take(option);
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
            progressed = tryEachOption();
    }
}

void Deduction::close(int option, int cause)
{
    Option &closed = m_options[option];
    if (!closed.isOpen)
        return;
    closed.isOpen = false;
    closed.cause = cause;
    for (const Side side : {In, Out}) {
        if (--m_openCount[side][closed.ends[side]] <= 1)
            m_pending.push_back({closed.ends[side], side});
    }
}

void Deduction::take(int option)
{
    const auto [from, to] = m_options[option].ends;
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
    for (const Side side : {Out, In}) {
        const int node = m_options[option].ends[side];
        m_taken[side][node] = option;
        for (const int rival : optionsAt({node, side})) {
            if (rival != option)
                close(rival, option);
        }
    }
    m_otherEnd[head] = tail;
    m_otherEnd[tail] = head;
    if (const int closer = find({tail == m_outside ? Link::outside : tail, head == m_outside ? Link::outside : head});
        --m_chains > 1 && closer >= 0)
        m_loopClosers.push_back(closer);
}

void Deduction::propagate()
{
    // Oldest first, so that the plainest contradiction is the one found.
    for (std::size_t i = 0; i < m_pending.size() && !m_obstacle; ++i) {
        const Slot slot = m_pending[i];
        if (m_taken[slot.side][slot.node] >= 0 || m_openCount[slot.side][slot.node] > 1)
            continue;
        if (m_openCount[slot.side][slot.node] == 0) {
            failAt(slot);
            break;
        }
        const int option = *std::ranges::find_if(optionsAt(slot), [this](int o) { return m_options[o].isOpen; });
        m_options[option].forcedBy = slot.side;
        take(option);
    }
    m_pending.clear();
}

bool Deduction::closeLoops()
{
    for (const int option : m_loopClosers)
        close(option, m_taken[In][m_options[option].ends[Out]]);
    return !std::exchange(m_loopClosers, {}).empty();
}

bool Deduction::applyGroups(int largest)
{
    Groups groups(m_outside);
    for (int source = 0; source < m_outside; ++source) {
        std::vector<int> targets;
        for (const int option : optionsAt({source, Out})) {
            if (m_options[option].isOpen && m_options[option].ends[In] != m_outside)
                targets.push_back(m_options[option].ends[In]);
        }
        if (!targets.empty())
            groups.addSource(targets.front(), targets.back());
    }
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
    const int before = m_openCount[Out][m_outside];
    for (const int option : optionsAt({m_outside, Out})) {
        if (groups.groupOf(m_options[option].ends[In]) != groups.groupOf(nodes[0]))
            close(option, given);
    }
    if (m_openCount[Out][m_outside] == before)
        return false;
    if (m_startGroup.empty())
        m_startGroup = nodes;
    return true;
}

void Deduction::findCutOff()
{
    Groups parts(m_outside);
    for (const Option &option : m_options) {
        if (option.isOpen && option.ends[Out] != m_outside && option.ends[In] != m_outside)
            parts.addSource(option.ends[Out], option.ends[In]);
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

bool Deduction::tryEachOption()
{
    std::vector<int> failing;
    for (int option = 0; option < std::ssize(m_options); ++option) {
        if (!m_options[option].isOpen || m_taken[Out][m_options[option].ends[Out]] >= 0)
            continue;
        Deduction trial = *this;
        trial.take(option);
        trial.apply(Rule::Group);
        if (trial.m_obstacle)
            failing.push_back(option);
    }
    if (failing.empty())
        return false;

    Deduction after = *this;
    for (const int option : failing)
        after.close(option, given);
    after.apply(Rule::WhatIf);
    if (!after.m_obstacle) {
        *this = std::move(after);
        return false;
    }
    // The later contradiction cannot be seen without the tries, so name the first choice that they all come from.
    const int tail = m_taken[Out][m_outside] < 0 ? m_outside : chainFrom(m_outside).back();
    std::vector<int> choices;
    for (const int option : optionsAt({tail, Out})) {
        if (m_options[option].isOpen)
            choices.push_back(m_options[option].ends[In]);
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
    const int end = m_taken[slot.side == In ? Out : In][m_outside];
    if (end >= 0 && !m_options[end].isGiven && m_options[end].forcedBy == slot.side)
        nodes.insert(nodes.begin(), m_options[end].ends[slot.side]);
    fail(kind, nodes, {slot});
}

void Deduction::fail(Obstacle::Kind kind, std::vector<int> nodes, std::vector<Slot> slots)
{
    // Walks back from the closed options at `slots` to the forced moves that closed them.
    std::vector<bool> isNeeded(m_options.size());
    std::vector<Link> forced;
    while (!slots.empty()) {
        const Slot slot = slots.back();
        slots.pop_back();
        for (const int option : optionsAt(slot)) {
            const int cause = m_options[option].isOpen ? m_taken[slot.side][slot.node] : m_options[option].cause;
            if (cause < 0 || isNeeded[cause] || m_options[cause].isGiven)
                continue;
            isNeeded[cause] = true;
            const Option &move = m_options[cause];
            slots.push_back({move.ends[move.forcedBy], move.forcedBy});
            if (move.ends[Out] != m_outside && move.ends[In] != m_outside)
                forced.push_back({move.ends[Out], move.ends[In]});
        }
    }
    std::erase(nodes, m_outside);
    m_obstacle = Obstacle{kind, std::move(nodes), std::move(forced)};
}

std::vector<int> Deduction::chainFrom(int head) const
{
    std::vector<int> chain{head};
    while (m_taken[Out][chain.back()] >= 0)
        chain.push_back(m_options[m_taken[Out][chain.back()]].ends[In]);
    return chain;
}

} // namespace clockslide::clocks
