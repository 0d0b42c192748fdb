#pragma once

#include "core/sliding/search/beam/scores.h"
#include "core/sliding/search/nnue/evaluator.h"
#include "core/sliding/search/problem/problem.h"

namespace clockslide::sliding {

/// Ranks positions for a Beam by an Estimator, a move at a time. A smaller board lies in the last rows and columns of
/// the estimator's. A score's low bits carry the change in the local terms, so that a kept move need not add them
/// again. Positions hold up to so many `Cells`; see withRoomFor().
template <std::size_t Cells>
class EstimateRanker {
protected:
    static constexpr int changeBits = 13;
    static constexpr int changeLimit = 1 << (changeBits - 1);
    static constexpr int coarseness = 4;

public:
    /// Stands for the last move of a position from which any may be made.
    static constexpr std::uint8_t noDirection = 4;

    struct Position {
        Evaluator<Cells>::Homes homes;
        std::int32_t local;
        std::int32_t regret; ///< Only a RegretRanker keeps it.
        std::int16_t manhattan;
        std::uint8_t blankCell;
        std::uint8_t lastDirection;

        int blank() const { return blankCell; }
        std::uint64_t hash() const
        {
            std::uint64_t hash = 0;
            for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, Cells / 8>>(homes))
                hash = (std::rotl(hash, 27) ^ word) * 0x9E3779B97F4A7C15ULL;
            return (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93ULL;
        }
    };

    /// Its accumulator makes it over ten times as large as a position, so only a narrow layer of these fits the cache.
    struct Node : Position {
        Accumulator<Cells> accumulator;
    };

    struct Scratch {};

    /// The score of one move.
    static constexpr int scoreOne = Estimator::localOne / coarseness << changeBits;

    /// The estimator must outlive the ranker. Each change of direction counts as `turnCost` moves.
    EstimateRanker(const Estimator &estimator, Size board, int blankHome,
                   Instructions instructions = bestInstructions(), double turnCost = 0);
    EstimateRanker(const EstimateRanker &) = delete;
    EstimateRanker &operator=(const EstimateRanker &) = delete;

    Instructions instructions() const { return m_geometry.instructions; }
    const Geometry &geometry() const { return m_geometry; }

    /// The problem must have the ranker's size, and its home of the blank.
    Node rootOf(const Problem &problem) const;

    /// The cells of the problem that a beam's choices lead the blank through.
    Path pathOf(const Position &root, std::span<const int> choices) const;

    /// Makes the position's node from another. That is quick if they are alike. `after` may be the other itself.
    void nodeOf(const Position &position, const Node &other, Node &after) const
    {
        withLanes(instructions(), [&]<class Lanes>(std::type_identity<Lanes>) {
            m_evaluator.template catchUp<Lanes>(other.accumulator, other.homes, other.blankCell, position.homes,
                                                position.blankCell, after.accumulator);
        });
        static_cast<Position &>(after) = position;
    }

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch & /*scratch*/, Scores *const *scores) const
    {
        withLanes(instructions(), [&]<class Lanes>(std::type_identity<Lanes>) {
            const Block block = scoreBlock<Lanes>(nodes, movesLeft);
            for (std::size_t i = 0; i < nodes.size(); ++i)
                *scores[i] = {block[0][i], block[1][i], block[2][i], block[3][i]};
        });
    }

    /// `after` may be the node itself.
    void move(const Node &node, int direction, std::int32_t score, Node &after) const
    {
        const unsigned blank = node.blankCell;
        const Step &step = stepFor(node, blank, direction);
        const std::int32_t local = node.local + changeIn(score);
        static_cast<Position &>(after) = static_cast<const Position &>(node);
        slide(node, step, direction, after);
        after.local = local;
        withLanes(instructions(), [&, blank]<class Lanes>(std::type_identity<Lanes>) {
            m_evaluator.template slide<Lanes>(node.accumulator, step, blank, after.accumulator);
        });
    }

protected:
    using Step = Evaluator<Cells>::Step;

    /// By node, so that work on it becomes vector instructions.
    using Column = std::array<std::int32_t, beamBlock>;
    using Block = std::array<Column, 4>; ///< By Direction.

