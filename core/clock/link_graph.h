#pragma once

#include "core/clock/clock.h"
#include "core/clock/groups.h"

#include <array>

namespace clockslide::clocks {

/// One node following another. `from` is outside for the first node, and `to` for the last.
struct Link {
    static constexpr int outside = -1;

    int from = outside;
    int to = outside;

    bool operator==(const Link &) const = default;
};

/// The state of constraint propagation that can explain itself: the links that are still possible, those that are
/// certain, and the cause of each. Deduction and the hints apply their rules to it. Copies share what never changes,
/// so a trial is cheap.
///
/// An extra node stands for "outside", before the first pick and after the last. A solution is then a Hamiltonian
/// cycle, and the rules need no cases for the ends.
class LinkGraph {
protected:
    enum Side { Out, In };
    static constexpr int given = -1; ///< The cause of what needs no reason.

    struct Edge {
        std::array<int, 2> ends; ///< By Side: the node that it leaves, and the one that it enters.
        bool isOpen = true;      ///< Not ruled out. A taken edge is open.
        int cause = given;       ///< What took or closed it, as the rules number their causes.
    };

    /// The ways out of a node, or into it. A solution takes exactly one of each.
    struct Slot {
        int node;
        Side side;
    };

    explicit LinkGraph(const Clock &clock);

    /// -1 if no move makes that link.
    int find(Link link) const;
    Link linkOf(int edge) const;

    /// Open or not. A node's way to the outside comes last.
    std::span<const int> edgesAt(Slot slot) const { return (*m_edgesAt)[indexOf(slot)]; }
    int openAt(Slot slot) const { return m_slots[indexOf(slot)].open; }

    /// These give -1 for none.
    int takenAt(Slot slot) const { return m_slots[indexOf(slot)].taken; }
    int firstOpenAt(Slot slot) const;

    bool isUndecided(int edge) const { return m_edges[edge].isOpen && takenAt({m_edges[edge].ends[Out], Out}) < 0; }

    /// It keeps its first cause if it is closed already.
    void close(int edge, int cause);

    /// Closes its rivals at both ends, for the same cause.
    void take(int edge, int cause);

    /// The nodes along the taken edges, which must not lead back to `head`.
    std::vector<int> chainFrom(int head) const;

    /// By the open edges between the clock's own nodes.
    Groups openGroups() const;

    int m_outside;
    std::vector<Edge> m_edges;
    std::vector<Slot> m_narrowed; ///< close() adds each slot that it leaves with one open edge, or none.

private:
    struct SlotState {
        int open = 0;
        int taken = -1;
    };

    static std::size_t indexOf(Slot slot) { return 2 * static_cast<std::size_t>(slot.node) + slot.side; }

    std::shared_ptr<const std::vector<std::vector<int>>> m_edgesAt;
    std::vector<SlotState> m_slots;
};

} // namespace clockslide::clocks
