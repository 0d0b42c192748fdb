#pragma once

#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/nnue/differences.h"
#include "core/sliding/search/nnue/network.h"
#include "core/sliding/search/pdb/batch_lookup.h"

namespace clockslide::sliding {

/// Ranks 5x5 positions for a Beam by pattern databases and a Network. A score's two lowest bits tell which partitions'
/// sums the move raises, so that a kept move needs no second look-up. A node is one line of the cache, and each step of
/// the work is done for a whole block of nodes before the next.
class NetworkRanker {
    using PairTables = BatchLookup<std::uint8_t>; ///< Four groups of one partition, and then four of the other.
    static constexpr std::size_t mostChildren = 4 * beamBlock;
    static constexpr std::size_t cellsPerDirection = 32;

public:
    struct alignas(64) Node {
        PairTables::States groups;
        Network::Homes homes;
        std::uint8_t arrival; ///< The blank's cell, and above it one more than the direction of its last move.
        std::array<std::uint8_t, 2> sums;

        int blank() const { return static_cast<int>(arrival % cellsPerDirection); }
        std::uint64_t hash() const { return hashOf(homes); }

        /// The same position, from which the last move may be taken back.
        Node asRoot() const { return {groups, homes, static_cast<std::uint8_t>(blank()), sums}; }
    };

    /// The score of one move.
    static constexpr int scoreOne = 4096;

    struct Scratch {
        alignas(64) Network::Row inputs{};
        Network::Homes homes{}; ///< Of the position that `inputs` and `direct` are for.
        int blank = -1;
        std::int32_t direct = 0;
        PairTables::Queries<2 * mostChildren> queries;
    };

    /// The network must outlive the ranker. `tables` must hold all of patternsFor() the same home of the blank.
    NetworkRanker(const Tables &tables, int blankHome, const Network &network,
                  Instructions instructions = bestInstructions());

    Instructions instructions() const { return m_instructions; }
    Node rootOf(const Problem &problem) const;

    static std::uint64_t hashOf(const Network::Homes &homes)
    {
        std::array<std::uint64_t, 3> words; // The 25th cell follows from the others.
        std::memcpy(words.data(), homes.data(), sizeof words);
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words)
            hash = (hash ^ (hash >> 29U) ^ word) * 0x9E3779B97F4A7C15ULL;
        return (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93ULL;
    }

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch &scratch, Scores *const *scores) const
    {
        if (scratch.blank < 0)
            reset(scratch);
        std::array<Child, mostChildren> children;
        Work batch;
        std::size_t count = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Node &node = *nodes[i];
            const unsigned blank = node.blank();
            const std::int32_t direct = moveTo(node, scratch, batch);
            for (unsigned rest = m_directions[node.arrival]; rest != 0; rest &= rest - 1, ++count) {
                const PairTables::Slide slide = slideOf(node, std::countr_zero(rest));
                const unsigned first = slide.tile * Network::cells;
                const std::uint8_t groups = m_tables.groupsOf(slide.tile);
                m_tables.list<2>(node.groups, slide, groups, scratch.queries, 2 * count);
                batch.ask({&m_network.input[first + blank], &m_network.input[first + slide.cell]},
                          m_network.output[slide.cell]);
                children[count] = {&node, &(*scores[i])[slide.direction],
                                   direct + m_network.direct[first + blank] - m_network.direct[first + slide.cell],
                                   groups};
            }
        }
        m_tables.locate(scratch.queries, 2 * count);
        const std::array<std::int32_t, mostChildren> hidden = batch.run(scratch.inputs, m_instructions);
        for (std::size_t i = 0; i < count; ++i) {
            const auto bits =
                static_cast<std::uint8_t>(scratch.queries.answer(2 * i) | scratch.queries.answer(2 * i + 1));
            *children[i].score = scoreOf(children[i], bits, hidden[i], movesLeft);
        }
    }

    void move(const Node &node, int direction, std::int32_t score, Node &__restrict after) const
    {
        const PairTables::Slide slide = slideOf(node, direction);
        const int nearer = ((score & 1) == 0 ? 0x0F : 0) | ((score & 2) == 0 ? 0xF0 : 0);
        m_tables.move(node.groups, slide, static_cast<std::uint8_t>(node.groups.isHighIfFarther ^ nearer),
                      after.groups);
        after.homes = node.homes;
        after.homes[node.blank()] = slide.tile;
        after.homes[slide.cell] = m_blankHome;
        after.arrival = static_cast<std::uint8_t>(slide.cell + cellsPerDirection * (direction + 1));
        after.sums = {static_cast<std::uint8_t>(node.sums[0] + 2 * (score & 1) - 1),
                      static_cast<std::uint8_t>(node.sums[1] + (score & 2) - 1)};
    }

private:
    using Work = LayerBatch<Network::units, beamBlock * Network::cells, mostChildren>;

    struct Child {
        const Node *parent;
        std::int32_t *score;
        std::int32_t direct;
        std::uint8_t groups; ///< The two that hold the tile.
    };

    void reset(Scratch &scratch) const;

    PairTables::Slide slideOf(const Node &node, int direction) const
    {
        const std::uint8_t cell = m_neighbours[node.blank()][direction];
        return {node.homes[cell], static_cast<std::uint8_t>(direction), cell};
    }

    /// Returns the sum of the node's direct weights.
    std::int32_t moveTo(const Node &node, Scratch &scratch, Work &batch) const
    {
        const Network &network = m_network;
        std::int32_t direct = scratch.direct;
        batch.swapAll(differences(node.homes, scratch.homes), node.blank(), scratch.blank,
                      [&](std::size_t cell, std::size_t left) {
                          const std::size_t added = std::size_t{node.homes[cell]} * Network::cells + cell;
                          const std::size_t removed = std::size_t{scratch.homes[left]} * Network::cells + left;
                          direct += network.direct[added] - network.direct[removed];
                          return Work::Layer::FeatureSwap{&network.input[added], &network.input[removed]};
                      });
        scratch.homes = node.homes;
        scratch.blank = node.blank();
        return scratch.direct = direct;
    }

    std::int32_t scoreOf(const Child &child, std::uint8_t bits, std::int32_t hidden, int movesLeft) const
    {
        const unsigned farther = PairTables::farther(child.parent->groups, child.groups, bits);
        const auto raisesFirst = static_cast<int>(((farther & 15U) + 15) >> 4U);
        const auto raisesSecond = static_cast<int>((farther + 0xF0) >> 8U);
        const int first = child.parent->sums[0] + 2 * raisesFirst - 1;
        const int second = child.parent->sums[1] + 2 * raisesSecond - 1;
        const int larger = std::max(first, second);
        if (larger == 0) [[unlikely]]
            return movesLeft < 0 ? noMove : goalScore - 4;
        const std::int32_t estimate = hidden + child.direct + (first + second - larger) * m_network.smallerSumWeight +
                                      larger * m_network.largerSumWeight;
        const std::int32_t score = (estimate / (Network::moveOne / scoreOne) & ~3) + raisesFirst + 2 * raisesSecond;
        // A branch here would often be mispredicted.
        const std::int32_t isHopeless = (movesLeft - larger) >> 31;
        return (score & ~isHopeless) | (noMove & isHopeless);
    }

    PairTables m_tables;
    const Network &m_network;
    Instructions m_instructions;
    std::uint8_t m_blankHome;
    std::array<std::array<std::uint8_t, 4>, Network::cells> m_neighbours{};

    /// By Node::arrival: a bit for each way that leads on.
    std::array<std::uint8_t, 5 * cellsPerDirection> m_directions{};
};

} // namespace clockslide::sliding
