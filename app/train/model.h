#pragma once

#include "app/train/labeller.h"

#include <memory>

namespace clockslide::train {

/// A Network in floating point, with the state of its optimiser (Adam).
class Model {
public:
    explicit Model(Random &random);

    /// Goes on with the same weights for another home of the blank, which learns far sooner than a fresh start.
    void setBlankHome(int blankHome);

    /// One step on a batch. Returns the mean squared error before it.
    float learn(std::span<const Sample> batch, float rate);

    std::unique_ptr<sliding::Network> quantised() const;

private:
    float addGradient(const Sample &sample);
    void step(float rate);

    int m_blankHome = 0;
    std::vector<float> m_weights;
    std::vector<float> m_gradient;
    std::vector<float> m_momentum;
    std::vector<float> m_variance;
    int m_steps = 0;
};

} // namespace clockslide::train
