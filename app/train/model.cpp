#include "app/train/model.h"

#include <cmath>

namespace clockslide::train {

using sliding::Network;

namespace {

constexpr std::size_t units = Network::units;
constexpr std::size_t cells = Network::cells;

// Where each kind of weight starts in the one vector. An output weight is a shared part plus one for the blank's cell.
constexpr std::size_t inputAt = 0;
constexpr std::size_t biasAt = inputAt + Network::facts * units;
constexpr std::size_t sharedOutputAt = biasAt + units;
constexpr std::size_t outputAt = sharedOutputAt + units;
constexpr std::size_t directAt = outputAt + cells * units;
constexpr std::size_t sumWeightsAt = directAt + Network::facts;
constexpr std::size_t weightCount = sumWeightsAt + 2;

// Adam moves every weight at about the same pace; these scales give each kind the pace that it needs.
constexpr float outputScale = 2;
constexpr float directScale = 4;
constexpr float sumScale = 0.25F;
constexpr float clip = static_cast<float>(Network::inputClip) / Network::inputOne;

float uniform(Random &random, float reach)
{
    return reach * static_cast<float>(random.below(2001) - 1000) / 1000;
}

template <class Integer>
Integer fixed(float value, int one)
{
    const double limit = std::numeric_limits<Integer>::max();
    return static_cast<Integer>(std::clamp(std::round(static_cast<double>(value) * one), -limit, limit));
}

} // namespace

Model::Model(Random &random)
    : m_weights(weightCount), m_gradient(weightCount), m_momentum(weightCount), m_variance(weightCount)
{
    std::generate_n(&m_weights[inputAt], biasAt, [&] { return uniform(random, 0.05F); });
    std::fill_n(&m_weights[biasAt], units, 0.2F);
    std::generate_n(&m_weights[sharedOutputAt], units, [&] { return uniform(random, 0.3F); });
    std::fill_n(&m_weights[sumWeightsAt], 2, 0.6F / sumScale);
}

void Model::setBlankHome(int blankHome)
{
    // The tile that lived in the blank's new home now lives in the old one, and starts with what that tile had learned.
    if (blankHome != m_blankHome) {
        std::copy_n(&m_weights[inputAt + Network::fact(blankHome, 0) * units], cells * units,
                    &m_weights[inputAt + Network::fact(m_blankHome, 0) * units]);
        std::copy_n(&m_weights[directAt + Network::fact(blankHome, 0)], cells,
                    &m_weights[directAt + Network::fact(m_blankHome, 0)]);
    }
    m_blankHome = blankHome;
}

float Model::learn(std::span<const Sample> batch, float rate)
{
    return runWith(bestInstructions(), [&] {
        float squares = 0;
        for (const Sample &sample : batch)
            squares += addGradient(sample);
        step(rate);
        return squares / static_cast<float>(batch.size());
    });
}

float Model::addGradient(const Sample &sample)
{
    std::array<std::size_t, cells - 1> facts{};
    for (int cell = 0, count = 0; cell < Network::cells; ++cell) {
        if (cell != sample.blank)
            facts[count++] = Network::fact(sample.homes[cell], cell);
    }
    const float *weights = m_weights.data();
    const std::array sums{sumScale * static_cast<float>(sample.smallerSum),
                          sumScale * static_cast<float>(sample.largerSum)};
    float estimate = sums[0] * weights[sumWeightsAt] + sums[1] * weights[sumWeightsAt + 1];
    alignas(32) std::array<float, units> inputs;
    std::copy_n(weights + biasAt, units, inputs.begin());
    for (const std::size_t fact : facts) {
        for (std::size_t unit = 0; unit < units; ++unit)
            inputs[unit] += weights[inputAt + fact * units + unit];
        estimate += directScale * weights[directAt + fact];
    }

    const std::size_t ownOutputAt = outputAt + sample.blank * units;
    alignas(32) std::array<float, units> activations;
    alignas(32) std::array<float, units> slopes;
    std::array<float, 8> partial{}; // Separate sums let the loop be vectorised without reordering additions.
    for (std::size_t first = 0; first < units; first += partial.size()) {
        for (std::size_t lane = 0; lane < partial.size(); ++lane) {
            const std::size_t unit = first + lane;
            const float output = weights[sharedOutputAt + unit] + weights[ownOutputAt + unit];
            const float positive = std::max(inputs[unit], 0.0F);
            const float clipped = std::min(positive, clip);
            activations[unit] = outputScale * clipped * clipped;
            slopes[unit] = 2 * outputScale * output * (positive < clip ? positive : 0.0F);
            partial[lane] += output * activations[unit];
        }
    }
    estimate = std::accumulate(partial.begin(), partial.end(), estimate);

    const float error = estimate - sample.moves;
    float *gradient = m_gradient.data();
    for (std::size_t unit = 0; unit < units; ++unit) {
        slopes[unit] *= error;
        gradient[biasAt + unit] += slopes[unit];
        gradient[sharedOutputAt + unit] += error * activations[unit];
        gradient[ownOutputAt + unit] += error * activations[unit];
    }
    for (const std::size_t fact : facts) {
        for (std::size_t unit = 0; unit < units; ++unit)
            gradient[inputAt + fact * units + unit] += slopes[unit];
        gradient[directAt + fact] += error * directScale;
    }
    gradient[sumWeightsAt] += error * sums[0];
    gradient[sumWeightsAt + 1] += error * sums[1];
    return error * error;
}

void Model::step(float rate)
{
    constexpr float warmUpSteps = 1000;
    constexpr float tiny = 1e-12F; // Keeps idle weights' averages clear of subnormal numbers, which are slow.
    rate *= std::min(1.0F, static_cast<float>(++m_steps) / warmUpSteps);
    for (std::size_t i = 0; i < weightCount; ++i) {
        const float gradient = m_gradient[i];
        m_gradient[i] = 0;
        m_momentum[i] = 0.9F * m_momentum[i] + 0.1F * gradient + tiny * tiny;
        m_variance[i] = 0.995F * m_variance[i] + 0.005F * gradient * gradient + tiny;
        m_weights[i] -= rate * m_momentum[i] / std::sqrt(m_variance[i]);
    }
}

std::unique_ptr<Network> Model::quantised() const
{
    auto network = std::make_unique<Network>();
    for (int fact = 0; fact < Network::facts; ++fact) {
        if (fact / Network::cells == m_blankHome)
            continue;
        for (std::size_t unit = 0; unit < units; ++unit)
            network->input[fact][unit] =
                fixed<std::int16_t>(m_weights[inputAt + fact * units + unit], Network::inputOne);
        network->direct[fact] = fixed<std::int32_t>(directScale * m_weights[directAt + fact], Network::moveOne);
    }
    for (std::size_t unit = 0; unit < units; ++unit) {
        network->bias[unit] = fixed<std::int16_t>(m_weights[biasAt + unit], Network::inputOne);
        for (std::size_t cell = 0; cell < cells; ++cell) {
            const float output = m_weights[sharedOutputAt + unit] + m_weights[outputAt + cell * units + unit];
            network->output[cell][unit] = fixed<std::int16_t>(outputScale * output, Network::outputWeightOne);
        }
    }
    network->smallerSumWeight = fixed<std::int32_t>(sumScale * m_weights[sumWeightsAt], Network::moveOne);
    network->largerSumWeight = fixed<std::int32_t>(sumScale * m_weights[sumWeightsAt + 1], Network::moveOne);
    return network;
}

} // namespace clockslide::train
