#include "core/sliding/search/beam/pair_terms.h"

#include <cmath>

namespace clockslide::sliding {
namespace {

using ByHeading = std::array<double, Estimator::headings>;

/// How often each heading occurs on a shuffled board of the estimator's own size.
ByHeading headingShares(const Estimator &estimator)
{
    ByHeading shares{};
    for (int home = 0; home < estimator.cells() - 1; ++home) {
        for (int cell = 0; cell < estimator.cells(); ++cell)
            shares[estimator.heading(home, cell)] += 1.0 / (estimator.cells() * (estimator.cells() - 1));
    }
    return shares;
}

} // namespace

PairTerms::Weights PairTerms::weightsOf(const Estimator &estimator)
{
    // These were tuned on random boards. The scales are for tiles side by side, diagonal, and two apart.
    constexpr std::array scales{4.2, 4.4, 5.0};
    constexpr double centring = 0.62;
    const ByHeading shares = headingShares(estimator);
    Weights weights(Estimator::headings);
    for (std::size_t offset = 0; offset < offsets; ++offset) {
        // What a heading costs beside any other is about one tile's distance, which the ranker counts in its own way.
        ByHeading ofFirst{};
        ByHeading ofSecond{};
        double ofAny = 0;
        for (int a = 1; a < Estimator::headings; ++a) {
            for (int b = 1; b < Estimator::headings; ++b) {
                ofFirst[a] += shares[b] * estimator.pairs[a][offset][b];
                ofSecond[b] += shares[a] * estimator.pairs[a][offset][b];
                ofAny += shares[a] * shares[b] * estimator.pairs[a][offset][b];
            }
        }
        const double scale = scales.at(offset / 4) * one / Estimator::localOne;
        for (int a = 1; a < Estimator::headings; ++a) {
            for (int b = 1; b < Estimator::headings; ++b) {
                const double term = estimator.pairs[a][offset][b] - centring * (ofFirst[a] + ofSecond[b] - ofAny);
                weights[a][offset][b] = static_cast<std::int16_t>(std::lround(scale * term));
            }
        }
    }
    return weights;
}

PairTerms::PairTerms(const Weights &weights, Size size, int blankHome)
    : m_weights(weights.data()), m_cells(size.cells()), m_headings(static_cast<std::size_t>(m_cells + 1) * m_cells),
      m_near(m_cells)
{
    for (int cell = 0; cell < m_cells; ++cell) {
        for (int row = 0, home = 0; row < size.height; ++row) {
            for (int column = 0; column < size.width; ++column, ++home) {
                const int heading = Estimator::headingOf({row - size.row(cell), column - size.column(cell)});
                m_headings[cell * m_cells + home] = static_cast<std::uint8_t>(home == blankHome ? 0 : heading);
            }
        }
        for (std::size_t offset = 0; offset < offsets; ++offset) {
            const int row = size.row(cell) + Estimator::offsets[offset].rows;
            const int column = size.column(cell) + Estimator::offsets[offset].columns;
            const bool isOnBoard = row >= 0 && row < size.height && column >= 0 && column < size.width;
            const int near = isOnBoard ? row * size.width + column : m_cells;
            m_near[cell][offset] = {static_cast<std::uint32_t>(near * m_cells),
                                    static_cast<std::uint8_t>(near % m_cells)};
        }
    }
}

} // namespace clockslide::sliding
