#pragma once

#include "core/picture/digits/digit_model.h"
#include "core/support/random.h"

namespace clockslide::train {

/// The slope of a network's loss, summed over some examples.
struct Gradient {
    std::vector<float> slopes;
    double loss = 0;
    int examples = 0;
    int mistakes = 0;
    picture::Activations activations;
};

/// Trains one network by Adam (Kingma and Ba, 2015) with weight decay.
class Learner {
public:
    /// Gives the network random weights. `digitWeight` is how much the digits count beside a number's presence.
    Learner(picture::Convnet &network, Random &random, float digitWeight);

    /// Threads may call it at once, each with a gradient of its own. A negative number stands for none.
    void study(std::span<const float> patch, int number, Gradient &gradient) const;

    /// Takes one step down the gradients, and clears their slopes.
    void step(std::span<Gradient> gradients, float rate);

private:
    void transpose();

    picture::Convnet &m_network;
    float m_digitWeight;
    std::vector<float> m_transposed; ///< Each row of each kernel, by filter.
    std::vector<float> m_mean;
    std::vector<float> m_square;
};

} // namespace clockslide::train
