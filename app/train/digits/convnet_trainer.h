#pragma once

#include "core/picture/digits/convnet.h"
#include "core/support/random.h"

#include <algorithm>
#include <functional>

namespace clockslide::train {

/// The slope of a network's loss, summed over some examples.
struct Gradient {
    std::vector<float> slopes;
    double loss = 0;
    int examples = 0;
    int mistakes = 0;
    picture::Activations activations;
};

/// The mean of a figure, such as the loss.
double perExample(std::span<const Gradient> gradients, auto Gradient::*figure)
{
    double sum = 0;
    int examples = 0;
    for (const Gradient &gradient : gradients) {
        sum += gradient.*figure;
        examples += gradient.examples;
    }
    return sum / std::max(examples, 1);
}

/// The right one of some outputs, and how much that counts.
struct Label {
    picture::OutputHead head;
    int right;
    float weight = 1;
};

/// Gives a network random weights to start from.
void randomise(picture::Convnet &network, Random &random);

/// It rises to `most` while Adam's averages fill, and falls to nothing as `progress` goes from 0 to 1.
float learningRate(double most, int step, double progress);

/// Trains one convolutional network by backpropagation and Adam (Kingma and Ba, 2015) with weight decay.
class ConvnetTrainer {
public:
    /// It goes on from the weights that the network has.
    explicit ConvnetTrainer(picture::Convnet &network);

    /// Threads may call it at once, each with a gradient of its own.
    void backpropagate(std::span<const float> patch, std::span<const Label> labels, Gradient &gradient) const;

    /// The same for any loss. That is given the outputs, fills in their slopes, which start at zero, and returns
    /// itself.
    using Loss = std::function<double(std::span<const float> outputs, std::span<float> slopes)>;
    void backpropagate(std::span<const float> patch, const Loss &loss, Gradient &gradient) const;

    /// The backward pass alone, for a network that is a part of a larger one. With `wantsInput` it gives the slopes of
    /// the input, for which a row of the first kernel must hold a multiple of 16 values.
    std::vector<float> passBack(const picture::Activations &activations, std::vector<float> slopes, Gradient &gradient,
                                bool wantsInput) const;

    /// Takes one step down the gradients, and clears their slopes.
    void step(std::span<Gradient> gradients, float rate);

private:
    void transpose();

    picture::Convnet &m_network;
    std::vector<float> m_transposed; ///< Each row of each kernel, by filter.
    std::vector<float> m_mean;
    std::vector<float> m_square;
};

} // namespace clockslide::train
