#pragma once

#include <numeric>
#include <vector>

namespace clockslide::clocks {

/// Groups the nodes that compete for the same sources, by union-find, and counts each group's sources.
/// This is Hall's condition for matching nodes to sources.
///
/// A source can lead to only one of its two targets, and every node but the first needs a source. So a group with
/// fewer sources than nodes holds the first node, and two such groups mean that there is no solution.
class Groups {
public:
    explicit Groups(int nodes) : m_parent(nodes), m_spareSources(nodes, -1)
    {
        std::iota(m_parent.begin(), m_parent.end(), 0);
    }

    /// Pass the same node twice for a source with one target.
    void addSource(int targetA, int targetB)
    {
        const int a = groupOf(targetA);
        const int b = groupOf(targetB);
        m_parent[b] = a;
        m_spareSources[a] += 1 + (a != b ? m_spareSources[b] : 0);
    }

    /// One node of the group, the same for all its members.
    int groupOf(int node)
    {
        while (m_parent[node] != node)
            node = m_parent[node] = m_parent[m_parent[node]];
        return node;
    }

    bool isShortOfSources(int node) { return m_spareSources[groupOf(node)] < 0; }
    bool hasSpareSource(int node) { return m_spareSources[groupOf(node)] > 0; }

private:
    std::vector<int> m_parent;
    std::vector<int> m_spareSources;
};

} // namespace clockslide::clocks