    /// A move that is not there, or that needs more than `movesLeft`, gets noMove.
    template <class Lanes>
    CLOCKSLIDE_INLINE Block scoreBlock(std::span<const Node *const> nodes, int movesLeft) const
    {
        // Listing the moves first leaves no branch to mispredict.
        std::array<Move, 4 * beamBlock> moves;
        Move *end = moves.data();
        Column locals{};
        Column manhattans{};
        Column lastDirections{};
        for (std::uint32_t i = 0; i < nodes.size(); ++i) {
            const Node &node = *nodes[i];
            const Ways &ways = m_ways[node.blankCell][node.lastDirection];
            // The slot is a word's lowest byte, so this is one vector addition.
            auto words = std::bit_cast<std::array<std::uint32_t, 4>>(ways.moves);
            for (std::uint32_t &word : words)
                word += i;
            std::memcpy(end, words.data(), sizeof words);
            end += ways.count;
            locals[i] = node.local;
            manhattans[i] = node.manhattan;
            lastDirections[i] = node.lastDirection;
        }
        constexpr int tooFar = 1 << 20; // No number of moves left reaches it, so a slot with no move gets no score.
        std::array<std::int32_t, 4 * beamBlock> changes{};
        std::array<std::int32_t, 4 * beamBlock> hidden{};
        std::array<std::int32_t, 4 * beamBlock> distances;

        distances.fill(tooFar);
        // In one loop with the next, each of these chains of reads would hold up a long run of arithmetic.
        const auto count = static_cast<std::size_t>(end - moves.data());
        std::array<const Accumulator<Cells> *, 4 * beamBlock> accumulators;
        std::array<const Step *, 4 * beamBlock> steps;
        for (std::size_t i = 0; i < count; ++i) {
            const Node &node = *nodes[moves[i].slot % beamBlock];
            accumulators[i] = &node.accumulator;
            steps[i] = &m_evaluator.stepOf(moves[i].way, node.homes[moves[i].cell]);
            distances[moves[i].slot] = steps[i]->distance;
        }
        for (std::size_t i = 0; i < count; ++i) {
            hidden[moves[i].slot] = m_evaluator.template hiddenAfter<Lanes>(*accumulators[i], *steps[i]);
            changes[moves[i].slot] = m_evaluator.localChange(*accumulators[i], *steps[i]);
        }
        Block scores;
        const int turnCost = m_turnCost;
        for (int direction = 0; direction < 4; ++direction) {
            for (std::size_t i = 0; i < beamBlock; ++i) {
                const std::size_t slot = direction * beamBlock + i;
                const int manhattan = manhattans[i] + distances[slot];
                const int change = changes[slot] + choose(lastDirections[i] != direction, turnCost, 0);
                const std::int32_t score = scoreOf(locals[i], change, hidden[slot], manhattan == 0);
                scores[direction][i] = choose(manhattan > movesLeft, noMove, score);
            }
        }
        return scores;
    }

    /// GCC may make a branch of `?:`, and then no vector instructions of the loop round it.
    static std::int32_t choose(bool isFirst, std::int32_t first, std::int32_t second)
    {
        return second ^ ((first ^ second) & -static_cast<std::int32_t>(isFirst));
    }

    /// `local` is the parent's, and `hidden` is as an Evaluator gives it.
    static std::int32_t scoreOf(int local, int change, int hidden, bool isGoal)
    {
        const int estimate = local + change + hidden / (Estimator::outputOne / Estimator::localOne);
        const std::int32_t coarse =
            choose(isGoal, goalScore - (1 << changeBits), estimate / coarseness * (1 << changeBits));
        return coarse + std::min(std::max(change, -changeLimit), changeLimit - 1) + changeLimit;
    }

    static int changeIn(std::int32_t score) { return (score & (2 * changeLimit - 1)) - changeLimit; }

    /// The blank may be taken to be further along a straight run from the position's.
    const Step &stepFor(const Position &position, unsigned blank, unsigned direction) const
    {
        return m_evaluator.stepOf(Evaluator<Cells>::wayOf(blank, direction),
                                  position.homes[m_neighbours[blank][direction]]);
    }

    /// `after` is a copy of the position, or the position itself. Its local terms stay as they were.
    void slide(const Position &position, const Step &step, int direction, Position &after) const
    {
        const std::uint8_t cell = step.cell;
        after.manhattan = static_cast<std::int16_t>(position.manhattan + step.distance);
        after.homes[position.blankCell] = position.homes[cell];
        after.homes[cell] = static_cast<std::uint8_t>(m_geometry.blankHome);
        after.blankCell = cell;
        after.lastDirection = static_cast<std::uint8_t>(direction);
    }

    int cellOnEstimator(int cell) const;
    int cellOnBoard(int cell) const;

    Geometry m_geometry;
    Evaluator<Cells> m_evaluator;
    Size m_board;
    /// By cell and Direction. A step off the smaller board leads to the cell itself.
    std::array<std::array<std::uint8_t, 4>, Cells> m_neighbours{};

private:
    struct Move {
        std::uint8_t slot; ///< In a Block.
        std::uint8_t cell;
        std::uint16_t way;
    };

    /// The moves that lead on, as a block's first node would list them.
    struct Ways {
        std::array<Move, 4> moves;
        std::size_t count;
    };

    int m_turnCost;
    std::array<std::array<Ways, noDirection + 1>, Cells> m_ways{}; ///< By the blank's cell and its last direction.
};

} // namespace clockslide::sliding
