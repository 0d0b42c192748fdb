#include "app/train/fitter.h"

#include "core/support/cpu.h"

#include <cassert>
#include <map>
#include <numeric>
#include <utility>

namespace clockslide::train {
namespace {

// Units are worked on in slices, whose weights fit the second-level cache.
constexpr std::size_t slice = 64;
constexpr std::size_t mostUnits = 256;

// Adam moves every weight at about the same pace. These scales give each kind the pace that it needs.
constexpr float inputPace = 0.04F;
constexpr float outputPace = 2;
constexpr float directPace = 3;
constexpr float indicatorPace = 2;
constexpr float measurePace = 4;

float noise(Random &random, float reach)
{
    return reach * static_cast<float>(random.below(2001) - 1000) / 1000;
}

void addSlice(float *__restrict sums, const float *__restrict terms)
{
    for (std::size_t unit = 0; unit < slice; ++unit)
        sums[unit] += terms[unit];
}

} // namespace

Fitter::Fitter(const Shape &shape, Random &random) : m_shape(shape)
{
    assert(shape.units % slice == 0 && shape.units <= mostUnits);
    listParts();
    m_state.weights.resize(m_measuresAt + TrainingRow().measures.size());
    m_gradient = m_state.momentum = m_state.variance = m_state.weights;
    m_rows.resize(m_parts.size() * shape.units);
    m_direct.resize(m_parts.size());

    float *weights = m_state.weights.data();
    for (const int feature : m_features) {
        for (const std::size_t part : m_parts[feature])
            std::generate_n(weights + part * shape.units, shape.units,
                            [&] { return noise(random, 0.01F / inputPace); });
    }
    std::fill_n(weights + m_biasAt, shape.units, 0.2F);
    std::generate_n(weights + m_outputAt, shape.units, [&] { return noise(random, 0.2F); });
}

void Fitter::listParts()
{
    std::map<std::array<int, 3>, std::size_t> numbers;
    const auto part = [&](int kind, int a, int b) {
        return numbers.try_emplace({kind, a, b}, numbers.size()).first->second;
    };
    const sliding::Size size{m_shape.side, m_shape.side};
    const std::size_t cells = size.cells();
    m_parts.resize(cells * cells);
    for (int home = 0; home < m_shape.homes; ++home) {
        for (int cell = 0; cell < size.cells(); ++cell) {
            if (cell == home)
                continue;
            m_features.push_back(home * size.cells() + cell);
            m_parts[m_features.back()] = {part(0, home, cell),
                                          part(1, size.row(home), cell),
                                          part(2, size.column(home), cell),
                                          part(3, home, size.row(cell)),
                                          part(4, home, size.column(cell)),
                                          part(5, size.row(home), size.row(cell)),
                                          part(6, size.column(home), size.column(cell))};
        }
    }
    m_directAt = numbers.size() * m_shape.units;
    m_biasAt = m_directAt + numbers.size();
    m_outputAt = m_biasAt + m_shape.units; // A shared part, and then one for each cell of the blank.
    m_indicatorsAt = m_outputAt + (1 + cells) * m_shape.units;
    m_measuresAt = m_indicatorsAt + m_shape.indicators;
}

float Fitter::learnRows(std::span<const TrainingRow> batch, float rate)
{
    assert(!batch.empty());
    m_inputs.resize(batch.size() * m_shape.units);
    m_directGradient.assign(m_parts.size(), 0);
    const auto work = [&] {
        addUpParts();
        forward(batch);
        float squares = 0;
        for (std::size_t i = 0; i < batch.size(); ++i)
            squares += judge(batch[i], &m_inputs[i * m_shape.units]);
        backward(batch);
        step(rate);
        return squares / static_cast<float>(batch.size());
    };
    return canRun(Instructions::Avx512) ? runWithAvx512(work) : runWith(bestInstructions(), work);
}

void Fitter::addUpParts()
{
    const float *weights = m_state.weights.data();
    for (const int feature : m_features) {
        for (std::size_t first = 0; first < m_shape.units; first += slice) {
            std::array<float, slice> sums{};
            for (const std::size_t part : m_parts[feature])
                addSlice(sums.data(), weights + part * m_shape.units + first);
            for (std::size_t unit = 0; unit < slice; ++unit)
                m_rows[first * m_parts.size() + feature * slice + unit] = inputPace * sums[unit];
        }
        m_direct[feature] = direct(feature);
    }
}

void Fitter::forward(std::span<const TrainingRow> batch)
{
    for (std::size_t first = 0; first < m_shape.units; first += slice) {
        const float *rows = &m_rows[first * m_parts.size()];
        for (std::size_t i = 0; i < batch.size(); ++i) {
            std::array<float, slice> sums;
            std::copy_n(&m_state.weights[m_biasAt + first], slice, sums.begin());
            for (const std::size_t feature : batch[i].features)
                addSlice(sums.data(), rows + feature * slice);
            std::ranges::copy(sums, &m_inputs[i * m_shape.units + first]);
        }
    }
}

float Fitter::judge(const TrainingRow &example, float *inputs)
{
    const float *weights = m_state.weights.data();
    float estimate = forMeasure(0) * example.measures[0] + forMeasure(1) * example.measures[1];
    for (const std::size_t feature : example.features)
        estimate += m_direct[feature];
    for (const std::size_t indicator : example.indicators)
        estimate += forIndicator(indicator);

    const std::size_t units = m_shape.units;
    const float largestInput = m_shape.largestInput;
    const std::size_t ownOutputAt = m_outputAt + (1 + example.blank) * units;
    std::array<float, mostUnits> activations;
    std::array<float, mostUnits> slopes;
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
        const float excess = inputs[unit] - std::clamp(inputs[unit], -2 * largestInput, 2 * largestInput);
        slopes[unit] = slopes[unit] * error + 0.05F * excess;
        activations[unit] *= error;
    }
    std::copy_n(slopes.begin(), units, inputs);
    for (std::size_t first = 0; first < units; first += slice) {
        addSlice(gradient + m_biasAt + first, &slopes[first]);
        addSlice(gradient + m_outputAt + first, &activations[first]);
        addSlice(gradient + ownOutputAt + first, &activations[first]);
    }
    for (const std::size_t feature : example.features)
        m_directGradient[feature] += error;
    for (const std::size_t indicator : example.indicators)
        gradient[m_indicatorsAt + indicator] += error;
    for (std::size_t measure = 0; measure < example.measures.size(); ++measure)
        gradient[m_measuresAt + measure] += error * example.measures[measure];
    return miss * miss;
}

