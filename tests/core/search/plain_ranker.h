#pragma once

#include "core/sliding/search/beam/network_ranker.h"

namespace clockslide::sliding {

/// What a NetworkRanker must compute, worked out from scratch for each move and with none of its arithmetic.
class PlainRanker {
public:
    struct Node {
        AdditiveHeuristic::State state;
        std::uint8_t previousBlank;

        int blank() const { return state.blank; }
        std::uint64_t hash() const { return NetworkRanker::hashOf(state.homes); }
    };
    struct Scratch {};

    PlainRanker(const AdditiveHeuristic &heuristic, const Network &network) : m_heuristic(heuristic), m_network(network)
    {
    }

    static Instructions instructions() { return Instructions::Portable; }
    static Node rootOf(const AdditiveHeuristic::State &state) { return {state, state.blank}; }

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch & /*unused*/, Scores *const *scores) const
    {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            for (int direction = 0; direction < 4; ++direction) {
                const int cell = Network::size.neighbour(nodes[i]->blank(), allDirections.at(direction));
                if (cell < 0 || cell == nodes[i]->previousBlank)
                    continue;
                const AdditiveHeuristic::Change change =
                    AdditiveHeuristic::read(m_heuristic.probe(nodes[i]->state, cell));
                AdditiveHeuristic::State after{};
                m_heuristic.move(nodes[i]->state, cell, change, after);
                const std::int32_t score =
                    after.value() == 0 ? goalScore - 4 : estimate(after) / (Network::moveOne / NetworkRanker::scoreOne);
                if (after.value() <= movesLeft)
                    scores[i]->at(direction) = (score & ~3) | static_cast<std::int32_t>(change);
            }
        }
    }

    void move(const Node &node, int direction, std::int32_t score, Node &after) const
    {
        m_heuristic.move(node.state, Network::size.neighbour(node.blank(), allDirections.at(direction)), score & 3,
                         after.state);
        after.previousBlank = node.state.blank;
    }

private:
    std::int32_t estimate(const AdditiveHeuristic::State &state) const
    {
        const auto [smaller, larger] = std::minmax(state.sums[0], state.sums[1]);
        std::int32_t sum = smaller * m_network.smallerSumWeight + larger * m_network.largerSumWeight;
        Network::Row inputs = m_network.bias;
        for (int cell = 0; cell < Network::cells; ++cell) {
            const int feature = Network::feature(state.homes[cell], cell);
            sum += m_network.direct[feature];
            for (int unit = 0; unit < Network::units; ++unit)
                inputs[unit] = static_cast<std::int16_t>(inputs[unit] + m_network.input[feature][unit]);
        }
        for (int unit = 0; unit < Network::units; ++unit) {
            const int clipped = std::clamp<int>(inputs[unit], 0, unitClip);
            sum += ((clipped * clipped + 0x4000) >> 15) * m_network.output[state.blank][unit];
        }
        return sum;
    }

    const AdditiveHeuristic &m_heuristic;
    const Network &m_network;
};

} // namespace clockslide::sliding
