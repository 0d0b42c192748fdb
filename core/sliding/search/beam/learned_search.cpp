#include "core/sliding/search/beam/learned_search.h"

#include "core/sliding/search/beam/packed_ranker.h"

namespace clockslide::sliding {

LearnedSearch::LearnedSearch(const Problem &problem, const Tables &tables, std::shared_ptr<const Network> network,
                             Instructions instructions)
    : m_problem(problem), m_network(std::move(network)),
      m_ranker(std::make_shared<PackedRanker>(tables, problem.blankHome(), *m_network, instructions))
{
}

std::optional<Path> LearnedSearch::operator()(Pacer &pacer, Team &team) const
{
    constexpr Pacer::Taper taper{48, 8};
    const std::size_t bytesPerWidth = Beam<PackedRanker>::bytesPerWidth(80);
    Beam beam(*m_ranker, m_problem.size, team);
    beam.start(m_ranker->rootOf(m_problem), pacer.width(0, taper, bytesPerWidth));
    while (!beam.reachedGoal()) {
        const std::size_t width = pacer.width(beam.depth(), taper, bytesPerWidth);
        pacer.count(beam.nodes().size());
        if (pacer.budget().spent() || !beam.step(width, pacer.movesLeft(beam.depth() + 1), pacer.budget()))
            return std::nullopt;
    }
    return m_problem.onPuzzleBoard(beam.pathTo(beam.best(), beam.depth()));
}

} // namespace clockslide::sliding
