#pragma once

#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/nnue/network.h"
#include "core/sliding/search/pdb/additive_heuristic.h"

namespace clockslide::sliding {

class NetworkRanker;

/// The tuned 5x5 search: a beam ranked by pattern databases and a Network. It keeps both alive.
class NetworkSearch {
public:
    /// The problem must be turned to the network's home of the blank; see Network::turnedToFit().
    NetworkSearch(const Problem &problem, const Tables &tables, std::shared_ptr<const Network> network,
                  Instructions instructions = bestInstructions());

    /// One pass. The moves are cells of the puzzle's board; nothing if the pass stays above the pacer's ceiling.
    std::optional<Path> operator()(Pacer &pacer, Team &team) const;

private:
    Problem m_problem;
    std::shared_ptr<const Network> m_network;
    std::shared_ptr<const NetworkRanker> m_ranker;
};

} // namespace clockslide::sliding
