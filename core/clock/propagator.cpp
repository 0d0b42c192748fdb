#include "core/clock/propagator.h"

#include "core/support/cpu.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace clockslide::clocks {

Propagator::Propagator(const Clock &clock)
    : m_size(clock.size()), m_targets(2 * clock.values().size()), m_incomingStart(m_size + 1),
      m_isOpen(m_targets.size()), m_waysIn(m_size), m_needsWayIn(m_size), m_next(m_size, -1), m_otherEnd(m_size),
      m_chains(m_size), m_visitedIn(m_size)
{
    assert(m_size > 0);
    std::iota(m_otherEnd.begin(), m_otherEnd.end(), 0);
    for (int edge = 0; edge < 2 * m_size; ++edge) {
        const int target = m_targets[edge] = clock.target(edge / 2, static_cast<Hand>(edge % 2));
        const bool repeatsOtherHand = edge % 2 == 1 && target == m_targets[edge - 1];
        m_isOpen[edge] = target != edge / 2 && !repeatsOtherHand ? 1 : 0;
        m_waysIn[target] += m_isOpen[edge];
    }
    std::partial_sum(m_waysIn.begin(), m_waysIn.end(), m_incomingStart.begin());
    m_incomingStart[m_size] = m_incomingStart[m_size - 1];
    m_incoming.resize(m_incomingStart[m_size]);
    for (int edge = 0; edge < 2 * m_size; ++edge) {
        if (isOpen(edge))
            m_incoming[--m_incomingStart[m_targets[edge]]] = edge;
    }
    m_trail.reserve(10 * clock.values().size());
    m_pending.reserve(m_targets.size());
}

void Propagator::writeChain(int head, Order &order) const
{
    order.clear();
    for (int node = head; node >= 0; node = m_next[node])
        order.push_back(node);
}

int Propagator::openTargetOf(int node) const
{
    return isOpen(2 * node) ? m_targets[2 * node] : isOpen(2 * node + 1) ? m_targets[2 * node + 1] : -1;
}

Groups Propagator::openGroups() const
{
    Groups groups(m_size);
    for (int node = 0; node < m_size; ++node) {
        if (const int target = openTargetOf(node); target >= 0)
            groups.addSource(target, isOpen(2 * node + 1) ? m_targets[2 * node + 1] : target);
    }
    return groups;
}

CLOCKSLIDE_FLATTEN bool Propagator::ruleOutAsFirst(std::span<const int> nodes)
{
    for (const int node : nodes) {
        set(m_needsWayIn[node], 1);
        m_pending.push_back(node);
    }
    return propagate();
}

bool Propagator::makeFirst(int node)
{
    for (const int edge : edgesInto(node))
        close(edge);
    return propagate();
}

bool Propagator::makeLast(int node)
{
    close(2 * node);
    close(2 * node + 1);
    return propagate();
}

bool Propagator::take(int edge)
{
    if (!isOpen(edge))
        return m_next[edge / 2] == m_targets[edge];
    link(edge);
    return propagate();
}

bool Propagator::reachesAll(int head)
{
    m_visitedIn[head] = ++m_visit;
    m_pending.assign(1, head);
    for (std::size_t i = 0; i < m_pending.size(); ++i) {
        const int tail = m_otherEnd[m_pending[i]];
        for (const int edge : {2 * tail, 2 * tail + 1}) {
            if (isOpen(edge) && m_visitedIn[m_targets[edge]] != m_visit) {
                m_visitedIn[m_targets[edge]] = m_visit;
                m_pending.push_back(m_targets[edge]);
            }
        }
    }
    const bool all = std::ssize(m_pending) == m_chains;
    m_pending.clear();
    return all;
}

void Propagator::undoTo(std::size_t mark)
{
    assert(mark <= m_trail.size());
    for (; m_trail.size() > mark; m_trail.pop_back())
        *m_trail.back().where = m_trail.back().before;
}

void Propagator::set(int &where, int value)
{
    m_trail.push_back({&where, where});
    where = value;
}

CLOCKSLIDE_FLATTEN void Propagator::close(int edge)
{
    if (!isOpen(edge))
        return;
    const int target = m_targets[edge];
    set(m_isOpen[edge], 0);
    set(m_waysIn[target], m_waysIn[target] - 1);
    if (m_waysIn[target] <= 1 && m_needsWayIn[target] != 0)
        m_pending.push_back(target);
}

CLOCKSLIDE_FLATTEN void Propagator::link(int edge)
{
    assert(isOpen(edge) && !isLinked(edge / 2));
    const int from = edge / 2;
    const int to = m_targets[edge];
    set(m_next[from], to);
    set(m_needsWayIn[to], 0);
    set(m_chains, m_chains - 1);
    close(edge ^ 1);
    for (const int rival : edgesInto(to))
        close(rival);

    const int head = m_otherEnd[from];
    const int tail = m_otherEnd[to];
    set(m_otherEnd[head], tail);
    set(m_otherEnd[tail], head);
    for (const int closing : {2 * tail, 2 * tail + 1}) {
        if (m_targets[closing] == head)
            close(closing);
    }
}

bool Propagator::propagate()
{
    while (!m_pending.empty()) {
        const int node = m_pending.back();
        m_pending.pop_back();
        if (m_needsWayIn[node] == 0 || m_waysIn[node] > 1)
            continue;
        if (m_waysIn[node] == 0) {
            m_pending.clear();
            return false;
        }
        link(*std::ranges::find_if(edgesInto(node), [this](int edge) { return isOpen(edge); }));
    }
    return true;
}

} // namespace clockslide::clocks
