#pragma once

#include "core/sliding/search/beam/estimate_ranker.h"

namespace clockslide::sliding {

/// An EstimateRanker that also counts against a position how much worse its last moves looked than their siblings.
/// An estimator compares siblings far better than it does strangers, whose errors it cannot cancel. A position's regret
/// is in the units of coarseIn().
template <std::size_t Cells>
class RegretRanker : private EstimateRanker<Cells> {
    using Base = EstimateRanker<Cells>;

    // A score carries its move's own regret above the change, as a number of steps.
    static constexpr int stepBits = 3;
    static constexpr int blur = Cells > 64 ? 4 : 2; // A larger board needs more of a score's bits for whole moves.

public:
    using Base::Base;
    using Base::instructions;
    using Base::nodeOf;
    using Base::pathOf;
    using Base::rootOf;
    using Position = Base::Position;
    using Node = Base::Node;
    using Scratch = Base::Scratch;

    /// The score of one move.
    static constexpr int scoreOne = (Base::scoreOne << stepBits) / blur;

    void score(std::span<const Node *const> nodes, int movesLeft, Scratch & /*scratch*/, Scores *const *scores) const
    {
        withLanes(instructions(), [&]<class Lanes>(std::type_identity<Lanes>) {
            const typename Base::Block plain = this->template scoreBlock<Lanes>(nodes, movesLeft);
            std::array<std::int32_t, beamBlock> earlier{};
            for (std::size_t i = 0; i < nodes.size(); ++i)
                earlier[i] = nodes[i]->regret;
            std::array<Scores, beamBlock> ranks;
            for (std::size_t i = 0; i < beamBlock; ++i) {
                const std::int32_t firstTwo = std::min(plain[0][i], plain[1][i]);
                const std::int32_t lastTwo = std::min(plain[2][i], plain[3][i]);
                const std::int32_t regret = faded(earlier[i]);
                ranks[i][0] = withRegret(plain[0][i], std::min(plain[1][i], lastTwo), regret);
                ranks[i][1] = withRegret(plain[1][i], std::min(plain[0][i], lastTwo), regret);
                ranks[i][2] = withRegret(plain[2][i], std::min(plain[3][i], firstTwo), regret);
                ranks[i][3] = withRegret(plain[3][i], std::min(plain[2][i], firstTwo), regret);
            }
            for (std::size_t i = 0; i < nodes.size(); ++i)
                *scores[i] = ranks[i];
        });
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
    static std::int32_t faded(std::int32_t regret) { return regret * 7 >> 3; }

    /// `rival` is the best of its siblings. It has no branches, so that it becomes vector instructions.
    static std::int32_t withRegret(std::int32_t score, std::int32_t rival, std::int32_t earlier)
    {
        constexpr int closeCall = coarseOne;             // Even the best move is in doubt if another is this near.
        constexpr int farthest = 500 * blur * coarseOne; // Any more would overflow.
        const std::int32_t behind = coarseIn(score) - coarseIn(rival) + closeCall;
        const auto steps =
            static_cast<std::int32_t>(std::min<unsigned>(std::max(behind, 0) * 5U / (8 * step), mostSteps));
        const std::int32_t coarse = std::min(coarseIn(score) + earlier + steps * step, farthest);
        const std::int32_t rank =
            ((coarse / blur << stepBits) + steps) << changeBits | (score & ((1 << changeBits) - 1));
        return Base::choose(score == noMove, score, Base::choose(score < goalScore, score, rank));
    }
};

} // namespace clockslide::sliding
