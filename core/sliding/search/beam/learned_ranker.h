#pragma once

#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/nnue/network.h"
#include "core/sliding/search/pdb/additive_heuristic.h"

#include <cstring>

namespace clockslide::sliding {

/// Ranks 5x5 positions for a Beam by tables and a Network. A score's two lowest bits carry the tables' Change,
/// so that a kept move needs no second look-up. It serves the trainer, and PackedRanker the searches.
class LearnedRanker {
public:
    struct Node {
        AdditiveHeuristic::State state;
        std::uint8_t previousBlank;

        int blank() const { return state.blank; }
        std::uint64_t hash() const { return hashOf(state.homes); }
    };
    using Scratch = Accumulator;

    /// The score of one move.
    static constexpr int scoreOne = 4096;

    /// Both must outlive the ranker, and be for the same home of the blank.
    LearnedRanker(const AdditiveHeuristic &bound, const Network &network,
                  Instructions instructions = bestInstructions())
        : m_bound(bound), m_network(network), m_neighbours(neighboursOf(Network::size)), m_instructions(instructions)
    {
    }

    Instructions instructions() const { return m_instructions; }

    static std::uint64_t hashOf(const Accumulator::Homes &homes)
    {
        std::array<std::uint64_t, 3> words; // The 25th cell follows from the others.
        std::memcpy(words.data(), homes.data(), sizeof words);
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words)
            hash = (hash ^ (hash >> 29U) ^ word) * 0x9E3779B97F4A7C15ULL;
        return (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93ULL;
    }

    static Node rootOf(const AdditiveHeuristic::State &state) { return {state, state.blank}; }

    void score(std::span<const Node *const> nodes, int movesLeft, Accumulator &accumulator, Scores *const *scores) const
    {
        struct Child {
            std::uint8_t parent;
            std::uint8_t direction;
            std::uint8_t cell;
        };
        std::array<Child, 4 * beamBlock> children;
        std::size_t count = 0;
        for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
            for (std::uint8_t direction = 0; direction < 4; ++direction) {
                const int cell = m_neighbours[nodes[parent]->blank()][direction];
                children[count] = {static_cast<std::uint8_t>(parent), direction, static_cast<std::uint8_t>(cell)};
                count += static_cast<std::size_t>(cell >= 0) &
                         static_cast<std::size_t>(cell != nodes[parent]->previousBlank);
            }
        }
        std::array<AdditiveHeuristic::Probe, 4 * beamBlock> probes;
        for (std::size_t i = 0; i < count; ++i)
            probes[i] = m_bound.probe(nodes[children[i].parent]->state, children[i].cell);

        std::size_t accumulated = beamBlock;
        for (std::size_t i = 0; i < count; ++i) {
            const Child child = children[i];
            const AdditiveHeuristic::State &state = nodes[child.parent]->state;
            const AdditiveHeuristic::Change change = AdditiveHeuristic::read(probes[i]);
            const int larger = AdditiveHeuristic::valueAfter(state, change);
            if (larger > movesLeft)
                continue;
            if (accumulated != child.parent)
                accumulator.moveTo(m_network, state.homes, m_instructions);
            accumulated = child.parent;
            const int smaller =
                AdditiveHeuristic::sumAfter(state, change, 0) + AdditiveHeuristic::sumAfter(state, change, 1) - larger;
            const std::int32_t estimate =
                accumulator.estimateAfter(m_network, child.cell, state.blank, m_instructions) +
                smaller * m_network.smallerSumWeight + larger * m_network.largerSumWeight;
            const std::int32_t score = larger == 0 ? goalScore - 4 : estimate / (Network::moveOne / scoreOne);
            (*scores[child.parent])[child.direction] = (score & ~3) | static_cast<std::int32_t>(change);
        }
    }

    void move(const Node &node, int direction, std::int32_t score, Node &after) const
    {
        m_bound.move(node.state, m_neighbours[node.blank()][direction], score & 3, after.state);
        after.previousBlank = node.state.blank;
    }

private:
    const AdditiveHeuristic &m_bound;
    const Network &m_network;
    Neighbours m_neighbours;
    Instructions m_instructions;
};

} // namespace clockslide::sliding
