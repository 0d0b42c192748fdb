#include "core/sliding/search/beam/network_ranker.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

std::vector<Group> groupsOfBothPartitions(int blankHome)
{
    Partitions partitions = partitionsFor(Network::size, blankHome);
    partitions[0].insert(partitions[0].end(), partitions[1].begin(), partitions[1].end());
    return partitions[0];
}

} // namespace

NetworkRanker::NetworkRanker(const Tables &tables, int blankHome, const Network &network, Instructions instructions)
    : m_tables(groupsOfBothPartitions(blankHome), tables), m_network(network), m_instructions(instructions),
      m_blankHome(static_cast<std::uint8_t>(blankHome))
{
    static_assert(sizeof(Node) == 64);
    for (int cell = 0; cell < Network::cells; ++cell) {
        for (const Direction direction : allDirections) {
            const int next = Network::size.neighbour(cell, direction);
            if (next < 0)
                continue;
            m_neighbours[cell][static_cast<int>(direction)] = static_cast<std::uint8_t>(next);
            for (std::size_t last = 0; last <= allDirections.size(); ++last) {
                if (last == 0 || Network::size.neighbour(next, allDirections[last - 1]) != cell)
                    m_directions[cellsPerDirection * last + cell] |= 1U << static_cast<unsigned>(direction);
            }
        }
    }
}

NetworkRanker::Node NetworkRanker::rootOf(const Problem &problem) const
{
    assert(problem.blankHome() == m_blankHome);
    std::vector<int> distances;
    Node root{m_tables.statesOf(problem, distances), {}, static_cast<std::uint8_t>(problem.blank), {}};
    std::ranges::copy(problem.homes, root.homes.begin());
    for (std::size_t group = 0; group < distances.size(); ++group)
        root.sums[2 * group / distances.size()] += distances[group];
    return root;
}

void NetworkRanker::reset(Scratch &scratch) const
{
    static constexpr Network::Row nothing{};
    std::array<Work::Layer::FeatureSwap, Network::cells> swaps;
    scratch.inputs = m_network.bias;
    for (int cell = 0; cell < Network::cells; ++cell) {
        scratch.homes[cell] = static_cast<std::uint8_t>(cell);
        scratch.direct += m_network.direct[Network::feature(cell, cell)];
        swaps[cell] = {&m_network.input[Network::feature(cell, cell)], &nothing};
    }
    Work::Layer::update(scratch.inputs, swaps, m_instructions);
    scratch.blank = m_blankHome;
}

} // namespace clockslide::sliding
