#include "core/sliding/search/nnue/evaluator.h"

#include <cassert>
#include <numeric>

namespace clockslide::sliding {

template <std::size_t Cells>
Evaluator<Cells>::Evaluator(const Geometry &geometry)
    : m_geometry(geometry), m_input(geometry.weights.input.data()), m_output(geometry.weights.output.data()),
      m_pairs(geometry.weights.pairs.data()), m_cells(geometry.cells), m_conflict(geometry.weights.conflict),
      m_steps(wayOf(m_cells, 0) * Cells), m_marks(geometry.features.size())
{
    const Size size = geometry.weights.size();
    assert(size.width <= State::longestLine);

    for (int home = 0; home < State::longestLine; ++home) {
        for (int place = 0; place < State::longestLine; ++place) {
            Line &rivals = m_rivals[ruleOf(home, place)];
            std::fill_n(rivals.begin(), place, static_cast<HomeBit>(~1U << home));
            std::fill(rivals.begin() + place + 1, rivals.end(), static_cast<HomeBit>((1U << home) - 1));
        }
    }
    const Neighbours neighbours = neighboursOf(size);
    for (int cell = 0; cell < geometry.cells; ++cell) {
        const std::uint8_t row = geometry.rows[cell];
        const std::uint8_t column = geometry.columns[cell];
        m_places[cell] = {row, column, static_cast<std::uint8_t>((row + State::margin) * State::stride + column)};
    }
    for (int tile = 0; tile < geometry.cells; ++tile) {
        const Place home = m_places[tile];
        for (int cell = 0; cell < geometry.cells && tile != geometry.blankHome; ++cell) {
            const std::size_t feature = geometry.weights.feature(tile, cell);
            m_marks[feature] = {static_cast<HomeBit>(home.row == m_places[cell].row ? 1U << home.column : 0),
                                static_cast<HomeBit>(home.column == m_places[cell].column ? 1U << home.row : 0),
                                geometry.features[feature].heading};
            for (unsigned direction = 0; direction < 4; ++direction) {
                if (const int from = neighbours[cell][direction]; from >= 0)
                    m_steps[wayOf(cell, direction) * Cells + tile] = stepBetween(tile, from, cell);
            }
        }
    }
}

template <std::size_t Cells>
auto Evaluator<Cells>::stepBetween(int tile, int cell, int blank) const -> Step
{
    const Geometry::Feature &before = m_geometry.features[tile * m_cells + cell];
    const Geometry::Feature &after = m_geometry.features[tile * m_cells + blank];
    const Place home = m_places[tile];
    const Place from = m_places[cell];
    const Place to = m_places[blank];
    // The tile still stands beside its new cell when its pairs are added up, and forms no pair with itself.
    const auto back =
        std::ranges::find(Estimator::offsets, Estimator::Offset{from.row - to.row, from.column - to.column});
    const int withItself = m_pairs[after.heading][back - Estimator::offsets.begin()][before.heading];

    Step step{.added = static_cast<std::uint16_t>(tile * m_cells + blank),
              .removed = static_cast<std::uint16_t>(tile * m_cells + cell),
              .headingAfter = after.heading,
              .headingBefore = before.heading,
              .direct = static_cast<std::int16_t>(after.direct - before.direct - withItself),
              .distance = static_cast<std::int8_t>(after.distance - before.distance),
              .cell = static_cast<std::uint8_t>(cell),
              .from = from.heading,
              .to = to.heading,
              .line = 0,
              .rule = 0};
    // It keeps its order in the line that it moves along.
    if (from.row != to.row && (home.row == from.row || home.row == to.row)) {
        step.line = home.row;
        step.rule = static_cast<std::uint8_t>(ruleOf(home.column, to.column));
    } else if (from.column != to.column && (home.column == from.column || home.column == to.column)) {
        step.line = static_cast<std::uint8_t>(State::longestLine + home.column);
        step.rule = static_cast<std::uint8_t>(ruleOf(home.row, to.row));
    }
    return step;
}

template <std::size_t Cells>
auto Evaluator<Cells>::stateOf(const Homes &homes) const -> State
{
    State state{{}, m_geometry.weights.bias};
    Homes solved{};
    std::iota(solved.begin(), solved.begin() + m_cells, 0);
    for (unsigned cell = 0; cell < m_cells; ++cell)
        put(state, m_marks[cell * m_cells + cell], cell);
    const auto blank = std::ranges::find(homes, m_geometry.blankHome) - homes.begin();
    withLanes(m_geometry.instructions, [&]<class Lanes>(std::type_identity<Lanes>) {
        catchUp<Lanes>(state, solved, m_geometry.blankHome, homes, static_cast<int>(blank), state);
    });
    return state;
}

template class Evaluator<32>;
template class Evaluator<56>;
template class Evaluator<64>;
template class Evaluator<104>;

} // namespace clockslide::sliding
