#pragma once

#include "core/sliding/search/beam/estimate_ranker.h"

namespace clockslide::sliding {

/// An EstimateRanker that also counts against a position how much worse its last moves looked than their siblings.
/// An estimator compares siblings far better than it does strangers, whose errors it cannot cancel.
template <std::size_t Cells>
class RegretRanker : private EstimateRanker<Cells> {
    using Base = EstimateRanker<Cells>;

    // A score carries its move's own regret above the change, as a number of steps.
    static constexpr int stepBits = 3;
    static constexpr int blur = Cells > 64 ? 4 : 2; // A larger board needs more of a score's bits for whole moves.

public:
    struct Node : Base::Node {
        std::int32_t regret; ///< In the units of coarseIn().
    };

    using Base::Base;
    using Base::instructions;
    using Base::pathOf;
    using Scratch = Base::Scratch;

    /// The score of one move.
    static constexpr int scoreOne = (Base::scoreOne << stepBits) / blur;

    Node rootOf(const Problem &problem) const { return {Base::rootOf(problem), 0}; }

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch &accumulator, Scores *const *scores) const
    {
        std::array<const typename Base::Node *, beamBlock> plain;
        std::ranges::copy(nodes, plain.begin());
        Base::score({plain.data(), nodes.size()}, movesLeft, accumulator, scores);
        for (std::size_t i = 0; i < nodes.size(); ++i)
            *scores[i] = withRegret(*scores[i], faded(nodes[i]->regret));
    }

    void move(const Node &node, int direction, std::int32_t score, Node &after) const
    {
        const std::int32_t regret = faded(node.regret) + (score >> changeBits & mostSteps) * step;
        Base::move(node, direction, score, after);
        after.regret = regret;
    }

private:
    using Base::changeBits;
    static constexpr int mostSteps = (1 << stepBits) - 1;
    static constexpr int coarseOne = Base::scoreOne >> changeBits;
    static constexpr int step = coarseOne / 4;

    static std::int32_t coarseIn(std::int32_t score) { return score >> changeBits; }

    /// Slower fading would remember a poor move for longer, even one that has paid off.
    static std::int32_t faded(std::int32_t regret) { return regret * 7 / 8; }

    /// It has no branches, so that it becomes vector instructions.
    static Scores withRegret(Scores scores, std::int32_t earlier)
    {
        constexpr int closeCall = coarseOne; // Even the best move is in doubt if another is this near.

        constexpr int farthest = 500 * blur * coarseOne; // Any more would overflow.
        const std::int32_t firstTwo = std::min(scores[0], scores[1]);
        const std::int32_t lastTwo = std::min(scores[2], scores[3]);
        const Scores rivals{std::min(scores[1], lastTwo), std::min(scores[0], lastTwo), std::min(scores[3], firstTwo),
                            std::min(scores[2], firstTwo)};
        Scores ranks;
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            const std::int32_t behind = coarseIn(scores[i]) - coarseIn(rivals[i]) + closeCall;
            const std::int32_t steps = std::min(std::max(behind, 0) * 5 / (8 * step), mostSteps);
            const std::int32_t coarse = std::min(coarseIn(scores[i]) + earlier + steps * step, farthest);
            const std::int32_t rank =
                ((coarse / blur << stepBits) + steps) << changeBits | (scores[i] & ((1 << changeBits) - 1));
            const std::int32_t isKept =
                -(static_cast<int>(scores[i] == noMove) | static_cast<int>(scores[i] < goalScore));
            ranks[i] = (scores[i] & isKept) | (rank & ~isKept);
        }
        return ranks;
    }
};

} // namespace clockslide::sliding
