#include "app/train/estimator/model.h"

#include "core/sliding/search/nnue/lanes.h"

#include <cassert>

namespace clockslide::train {

using sliding::Estimator;
using sliding::Geometry;

namespace {

constexpr int noHome = -1; // Each example has its own home of the blank.

constexpr std::size_t pairIndicators = Estimator::offsets.size() / 2 * Estimator::headings * Estimator::headings;

constexpr std::size_t indicatorOf(std::size_t offset, std::size_t heading, std::size_t other)
{
    return (offset / 2 * Estimator::headings + (offset % 2 == 0 ? heading : other)) * Estimator::headings +
           (offset % 2 == 0 ? other : heading);
}

template <class Visit>
void forEachPair(const Visit &visit)
{
    for (int heading = 1; heading < Estimator::headings; ++heading) {
        for (std::size_t offset = 0; offset < Estimator::offsets.size(); ++offset) {
            for (int other = 1; other < Estimator::headings; ++other)
                visit(heading, offset, other);
        }
    }
}

} // namespace

EstimatorModel::EstimatorModel(int side, sliding::Scope scope, Guess guess, Random &random)
    : m_shape(side), m_geometry(m_shape, noHome),
      m_fitter({side, m_shape.cells() - (scope == sliding::Scope::corner() ? 1 : 0), Estimator::units, pairIndicators,
                float{sliding::unitClip} / Estimator::inputOne},
               random)
{
    for (const int feature : m_fitter.features())
        m_fitter.setDirect(feature, guess.forTile(m_geometry, feature / m_shape.cells(), feature % m_shape.cells()));
    m_fitter.setForMeasure(0, guess.forConflict());
}

void EstimatorModel::adopt(const Estimator &estimator)
{
    assert(estimator.side == m_shape.side);
    const auto real = [](std::int16_t weight, float one) { return static_cast<float>(weight) / one; };
    for (const int feature : m_fitter.features()) {
        for (std::size_t unit = 0; unit < Estimator::units; ++unit)
            m_fitter.setInput(feature, unit, real(estimator.input[feature][unit], Estimator::inputOne));
        m_fitter.setDirect(feature, real(estimator.direct[feature], Estimator::localOne));
    }
    for (std::size_t unit = 0; unit < Estimator::units; ++unit) {
        m_fitter.setBias(unit, real(estimator.bias[unit], Estimator::inputOne));
        for (int cell = 0; cell < estimator.cells(); ++cell)
            m_fitter.setOutput(cell, unit, real(estimator.output[cell][unit], Estimator::outputWeightOne));
    }
    forEachPair([&](int heading, std::size_t offset, int other) {
        m_fitter.setForIndicator(indicatorOf(offset, heading, other),
                                 real(estimator.pairs[heading][offset][other], Estimator::localOne));
    });
    m_fitter.setForMeasure(0, real(estimator.conflict, Estimator::localOne));
}

float EstimatorModel::learn(std::span<const Example> batch, float rate)
{
    return m_fitter.learn(batch, rate, [this](const Example &example, TrainingRow &row) { describe(example, row); });
}

void EstimatorModel::describe(const Example &example, TrainingRow &row) const
{
    row.features.clear();
    row.indicators.clear();
    Geometry::Headings headings{};
    for (int cell = 0; cell < m_geometry.cells; ++cell) {
        if (cell == example.blank)
            continue;
        const int feature = m_shape.feature(example.homes[cell], cell);
        headings[m_geometry.padded[cell]] = m_geometry.features[feature].heading;
        if (m_geometry.features[feature].distance != 0)
            row.features.push_back(static_cast<std::uint16_t>(feature));
    }
    for (int cell = 0; cell < m_geometry.cells; ++cell) {
        const std::uint8_t *here = &headings[m_geometry.padded[cell]];
        for (std::size_t i = 0; i < Estimator::offsets.size() && *here != 0; i += 2) {
            const int other = here[Geometry::stepOf(Estimator::offsets[i])];
            if (other != 0)
                row.indicators.push_back(static_cast<std::uint32_t>(indicatorOf(i, *here, other)));
        }
    }
    row.measures[0] = example.conflicts;
    row.blank = example.blank;
    row.cost = example.cost;
}

Estimator EstimatorModel::quantised() const
{
    Estimator estimator(m_shape.side);
    m_fitter.quantiseLayer(estimator);
    for (const int feature : m_fitter.features())
        estimator.direct[feature] = fixed<std::int16_t>(m_fitter.direct(feature), Estimator::localOne);
    forEachPair([&](int heading, std::size_t offset, int other) {
        const float weight = m_fitter.forIndicator(indicatorOf(offset, heading, other));
        estimator.pairs[heading][offset][other] = fixed<std::int16_t>(weight, Estimator::localOne);
    });
    estimator.conflict = fixed<std::int16_t>(m_fitter.forMeasure(0), Estimator::localOne);
    return estimator;
}

Estimator withLastTile(Estimator estimator)
{
    const int last = estimator.cells() - 1;
    const int above = last - estimator.side;
    for (int cell = 0; cell < last; ++cell) {
        const auto guess = [&](const auto &weightOf) {
            const auto away = [&](int home) {
                return weightOf(estimator.feature(home, cell)) - weightOf(estimator.feature(home, last));
            };
            return static_cast<std::int16_t>(away(last - 1) + away(above) - away(above - 1));
        };
        const int feature = estimator.feature(last, cell);
        for (std::size_t unit = 0; unit < Estimator::units; ++unit)
            estimator.input[feature][unit] = guess([&](int other) { return estimator.input[other][unit]; });
        estimator.direct[feature] = guess([&](int other) { return estimator.direct[other]; });
    }
    return estimator;
}

Estimator resized(const Estimator &estimator, int side)
{
    Estimator result(side);
    const auto old = [&, shift = estimator.side - side](int cell) {
        return estimator.size().cell(std::max(cell / side + shift, 0), std::max(cell % side + shift, 0));
    };
    const Guess guess = Guess::of(sliding::Fewest::Moves);
    const Geometry before(estimator, noHome);
    const Geometry after(result, noHome);
    for (int cell = 0; cell < result.cells(); ++cell) {
        result.output[cell] = estimator.output[old(cell)];
        for (int home = 0; home < result.cells() - 1; ++home) {
            const int source = estimator.feature(old(home), old(cell));
            const float farther = guess.forTile(after, home, cell) - guess.forTile(before, old(home), old(cell));
            result.input[result.feature(home, cell)] = estimator.input[source];
            result.direct[result.feature(home, cell)] =
                static_cast<std::int16_t>(estimator.direct[source] + fixed<std::int16_t>(farther, Estimator::localOne));
        }
    }
    result.bias = estimator.bias;
    result.pairs = estimator.pairs;
    result.conflict = estimator.conflict;
    return result;
}

} // namespace clockslide::train