void Fitter::backward(std::span<const TrainingRow> batch)
{
    const std::size_t units = m_shape.units;
    for (std::size_t first = 0; first < units; first += slice) {
        float *rows = &m_rows[first * m_parts.size()];
        std::fill_n(rows, slice * m_parts.size(), 0.0F);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            std::array<float, slice> slopes;
            std::copy_n(&m_inputs[i * units + first], slice, slopes.begin());
            for (const std::size_t feature : batch[i].features)
                addSlice(rows + feature * slice, slopes.data());
        }
    }
    for (const int feature : m_features) {
        for (const std::size_t part : m_parts[feature]) {
            for (std::size_t first = 0; first < units; first += slice)
                addSlice(&m_gradient[part * units + first], &m_rows[first * m_parts.size() + feature * slice]);
            m_gradient[m_directAt + part] += m_directGradient[feature];
        }
    }
}

void Fitter::step(float rate)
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

float Fitter::input(int feature, std::size_t unit) const
{
    float sum = 0;
    for (const std::size_t part : m_parts[feature])
        sum += m_state.weights[part * m_shape.units + unit];
    return inputPace * sum;
}

float Fitter::direct(int feature) const
{
    float sum = 0;
    for (const std::size_t part : m_parts[feature])
        sum += directPace * m_state.weights[m_directAt + part];
    return sum;
}

float Fitter::bias(std::size_t unit) const
{
    return m_state.weights[m_biasAt + unit];
}

float Fitter::output(int blank, std::size_t unit) const
{
    const float *shared = &m_state.weights[m_outputAt + unit];
    return outputPace * (*shared + shared[(1 + blank) * m_shape.units]);
}

float Fitter::forIndicator(std::size_t indicator) const
{
    return indicatorPace * m_state.weights[m_indicatorsAt + indicator];
}

float Fitter::forMeasure(std::size_t measure) const
{
    return measurePace * m_state.weights[m_measuresAt + measure];
}

void Fitter::setInput(int feature, std::size_t unit, float weight)
{
    m_state.weights[m_parts[feature][0] * m_shape.units + unit] += (weight - input(feature, unit)) / inputPace;
}

void Fitter::setDirect(int feature, float weight)
{
    m_state.weights[m_directAt + m_parts[feature][0]] += (weight - direct(feature)) / directPace;
}

void Fitter::setBias(std::size_t unit, float weight)
{
    m_state.weights[m_biasAt + unit] = weight;
}

void Fitter::setOutput(int blank, std::size_t unit, float weight)
{
    m_state.weights[m_outputAt + (1 + blank) * m_shape.units + unit] += (weight - output(blank, unit)) / outputPace;
}

void Fitter::setForIndicator(std::size_t indicator, float weight)
{
    m_state.weights[m_indicatorsAt + indicator] = weight / indicatorPace;
}

void Fitter::setForMeasure(std::size_t measure, float weight)
{
    m_state.weights[m_measuresAt + measure] = weight / measurePace;
}

} // namespace clockslide::train
