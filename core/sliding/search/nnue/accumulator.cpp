#include "core/sliding/search/nnue/accumulator.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

int ruleOf(int home, int place)
{
    return 1 + home * Geometry::largestLine + place;
}

Geometry::Feature featureOf(const Estimator &estimator, int home, int cell)
{
    Geometry::Feature feature{};
    const Size size = estimator.size();
    feature.direct = estimator.direct[estimator.feature(home, cell)];
    feature.heading = static_cast<std::uint8_t>(estimator.heading(home, cell));
    feature.distance = static_cast<std::uint8_t>(size.distance(home, cell));
    const auto placeInLine = [&](std::size_t axis, int homesPlace, int place) {
        feature.homeBits[axis] = static_cast<std::uint8_t>(1 << homesPlace);
        feature.rules[axis] = static_cast<std::uint8_t>(ruleOf(homesPlace, place));
    };
    if (size.row(home) == size.row(cell))
        placeInLine(0, size.column(home), size.column(cell));
    if (size.column(home) == size.column(cell))
        placeInLine(1, size.row(home), size.row(cell));
    return feature;
}

std::uint64_t rivalsOf(int home, int place)
{
    const std::uint64_t earlierHomes = (1U << home) - 1;
    const std::uint64_t laterHomes = 0xFEU << home & 0xFFU;
    std::uint64_t rivals = 0;
    for (int other = 0; other < Geometry::largestLine; ++other)
        rivals |= (other < place ? laterHomes : other > place ? earlierHomes : 0) << 8 * other;
    return rivals;
}

} // namespace

Geometry::Geometry(const Estimator &estimator, int homeOfBlank, Instructions chosen)
    : weights(estimator), instructions(chosen), cells(estimator.cells()), blankHome(homeOfBlank)
{
    assert(cells <= mostCells && blankHome < cells);
    const Size size = estimator.size();
    for (int home = 0; home < cells; ++home) {
        rows[home] = static_cast<std::uint8_t>(size.row(home));
        columns[home] = static_cast<std::uint8_t>(size.column(home));
        padded[home] = static_cast<std::uint8_t>((rows[home] + margin) * stride + columns[home] + margin);
        for (int cell = 0; cell < cells; ++cell)
            features.push_back(home == blankHome ? Feature{} : featureOf(estimator, home, cell));
    }
    for (int home = 0; home < largestLine; ++home) {
        for (int place = 0; place < largestLine; ++place)
            rivals[ruleOf(home, place)] = rivalsOf(home, place);
    }
}

int conflictsIn(const Geometry &geometry, const Accumulator::Homes &homes)
{
    const int side = geometry.weights.side;
    int count = 0;
    for (int cell = 0; cell < geometry.cells; ++cell) {
        const int home = homes[cell];
        if (home == geometry.blankHome)
            continue;
        const auto belongsBefore = [&](int at) { return homes[at] < home && homes[at] != geometry.blankHome; };
        if (geometry.rows[home] == geometry.rows[cell]) {
            for (int at = cell + 1; at < (geometry.rows[cell] + 1) * side; ++at)
                count += belongsBefore(at) && geometry.rows[homes[at]] == geometry.rows[home] ? 1 : 0;
        }
        if (geometry.columns[home] == geometry.columns[cell]) {
            for (int at = cell + side; at < geometry.cells; at += side)
                count += belongsBefore(at) && geometry.columns[homes[at]] == geometry.columns[home] ? 1 : 0;
        }
    }
    return count;
}

std::int32_t Accumulator::localSum(const Geometry &geometry, const Homes &homes)
{
    const Estimator &weights = geometry.weights;
    std::int32_t sum = weights.conflict * conflictsIn(geometry, homes);
    // Tiles are put down one by one, so that each pair is met once.
    decltype(m_headings) placed{};
    for (int cell = 0; cell < geometry.cells; ++cell) {
        const int feature = weights.feature(homes[cell], cell);
        sum += geometry.features[feature].direct;
        for (std::size_t i = 0; i < Estimator::offsets.size(); ++i) {
            const int step = Estimator::offsets[i].rows * Geometry::stride + Estimator::offsets[i].columns;
            sum += weights.pairs[geometry.features[feature].heading][i][placed[geometry.padded[cell] + step]];
        }
        placed[geometry.padded[cell]] = geometry.features[feature].heading;
    }
    return sum;
}

void Accumulator::reset(const Geometry &geometry)
{
    m_inputs = geometry.weights.bias;
    for (int cell = 0; cell < geometry.cells; ++cell) {
        m_homes[cell] = static_cast<std::uint8_t>(cell);
        put(geometry, geometry.features[geometry.weights.feature(cell, cell)], cell);
    }
    m_blank = geometry.blankHome;
    m_isSet = true;
}

} // namespace clockslide::sliding
