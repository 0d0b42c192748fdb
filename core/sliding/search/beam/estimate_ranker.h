#pragma once

#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/nnue/accumulator.h"

namespace clockslide::sliding {

/// Ranks positions for a Beam by an Estimator, a move at a time. A smaller board lies in the last rows and columns of
/// the estimator's. A score's low bits carry the change in the local terms, so that a kept move need not add them
/// again. Nodes hold up to so many `Cells`; see withRoomFor().
template <std::size_t Cells>
class EstimateRanker {
protected:
    static constexpr int changeBits = 13;
    static constexpr int changeLimit = 1 << (changeBits - 1);
    static constexpr int coarseness = 4;

public:
    struct Node {
        Accumulator<Cells>::Homes homes;
        std::int32_t local;
        std::int16_t manhattan;
        std::uint8_t blankCell;
        std::uint8_t previousBlank;

        int blank() const { return blankCell; }
        std::uint64_t hash() const
        {
            std::array<std::uint64_t, sizeof homes / 8> words;
            std::memcpy(words.data(), homes.data(), sizeof words);
            std::uint64_t hash = 0;
            for (const std::uint64_t word : words)
                hash = (std::rotl(hash, 27) ^ word) * 0x9E3779B97F4A7C15ULL;
            return (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93ULL;
        }
    };
    using Scratch = Accumulator<Cells>;

    /// The score of one move.
    static constexpr int scoreOne = Estimator::localOne / coarseness << changeBits;

    /// The estimator must outlive the ranker. Each change of direction counts as `turnCost` moves.
    EstimateRanker(const Estimator &estimator, Size board, int blankHome,
                   Instructions instructions = bestInstructions(), double turnCost = 0);

    Instructions instructions() const { return m_geometry.instructions; }
    const Geometry &geometry() const { return m_geometry; }

    /// The problem must have the ranker's size, and its home of the blank.
    Node rootOf(const Problem &problem) const;

    /// The cells of the problem that a beam's choices lead the blank through.
    Path pathOf(const Node &root, std::span<const int> choices) const;

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch &accumulator, Scores *const *scores) const
    {
        // Listing the moves first has no branch to mispredict, and shortens the wait after each later one.
        struct Move {
            std::uint8_t direction;
            std::uint8_t cell;
            std::uint8_t tile;
            bool isGoal;
        };
        std::array<Move, Round::most + 1> moves;
        std::array<const Move *, beamBlock> ends;
        Move *end = moves.data();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Node &node = *nodes[i];
            for (std::uint8_t direction = 0; direction < 4; ++direction) {
                const std::uint8_t cell = m_neighbours[node.blankCell][direction];
                const int manhattan = manhattanAfter(node, cell);
                *end = {direction, cell, node.homes[cell], manhattan == 0};
                end += static_cast<int>(cell != node.blankCell) & static_cast<int>(cell != node.previousBlank) &
                       static_cast<int>(manhattan <= movesLeft);
            }
            ends[i] = end;
        }
        Round round;
        const Move *next = moves.data();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Node &node = *nodes[i];
            accumulator.moveTo(m_geometry, node.homes, node.blankCell, round.batch);
            for (; next != ends[i]; ++next) {
                const bool turns = next->cell + node.previousBlank != 2 * node.blankCell;
                const int change =
                    accumulator.ask(m_geometry, next->tile, next->cell, round.batch) + (turns ? m_turnCost : 0);
                round.add({&(*scores[i])[next->direction], node.local, change, next->isGoal});
            }
        }
        finish(round, accumulator);
    }

    void move(const Node &node, int direction, std::int32_t score, Node &after) const
    {
        after = node;
        slide(node, m_neighbours[node.blankCell][direction], after);
        after.local = node.local + changeIn(score);
    }

protected:
    /// The children of a block of nodes, whose scores wait for the hidden layer.
    struct Round {
        static constexpr std::size_t most = 4 * beamBlock;

        struct Child {
            std::int32_t *score;
            std::int32_t parentsLocal;
            std::int32_t change;
            bool isGoal;
        };

        void add(Child child) { children[count++] = child; }

        LayerBatch<Estimator::units, beamBlock * Cells, most> batch;
        std::array<Child, most> children;
        std::size_t count = 0;
    };

    void finish(const Round &round, Scratch &accumulator) const
    {
        const std::array<std::int32_t, Round::most> answers = accumulator.finish(m_geometry, round.batch);
        for (std::size_t i = 0; i < round.count; ++i) {
            const auto &[score, parentsLocal, change, isGoal] = round.children[i];
            *score = scoreOf(parentsLocal + change + Scratch::hiddenPart(answers[i]), change, isGoal);
        }
    }

    static std::int32_t scoreOf(int estimate, int change, bool isGoal)
    {
        const std::int32_t coarse = isGoal ? goalScore - (1 << changeBits) : estimate / coarseness * (1 << changeBits);
        return coarse + std::clamp(change, -changeLimit, changeLimit - 1) + changeLimit;
    }

    static int changeIn(std::int32_t score) { return (score & (2 * changeLimit - 1)) - changeLimit; }

    int manhattanAfter(const Node &node, int cell) const
    {
        const Geometry::Feature *features = &m_geometry.features[node.homes[cell] * m_geometry.cells];
        return node.manhattan + features[node.blankCell].distance - features[cell].distance;
    }

    /// `after` is a copy of the node, or the node itself.
    void slide(const Node &node, int cell, Node &after) const
    {
        const std::uint8_t blank = node.blankCell;
        after.manhattan = static_cast<std::int16_t>(manhattanAfter(node, cell));
        after.homes[blank] = node.homes[cell];
        after.homes[cell] = static_cast<std::uint8_t>(m_geometry.blankHome);
        after.previousBlank = blank;
        after.blankCell = static_cast<std::uint8_t>(cell);
    }

    int cellOnEstimator(int cell) const;
    int cellOnBoard(int cell) const;

    Geometry m_geometry;
    Size m_board;
    int m_turnCost;
    /// By cell and Direction. A step off the smaller board leads to the cell itself.
    std::array<std::array<std::uint8_t, 4>, Cells> m_neighbours{};
};

} // namespace clockslide::sliding
