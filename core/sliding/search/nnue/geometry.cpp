#include "core/sliding/search/nnue/geometry.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

Geometry::Feature featureOf(const Estimator &estimator, int home, int cell)
{
    Geometry::Feature feature{};
    const Size size = estimator.size();
    feature.direct = estimator.direct[estimator.feature(home, cell)];
    feature.heading = static_cast<std::uint8_t>(estimator.heading(home, cell));
    feature.distance = static_cast<std::uint8_t>(size.distance(home, cell));

    return feature;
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
}

int Geometry::conflictsIn(std::span<const std::uint8_t> homes) const
{
    const int side = weights.side;
    int count = 0;
    for (int cell = 0; cell < cells; ++cell) {
        const int home = homes[cell];
        if (home == blankHome)
            continue;
        const auto belongsBefore = [&](int at) { return homes[at] < home && homes[at] != blankHome; };
        if (rows[home] == rows[cell]) {
            for (int at = cell + 1; at < (rows[cell] + 1) * side; ++at)
                count += belongsBefore(at) && rows[homes[at]] == rows[home] ? 1 : 0;
        }
        if (columns[home] == columns[cell]) {
            for (int at = cell + side; at < cells; at += side)
                count += belongsBefore(at) && columns[homes[at]] == columns[home] ? 1 : 0;
        }
    }
    return count;
}

std::int32_t Geometry::localSum(std::span<const std::uint8_t> homes) const
{
    std::int32_t sum = weights.conflict * conflictsIn(homes);
    // Tiles are put down one by one, so that each pair is met once.
    Headings placed{};
    for (int cell = 0; cell < cells; ++cell) {
        const int feature = weights.feature(homes[cell], cell);
        sum += features[feature].direct;
        for (std::size_t i = 0; i < Estimator::offsets.size(); ++i) {
            const int step = stepOf(Estimator::offsets[i]);
            sum += weights.pairs[features[feature].heading][i][placed[padded[cell] + step]];
        }
        placed[padded[cell]] = features[feature].heading;
    }
    return sum;
}

} // namespace clockslide::sliding
