#include "core/sliding/search/learned/appraiser.h"

namespace clockslide::sliding {

Geometry::Geometry(const Estimator &estimator, Instructions chosen)
    : weights(estimator), instructions(chosen), cells(estimator.cells())
{
    const Size size = estimator.size();
    for (int home = 0; home < cells; ++home) {
        rows[home] = static_cast<std::uint8_t>(size.row(home));
        columns[home] = static_cast<std::uint8_t>(size.column(home));
        padded[home] = static_cast<std::uint8_t>((rows[home] + margin) * stride + columns[home] + margin);
        for (int cell = 0; cell < cells; ++cell) {
            headings.push_back(static_cast<std::uint8_t>(estimator.heading(home, cell)));
            distances.push_back(static_cast<std::uint8_t>(home == cells - 1 ? 0 : size.distance(home, cell)));
        }
    }
}

int conflictsIn(const Geometry &geometry, const Appraiser::Homes &homes)
{
    const int side = geometry.weights.side;
    int count = 0;
    for (int cell = 0; cell < geometry.cells; ++cell) {
        const int home = homes[cell];
        if (home == geometry.cells - 1)
            continue;
        if (geometry.rows[home] == geometry.rows[cell]) {
            for (int at = cell + 1; at < (geometry.rows[cell] + 1) * side; ++at)
                count += homes[at] < home && geometry.rows[homes[at]] == geometry.rows[home] ? 1 : 0;
        }
        if (geometry.columns[home] == geometry.columns[cell]) {
            for (int at = cell + side; at < geometry.cells; at += side)
                count += homes[at] < home && geometry.columns[homes[at]] == geometry.columns[home] ? 1 : 0;
        }
    }
    return count;
}

std::int32_t Appraiser::localSum(const Geometry &geometry, const Homes &homes)
{
    const Estimator &weights = geometry.weights;
    std::int32_t sum = weights.conflict * conflictsIn(geometry, homes);
    // Tiles are put down one by one, so that each pair is met once.
    decltype(m_headings) placed{};
    for (int cell = 0; cell < geometry.cells; ++cell) {
        const int fact = weights.fact(homes[cell], cell);
        sum += weights.direct[fact];
        for (std::size_t i = 0; i < Estimator::offsets.size(); ++i) {
            const int step = Estimator::offsets[i].rows * Geometry::stride + Estimator::offsets[i].columns;
            sum += weights.pairs[geometry.headings[fact]][i][placed[geometry.padded[cell] + step]];
        }
        placed[geometry.padded[cell]] = geometry.headings[fact];
    }
    return sum;
}

void Appraiser::reset(const Geometry &geometry)
{
    m_inputs = geometry.weights.bias;
    for (int cell = 0; cell < geometry.cells; ++cell) {
        m_homes[cell] = static_cast<std::uint8_t>(cell);
        m_headings[geometry.padded[cell]] = geometry.headings[geometry.weights.fact(cell, cell)];
    }
    m_isSet = true;
}

} // namespace clockslide::sliding
