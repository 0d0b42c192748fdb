#pragma once

#include "app/train/estimator/examples.h"
#include "app/train/estimator/guess.h"

namespace clockslide::train {

/// An Estimator in floating point, with the state of its optimiser (Adam).
///
/// A fact's weights are a sum of parts that it shares with like facts, such as all tiles of one home row in its cell.
/// So one example teaches many facts. The estimator gets only the sums, and is no slower for it.
class Learner {
public:
    /// All that must be kept to go on later.
    struct State {
        std::vector<float> weights;
        std::vector<float> momentum;
        std::vector<float> variance;
        std::int64_t steps = 0;
    };

    Learner(int side, Guess guess, Random &random);
    Learner(const Learner &) = delete;
    Learner &operator=(const Learner &) = delete;

    /// One step on a batch. Returns the mean squared error before it.
    float learn(std::span<const Example> batch, float rate);

    sliding::Estimator quantised();
    State &state() { return m_state; }

private:
    static constexpr std::size_t units = sliding::Estimator::units;
    static constexpr std::size_t partsPerFact = 7;
    using Parts = std::array<std::size_t, partsPerFact>;

    /// An example as the places of its weights.
    struct Terms {
        std::vector<std::uint16_t> facts;
        std::vector<std::uint32_t> pairs;
    };

    void listParts();
    void list(const Example &example, Terms &terms) const;
    void addUpParts();
    void forward(std::span<const Example> batch);
    float judge(const Example &example, std::size_t index);
    void backward(std::size_t examples);
    void step(float rate);

    sliding::Estimator m_shape;
    sliding::Geometry m_geometry;
    std::vector<Parts> m_parts;   ///< By fact.
    std::vector<int> m_liveFacts; ///< Those of tiles away from home. The others weigh nothing.

    // Where each kind of weight starts in the one vector.
    std::size_t m_directAt = 0;
    std::size_t m_biasAt = 0;
    std::size_t m_outputAt = 0;
    std::size_t m_pairsAt = 0;
    std::size_t m_conflictAt = 0;

    State m_state;
    std::vector<float> m_gradient;
    std::vector<float> m_rows;   ///< The facts' sums, and later their gradients, a slice of units after another.
    std::vector<float> m_direct; ///< By fact.
    std::vector<float> m_directGradient;
    std::vector<Terms> m_terms;
    std::vector<float> m_inputs; ///< By example and unit. judge() turns them into slopes.
};

} // namespace clockslide::train
