#include "core/sliding/search/beam/network_search.h"

#include "core/sliding/search/beam/network_ranker.h"

namespace clockslide::sliding {

NetworkSearch::NetworkSearch(const Problem &problem, const Tables &tables, std::shared_ptr<const Network> network,
                             Instructions instructions)
    : m_problem(problem), m_network(std::move(network)),
      m_ranker(std::make_shared<NetworkRanker>(tables, problem.blankHome(), *m_network, instructions))
{
}

std::optional<Path> NetworkSearch::operator()(Pacer &pacer, Team &team) const
{
    constexpr Pacer::Taper taper{48, 8};
    constexpr int fullLayers = 80; // A solution has about 100 moves, and the last layers are narrow.
    Beam beam(*m_ranker, m_problem.size, team);
    if (!beam.run(m_ranker->rootOf(m_problem), pacer, taper, 0, fullLayers))
        return std::nullopt;
    return m_problem.onPuzzleBoard(beam.pathTo(beam.best(), beam.depth()));
}

} // namespace clockslide::sliding
