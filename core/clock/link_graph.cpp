#include "core/clock/link_graph.h"

#include <algorithm>
#include <cassert>

namespace clockslide::clocks {

LinkGraph::LinkGraph(const Clock &clock) : m_outside(clock.size()), m_slots(indexOf({m_outside, In}) + 1)
{
    std::vector<std::vector<int>> lists(m_slots.size());
    m_edges.reserve(4 * clock.values().size());
    for (std::vector<int> &list : lists)
        list.reserve(4); // Few nodes have more ways in.
    const auto add = [&](int from, int to) {
        for (const std::size_t slot : {indexOf({from, Out}), indexOf({to, In})}) {
            lists[slot].push_back(static_cast<int>(m_edges.size()));
            ++m_slots[slot].open;
        }
        m_edges.push_back({{from, to}});
    };
    for (int node = 0; node < m_outside; ++node) {
        const int first = clock.target(node, Hand::Anticlockwise);
        const int second = clock.target(node, Hand::Clockwise);
        if (first != node)
            add(node, first);
        if (second != first)
            add(node, second);
        add(node, m_outside);
        add(m_outside, node);
    }
    m_edgesAt = std::make_shared<decltype(lists)>(std::move(lists));
}

int LinkGraph::find(Link link) const
{
    const std::array ends{link.from == Link::outside ? m_outside : link.from,
                          link.to == Link::outside ? m_outside : link.to};
    for (const int edge : edgesAt(ends[Out] == m_outside ? Slot{ends[In], In} : Slot{ends[Out], Out})) {
        if (m_edges[edge].ends == ends)
            return edge;
    }
    return -1;
}

Link LinkGraph::linkOf(int edge) const
{
    const auto [from, to] = m_edges[edge].ends;
    return {from == m_outside ? Link::outside : from, to == m_outside ? Link::outside : to};
}

int LinkGraph::firstOpenAt(Slot slot) const
{
    const std::span<const int> edges = edgesAt(slot);
    const auto found = std::ranges::find_if(edges, [this](int edge) { return m_edges[edge].isOpen; });
    return found == edges.end() ? -1 : *found;
}

void LinkGraph::close(int edge, int cause)
{
    if (!m_edges[edge].isOpen)
        return;
    m_edges[edge] = {m_edges[edge].ends, false, cause};
    for (const Side side : {In, Out}) {
        if (const Slot slot{m_edges[edge].ends[side], side}; --m_slots[indexOf(slot)].open <= 1)
            m_narrowed.push_back(slot);
    }
}

void LinkGraph::take(int edge, int cause)
{
    assert(isUndecided(edge));
    m_edges[edge].cause = cause;
    for (const Side side : {Out, In}) {
        const Slot slot{m_edges[edge].ends[side], side};
        m_slots[indexOf(slot)].taken = edge;
        for (const int rival : edgesAt(slot)) {
            if (rival != edge)
                close(rival, cause);
        }
    }
}

std::vector<int> LinkGraph::chainFrom(int head) const
{
    std::vector<int> chain{head};
    for (int edge = 0; (edge = takenAt({chain.back(), Out})) >= 0;)
        chain.push_back(m_edges[edge].ends[In]);
    return chain;
}

Groups LinkGraph::openGroups() const
{
    Groups groups(m_outside);
    for (int source = 0; source < m_outside; ++source) {
        std::array<int, 2> targets{};
        std::size_t count = 0;
        for (const int edge : edgesAt({source, Out})) {
            if (m_edges[edge].isOpen && m_edges[edge].ends[In] != m_outside)
                targets[count++] = m_edges[edge].ends[In];
        }
        if (count > 0)
            groups.addSource(targets[0], targets[count - 1]);
    }
    return groups;
}

} // namespace clockslide::clocks
