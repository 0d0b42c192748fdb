#pragma once

#include "core/clock/propagator.h"

namespace clockslide::clocks {

// Necessary conditions for a Hamiltonian path. A no from any of them proves that there is none; a yes proves nothing.

/// Whether each strongly connected component leads straight to the next, as one path through them all needs.
bool componentsFormOneChain(const Clock &clock);

/// Counts loops, for a Propagator whose first and last nodes have been made so, and which is not complete. See
/// HamiltonianSearch on rings.
///
/// With the last node joined to the first, any way to decide the rings gives loops, and a solution gives one. Turning
/// a ring with an odd number of sources is an even permutation, so it keeps the parity of the number of loops.
class LoopParity {
public:
    LoopParity(const Propagator &propagator, int first, int last);

    /// Where a ring leads back into itself, both its turns may come out at the same few places. The loops can then
    /// fall into sets that no turn joins, though Propagator::reachesAll() holds.
    bool isConnected() const { return m_isConnected; }

    bool fitsWhole() const { return isConnected() && (m_hasEvenRing || m_loops % 2 == 1); }

    /// A set of rings with one way in and one way out must be one path, so parity holds on each side by itself.
    /// This takes as long as fitsWhole() for each ring.
    bool fitsEachSide() const;

    /// A source of each ring, the longest first, as those decide the most.
    std::vector<int> sources() const;

    int rings() const { return static_cast<int>(m_rings.size()); }

private:
    /// A chain, from the ring that enters it to the ring that leaves it.
    struct Passage {
        int to;
        int loop;
    };

    struct Ring {
        int source;
        std::vector<Passage> passages; ///< One for each source.
    };

    std::vector<const Passage *> waysInWithout(const Passage *closed) const;

    std::vector<Ring> m_rings;
    int m_loops = 0;
    bool m_hasEvenRing = false;
    bool m_isConnected = false;
};

} // namespace clockslide::clocks
