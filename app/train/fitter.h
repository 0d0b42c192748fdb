#pragma once

#include "core/sliding/size.h"
#include "core/support/random.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace clockslide::train {

/// A weight in fixed point. One that is too large is cut to fit.
template <class Integer>
Integer fixed(float weight, int one)
{
    const double limit = std::numeric_limits<Integer>::max();
    return static_cast<Integer>(std::clamp(std::round(static_cast<double>(weight) * one), -limit, limit));
}

/// What a Fitter is told of a position.
struct TrainingRow {
    std::vector<std::uint16_t> features;   ///< Each is home * cells + cell, for a tile away from home.
    std::vector<std::uint32_t> indicators; ///< Other things that hold, each with a weight of its own.
    std::array<float, 2> measures{};       ///< Each is multiplied by a weight of its own.
    int blank = 0;
    float cost = 0;
};

/// Trains an NNUE: a hidden layer over the features "this tile is in this cell" and a sum of plain terms, in floating
/// point, with the state of their optimiser (Adam).
///
/// A feature's weights are a sum of parts that it shares with like features (feature factorisation), such as all tiles
/// of one home row in its cell. So one example teaches many features. A search gets only the sums, and is no slower for
/// it.
class Fitter {
public:
    struct Shape {
        int side;
        int homes;         ///< No tile has a home from this one on.
        std::size_t units; ///< A multiple of 64.
        std::size_t indicators;
        float largestInput; ///< A unit's input is clipped to this, and then squared.
    };

    /// All that must be kept to go on later.
    struct State {
        std::vector<float> weights;
        std::vector<float> momentum;
        std::vector<float> variance;
        std::int64_t steps = 0;
    };

    Fitter(const Shape &shape, Random &random);

    /// One step on a batch, of which describe(example, row) tells. Returns the mean squared error before it.
    template <class Example, class Describe>
    float learn(std::span<const Example> batch, float rate, const Describe &describe)
    {
        m_batch.resize(batch.size());
        for (std::size_t i = 0; i < batch.size(); ++i)
            describe(batch[i], m_batch[i]);
        return learnRows(m_batch, rate);
    }

    /// Gives a Network or an Estimator the hidden layer's weights, in its fixed point.
    template <class Weights>
    void quantiseLayer(Weights &weights) const
    {
        for (std::size_t unit = 0; unit < m_shape.units; ++unit) {
            weights.bias[unit] = fixed<std::int16_t>(bias(unit), Weights::inputOne);
            for (int cell = 0; cell < m_shape.side * m_shape.side; ++cell)
                weights.output[cell][unit] = fixed<std::int16_t>(output(cell, unit), Weights::outputWeightOne);
        }
        for (const int feature : m_features) {
            for (std::size_t unit = 0; unit < m_shape.units; ++unit)
                weights.input[feature][unit] = fixed<std::int16_t>(input(feature, unit), Weights::inputOne);
        }
    }

    State &state() { return m_state; }

    /// Those of tiles away from home. The others weigh nothing.
    const std::vector<int> &features() const { return m_features; }

    float input(int feature, std::size_t unit) const;
    float direct(int feature) const;
    float bias(std::size_t unit) const;
    float output(int blank, std::size_t unit) const;
    float forIndicator(std::size_t indicator) const;
    float forMeasure(std::size_t measure) const;

    // Each of these leaves the shared parts alone, and makes up the difference.
    void setInput(int feature, std::size_t unit, float weight);
    void setDirect(int feature, float weight);
    void setBias(std::size_t unit, float weight);
    void setOutput(int blank, std::size_t unit, float weight);
    void setForIndicator(std::size_t indicator, float weight);
    void setForMeasure(std::size_t measure, float weight);

private:
    static constexpr std::size_t partsPerFeature = 7;
    using Parts = std::array<std::size_t, partsPerFeature>;

    void listParts();
    float learnRows(std::span<const TrainingRow> batch, float rate);
    void addUpParts();
    void forward(std::span<const TrainingRow> batch);
    float judge(const TrainingRow &example, float *inputs);
    void backward(std::span<const TrainingRow> batch);
    void step(float rate);

    Shape m_shape;
    std::vector<Parts> m_parts; ///< By feature. The first is its own.
    std::vector<int> m_features;

    // Where each kind of weight starts in the one vector.
    std::size_t m_directAt = 0;
    std::size_t m_biasAt = 0;
    std::size_t m_outputAt = 0;
    std::size_t m_indicatorsAt = 0;
    std::size_t m_measuresAt = 0;

    State m_state;
    std::vector<TrainingRow> m_batch;
    std::vector<float> m_gradient;
    std::vector<float> m_rows;   ///< The features' sums, and later their gradients, a slice of units after another.
    std::vector<float> m_direct; ///< By feature.
    std::vector<float> m_directGradient;
    std::vector<float> m_inputs; ///< By example and unit. judge() turns them into slopes.
};

} // namespace clockslide::train
