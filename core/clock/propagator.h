#pragma once

#include "core/clock/clock.h"
#include "core/clock/groups.h"

#include <cstdint>

namespace clockslide::clocks {

/// The solver's constraint propagation: chains of nodes that must follow one another, and the edges that are still
/// possible, with a trail to undo changes by. An edge is one hand of one node, numbered 2 * node + hand.
///
/// One rule does the work: a node that cannot be first and has one way in left must be entered that way.
/// It implies the rules about ways out, by counting. An edge that would close a loop is removed at once.
///
/// It does not build on LinkGraph, which keeps causes and has no undo. A search that copies one at each branch takes
/// three to four times as long.
class Propagator {
public:
    explicit Propagator(const Clock &clock);

    int size() const { return m_size; }
    int target(int edge) const { return m_targets[edge]; }
    bool isOpen(int edge) const { return m_isOpen[edge] != 0; }
    bool isLinked(int node) const { return m_next[node] >= 0; }
    bool isComplete() const { return m_chains == 1; }
    int chains() const { return m_chains; }

    /// The last node of the chain that starts with `head`.
    int tailOf(int head) const { return m_otherEnd[head]; }
    void writeChain(int head, Order &order) const;

    /// Open or not.
    std::span<const int> edgesInto(int node) const
    {
        return std::span(m_incoming).subspan(m_incomingStart[node], m_incomingStart[node + 1] - m_incomingStart[node]);
    }

    /// Where one of the node's open edges leads; -1 if it has none.
    int openTargetOf(int node) const;

    /// By the open edges. A node that is entered already stands alone.
    Groups openGroups() const;

    // Each of these draws all conclusions, and returns false on a contradiction; undo before going on.
    bool ruleOutAsFirst(std::span<const int> nodes);
    bool makeFirst(int node); ///< All others must have been ruled out.
    bool makeLast(int node);
    bool take(int edge);

    /// Whether every chain can still be reached from the one that starts with `head`.
    bool reachesAll(int head);

    /// undoTo() takes back all changes since a mark, and the later marks with them.
    std::size_t mark() const { return m_trail.size(); }
    void undoTo(std::size_t mark);

private:
    struct Change {
        int *where;
        int before;
    };

    void set(int &where, int value);
    void close(int edge);
    void link(int edge);
    bool propagate();

    int m_size;
    std::vector<int> m_targets;
    std::vector<int> m_incomingStart;
    std::vector<int> m_incoming;

    std::vector<int> m_isOpen;
    std::vector<int> m_waysIn;
    std::vector<int> m_needsWayIn; ///< Not first, and not entered yet.
    std::vector<int> m_next;
    std::vector<int> m_otherEnd; ///< For the two ends of each chain.
    int m_chains;

    std::vector<Change> m_trail;
    std::vector<int> m_pending;
    std::vector<std::uint64_t> m_visitedIn;
    std::uint64_t m_visit = 0;
};

} // namespace clockslide::clocks
