#include "app/train/estimator/learner.h"

#include <cmath>
#include <map>

namespace clockslide::train {

using sliding::Estimator;
using sliding::Geometry;

namespace {

// Units are worked on in slices, whose weights fit the second-level cache.
constexpr std::size_t slice = 64;

// Adam moves every weight at about the same pace. These scales give each kind the pace that it needs.
constexpr float inputPace = 0.04F;
constexpr float outputPace = 2;
constexpr float directPace = 3;
constexpr float pairPace = 2;
constexpr float conflictPace = 4;

constexpr float largestInput = static_cast<float>(sliding::unitClip) / Estimator::inputOne;
constexpr std::size_t pairWeights = Estimator::offsets.size() / 2 * Estimator::headings * Estimator::headings;

constexpr std::size_t pairIndex(std::size_t offset, std::size_t heading, std::size_t other)
{
    return (offset / 2 * Estimator::headings + (offset % 2 == 0 ? heading : other)) * Estimator::headings +
           (offset % 2 == 0 ? other : heading);
}

float noise(Random &random, float reach)
{
    return reach * static_cast<float>(random.below(2001) - 1000) / 1000;
}

std::int16_t rounded(float value, int one)
{
    return static_cast<std::int16_t>(std::clamp(std::round(value * static_cast<float>(one)), -32767.0F, 32767.0F));
}

void addSlice(float *__restrict sums, const float *__restrict terms)
{
    for (std::size_t unit = 0; unit < slice; ++unit)
        sums[unit] += terms[unit];
}

} // namespace

Learner::Learner(int side, Guess guess, Random &random) : m_shape(side), m_geometry(m_shape)
{
    listParts();
    m_state.weights.resize(m_conflictAt + 1);
    m_gradient = m_state.momentum = m_state.variance = m_state.weights;
    m_rows.resize(m_shape.facts() * units);
    m_direct.resize(m_shape.facts());

    float *weights = m_state.weights.data();
    for (const int fact : m_liveFacts) {
        for (const std::size_t part : m_parts[fact])
            std::generate_n(weights + part * units, units, [&] { return noise(random, 0.01F / inputPace); });
        weights[m_directAt + m_parts[fact][0]] =
            guess.forTile(m_geometry, fact / m_shape.cells(), fact % m_shape.cells()) / directPace;
    }
    std::fill_n(weights + m_biasAt, units, 0.2F);
    std::generate_n(weights + m_outputAt, units, [&] { return noise(random, 0.2F); });
    weights[m_conflictAt] = guess.forConflict() / conflictPace;
}

void Learner::listParts()
{
    std::map<std::array<int, 3>, std::size_t> numbers;
    const auto part = [&](int kind, int a, int b) {
        return numbers.try_emplace({kind, a, b}, numbers.size()).first->second;
    };
    const auto &rows = m_geometry.rows;
    const auto &columns = m_geometry.columns;
    m_parts.resize(m_shape.facts());
    for (int home = 0; home + 1 < m_shape.cells(); ++home) {
        for (int cell = 0; cell < m_shape.cells(); ++cell) {
            if (cell == home)
                continue;
            m_liveFacts.push_back(m_shape.fact(home, cell));
            m_parts[m_liveFacts.back()] = {part(0, home, cell),
                                           part(1, rows[home], cell),
                                           part(2, columns[home], cell),
                                           part(3, home, rows[cell]),
                                           part(4, home, columns[cell]),
                                           part(5, rows[home], rows[cell]),
                                           part(6, columns[home], columns[cell])};
        }
    }
    m_directAt = numbers.size() * units;
    m_biasAt = m_directAt + numbers.size();
    m_outputAt = m_biasAt + units; // A shared part, and then one for each cell of the blank.
    m_pairsAt = m_outputAt + (1 + m_shape.cells()) * units;
    m_conflictAt = m_pairsAt + pairWeights;
}

float Learner::learn(std::span<const Example> batch, float rate)
{
    m_terms.resize(batch.size());
    m_inputs.resize(batch.size() * units);
    m_directGradient.assign(m_shape.facts(), 0);
    return runWith(bestInstructions(), [&] {
        addUpParts();
        forward(batch);
        float squares = 0;
        for (std::size_t i = 0; i < batch.size(); ++i)
            squares += judge(batch[i], i);
        backward(batch.size());
        step(rate);
        return squares / static_cast<float>(batch.size());
    });
}

void Learner::list(const Example &example, Terms &terms) const
{
    terms.facts.clear();
    terms.pairs.clear();
    std::array<std::uint8_t, std::size_t{Geometry::stride} * Geometry::stride> headings{};
    for (int cell = 0; cell < m_geometry.cells; ++cell) {
        const int fact = m_shape.fact(example.homes[cell], cell);
        headings[m_geometry.padded[cell]] = m_geometry.headings[fact];
        if (m_geometry.distances[fact] != 0)
            terms.facts.push_back(static_cast<std::uint16_t>(fact));
    }
    for (int cell = 0; cell < m_geometry.cells; ++cell) {
        const std::uint8_t *here = &headings[m_geometry.padded[cell]];
        for (std::size_t i = 0; i < Estimator::offsets.size() && *here != 0; i += 2) {
            const int other = here[Estimator::offsets[i].rows * Geometry::stride + Estimator::offsets[i].columns];
            if (other != 0)
                terms.pairs.push_back(static_cast<std::uint32_t>(m_pairsAt + pairIndex(i, *here, other)));
        }
    }
}

void Learner::addUpParts()
{
    const float *weights = m_state.weights.data();
    for (const int fact : m_liveFacts) {
        for (std::size_t first = 0; first < units; first += slice) {
            std::array<float, slice> sums{};
            for (const std::size_t part : m_parts[fact])
                addSlice(sums.data(), weights + part * units + first);
            for (std::size_t unit = 0; unit < slice; ++unit)
                m_rows[first * m_direct.size() + fact * slice + unit] = inputPace * sums[unit];
        }
        m_direct[fact] = 0;
        for (const std::size_t part : m_parts[fact])
            m_direct[fact] += directPace * weights[m_directAt + part];
    }
}

void Learner::forward(std::span<const Example> batch)
{
    for (std::size_t i = 0; i < batch.size(); ++i)
        list(batch[i], m_terms[i]);
    for (std::size_t first = 0; first < units; first += slice) {
        const float *rows = &m_rows[first * m_direct.size()];
        for (std::size_t i = 0; i < batch.size(); ++i) {
            std::array<float, slice> sums;
            std::copy_n(&m_state.weights[m_biasAt + first], slice, sums.begin());
            for (const std::size_t fact : m_terms[i].facts)
                addSlice(sums.data(), rows + fact * slice);
            std::ranges::copy(sums, &m_inputs[i * units + first]);
        }
    }
}

float Learner::judge(const Example &example, std::size_t index)
{
    const float *weights = m_state.weights.data();
    const Terms &terms = m_terms[index];
    float estimate = conflictPace * weights[m_conflictAt] * example.conflicts;
    for (const std::size_t fact : terms.facts)
        estimate += m_direct[fact];
    for (const std::size_t pair : terms.pairs)
        estimate += pairPace * weights[pair];

    const std::size_t ownOutputAt = m_outputAt + (1 + example.blank) * units;
    float *inputs = &m_inputs[index * units];
    std::array<float, units> activations;
    std::array<float, units> slopes;
    std::array<float, slice> partial{}; // Separate sums let the loop be vectorised without reordering additions.
    for (std::size_t first = 0; first < units; first += slice) {
        for (std::size_t lane = 0; lane < slice; ++lane) {
            const std::size_t unit = first + lane;
            const float output = weights[m_outputAt + unit] + weights[ownOutputAt + unit];
            const float positive = std::max(inputs[unit], 0.0F);
            const float clipped = std::min(positive, largestInput);
            activations[unit] = outputPace * clipped * clipped;
            slopes[unit] = 2 * outputPace * output * (positive < largestInput ? positive : 0.0F);
            partial[lane] += output * activations[unit];
        }
    }
    const float miss = std::accumulate(partial.begin(), partial.end(), estimate) - example.cost;
    constexpr float largestError = 2; // A search that misses the goal by luck gives a label that is far off.
    const float error = std::clamp(miss, -largestError, largestError);

    float *gradient = m_gradient.data();
    for (std::size_t unit = 0; unit < units; ++unit) {
        // An input must stay within the range of the integers that it will be added up in.
        slopes[unit] = slopes[unit] * error + 0.05F * (inputs[unit] - std::clamp(inputs[unit], -8.0F, 8.0F));
        activations[unit] *= error;
    }
    std::ranges::copy(slopes, inputs);
    for (std::size_t first = 0; first < units; first += slice) {
        addSlice(gradient + m_biasAt + first, &slopes[first]);
        addSlice(gradient + m_outputAt + first, &activations[first]);
        addSlice(gradient + ownOutputAt + first, &activations[first]);
    }
    for (const std::size_t fact : terms.facts)
        m_directGradient[fact] += error;
    for (const std::size_t pair : terms.pairs)
        gradient[pair] += error;
    gradient[m_conflictAt] += error * example.conflicts;
    return miss * miss;
}

void Learner::backward(std::size_t examples)
{
    for (std::size_t first = 0; first < units; first += slice) {
        float *rows = &m_rows[first * m_direct.size()];
        std::fill_n(rows, slice * m_direct.size(), 0.0F);
        for (std::size_t i = 0; i < examples; ++i) {
            std::array<float, slice> slopes;
            std::copy_n(&m_inputs[i * units + first], slice, slopes.begin());
            for (const std::size_t fact : m_terms[i].facts)
                addSlice(rows + fact * slice, slopes.data());
        }
    }
    for (const int fact : m_liveFacts) {
        for (const std::size_t part : m_parts[fact]) {
            for (std::size_t first = 0; first < units; first += slice)
                addSlice(&m_gradient[part * units + first], &m_rows[first * m_direct.size() + fact * slice]);
            m_gradient[m_directAt + part] += m_directGradient[fact];
        }
    }
}

void Learner::step(float rate)
{
    constexpr float warmUpSteps = 500;
    constexpr float tiny = 1e-12F; // Keeps idle weights' averages clear of subnormal numbers, which are slow.
    rate *= std::min(1.0F, static_cast<float>(++m_state.steps) / warmUpSteps);
    float *__restrict weights = m_state.weights.data();
    float *__restrict momentum = m_state.momentum.data();
    float *__restrict variance = m_state.variance.data();
    float *__restrict gradients = m_gradient.data();
    for (std::size_t i = 0, count = m_gradient.size(); i < count; ++i) {
        const float gradient = std::exchange(gradients[i], 0.0F);
        momentum[i] = 0.9F * momentum[i] + 0.1F * gradient + tiny * tiny;
        variance[i] = 0.995F * variance[i] + 0.005F * gradient * gradient + tiny;
        weights[i] -= rate * momentum[i] / std::sqrt(variance[i]);
    }
}

Estimator Learner::quantised()
{
    addUpParts();
    const float *weights = m_state.weights.data();
    Estimator estimator(m_shape.side);
    for (const int fact : m_liveFacts) {
        for (std::size_t unit = 0; unit < units; ++unit) {
            const std::size_t first = unit / slice * slice;
            estimator.input[fact][unit] =
                rounded(m_rows[first * m_direct.size() + fact * slice + unit - first], Estimator::inputOne);
        }
        estimator.direct[fact] = rounded(m_direct[fact], Estimator::localOne);
    }
    for (std::size_t unit = 0; unit < units; ++unit) {
        estimator.bias[unit] = rounded(weights[m_biasAt + unit], Estimator::inputOne);
        for (int cell = 0; cell < estimator.cells(); ++cell) {
            const float output = weights[m_outputAt + unit] + weights[m_outputAt + (1 + cell) * units + unit];
            estimator.output[cell][unit] = rounded(outputPace * output, Estimator::outputWeightOne);
        }
    }
    for (int heading = 1; heading < Estimator::headings; ++heading) {
        for (std::size_t offset = 0; offset < Estimator::offsets.size(); ++offset) {
            for (int other = 1; other < Estimator::headings; ++other) {
                const float weight = pairPace * weights[m_pairsAt + pairIndex(offset, heading, other)];
                estimator.pairs[heading][offset][other] = rounded(weight, Estimator::localOne);
            }
        }
    }
    estimator.conflict = rounded(conflictPace * weights[m_conflictAt], Estimator::localOne);
    return estimator;
}

} // namespace clockslide::train
