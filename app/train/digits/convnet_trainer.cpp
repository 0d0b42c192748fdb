#include "app/train/digits/convnet_trainer.h"

#include "core/picture/digits/matrix.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace clockslide::train {
namespace {

using picture::Layer;

/// Adds one head's cross-entropy and its slopes. Returns whether the network chose rightly.
bool addCrossEntropy(std::span<const float> outputs, picture::OutputHead head, int right, float weight,
                     std::span<float> slopes, double &loss)
{
    assert(right >= 0 && right < head.count);
    const std::span<const float> own = outputs.subspan(head.first, head.count);
    const float most = std::ranges::max(own);
    float total = 0;
    for (const float output : own)
        total += std::exp(output - most);
    constexpr float smoothing = 2e-4F; // It keeps the network from ever being certain.
    for (int i = 0; i < head.count; ++i) {
        const float wanted = i == right ? 1 - smoothing * static_cast<float>(head.count - 1) : smoothing;
        slopes[head.first + i] = weight * (std::exp(own[i] - most) / total - wanted);
    }
    loss += weight * (std::log(total) + most - own[right]);
    return own[right] == most;
}

/// Hands each output's slope to the sum that was its maximum.
std::vector<float> slopesOfSums(const Layer &layer, const std::vector<float> &sums, const std::vector<float> &output,
                                const std::vector<float> &outputSlopes)
{
    std::vector<float> slopes(sums.size());
    const int filters = layer.filters;
    for (int y = 0; y < layer.outHeight() * layer.pool; ++y) {
        for (int x = 0; x < layer.outWidth() * layer.pool; ++x) {
            const int from = (y / layer.pool * layer.outWidth() + x / layer.pool) * filters;
            const int to = (y * layer.width + x) * filters;
            for (int filter = 0; filter < filters; ++filter) {
                const float slope = outputSlopes[from + filter];
                slopes[to + filter] = sums[to + filter] == output[from + filter] ? slope : 0;
            }
        }
    }
    return slopes;
}

} // namespace

void randomise(picture::Convnet &network, Random &random)
{
    float *own = network.parameters.data();
    for (const Layer &layer : network.layers) {
        const float reach = std::sqrt(5.F / static_cast<float>(layer.kernelHeight * layer.kernelRow()));
        for (int i = 0; i < layer.weights(); ++i)
            own[i] = reach * static_cast<float>(random.below(2001) - 1000) / 1000;
        own += layer.parameters();
    }
}

float learningRate(double most, int step, double progress)
{
    return static_cast<float>(most * std::min(step / 400.0, 1.0) * (1 + std::cos(std::numbers::pi * progress)) / 2);
}

ConvnetTrainer::ConvnetTrainer(picture::Convnet &network)
    : m_network(network), m_transposed(network.parameters.size()), m_mean(network.parameters.size()),
      m_square(network.parameters.size())
{
    transpose();
}

void ConvnetTrainer::backpropagate(std::span<const float> patch, std::span<const Label> labels,
                                   Gradient &gradient) const
{
    const auto crossEntropy = [&](std::span<const float> outputs, std::span<float> slopes) {
        double loss = 0;
        bool isRight = true;
        for (const Label &label : labels)
            isRight &= addCrossEntropy(outputs, label.head, label.right, label.weight, slopes, loss);
        gradient.mistakes += isRight ? 0 : 1;
        return loss;
    };
    backpropagate(patch, crossEntropy, gradient);
}

void ConvnetTrainer::backpropagate(std::span<const float> patch, const Loss &loss, Gradient &gradient) const
{
    const std::span<const float> outputs = m_network.run(patch, gradient.activations);
    std::vector<float> slopes(outputs.size());
    gradient.loss += loss(outputs, slopes);
    ++gradient.examples;
    passBack(gradient.activations, std::move(slopes), gradient, false);
}

std::vector<float> ConvnetTrainer::passBack(const picture::Activations &activations, std::vector<float> slopes,
                                            Gradient &gradient, bool wantsInput) const
{
    gradient.slopes.resize(m_network.parameters.size());
    std::size_t first = m_network.parameters.size();
    for (std::size_t i = m_network.layers.size(); i-- > 0;) {
        const Layer &layer = m_network.layers[i];
        const std::vector<float> &input = activations.inputs[i];
        first -= layer.parameters();
        const float one = 1;
        picture::addProduct({&one, 0, 0}, slopes.data(), &gradient.slopes[first + layer.weights()], 0, 1,
                            layer.places(), layer.filters);
        std::vector<float> inputSlopes(input.size());
        for (int row = 0; row < layer.kernelHeight; ++row) {
            const int inputRow = row * layer.width * layer.channels;
            const std::size_t weights = first + static_cast<std::size_t>(row) * layer.kernelRow() * layer.filters;
            picture::addProduct({&input[inputRow], 1, layer.channels}, slopes.data(), &gradient.slopes[weights],
                                layer.filters, layer.kernelRow(), layer.places(), layer.filters);
            if (i > 0 || wantsInput)
                picture::addProduct({slopes.data(), layer.filters, 1}, &m_transposed[weights], &inputSlopes[inputRow],
                                    layer.channels, layer.places(), layer.filters, layer.kernelRow());
        }
        slopes = i > 0 ? slopesOfSums(m_network.layers[i - 1], activations.sums[i - 1], input, inputSlopes)
                       : std::move(inputSlopes);
    }
    return slopes;
}

void ConvnetTrainer::step(std::span<Gradient> gradients, float rate)
{
    std::vector<float> slopes(m_mean.size());
    for (Gradient &gradient : gradients) {
        for (std::size_t i = 0; i < gradient.slopes.size(); ++i)
            slopes[i] += std::exchange(gradient.slopes[i], 0.F);
    }
    // More guards against overfitting, and fits the drawings less closely.
    constexpr float decay = 0.04F;
    constexpr float tiny = 1e-12F; // It keeps a dead unit's averages from the slow, denormal numbers.
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        m_mean[i] += 0.1F * (slopes[i] + tiny - m_mean[i]);
        m_square[i] += 0.005F * (slopes[i] * slopes[i] + tiny - m_square[i]);
        m_network.parameters[i] -=
            rate * (m_mean[i] / (std::sqrt(m_square[i]) + 1e-5F) + decay * m_network.parameters[i]);
    }
    transpose();
}

void ConvnetTrainer::transpose()
{
    std::size_t first = 0;
    for (const Layer &layer : m_network.layers) {
        const int inputs = layer.kernelRow();
        for (int row = 0; row < layer.kernelHeight; ++row, first += static_cast<std::size_t>(inputs) * layer.filters) {
            for (int filter = 0; filter < layer.filters; ++filter) {
                for (int input = 0; input < inputs; ++input)
                    m_transposed[first + filter * inputs + input] =
                        m_network.parameters[first + input * layer.filters + filter];
            }
        }
        first += layer.filters;
    }
}

} // namespace clockslide::train
