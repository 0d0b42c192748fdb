#include "core/sliding/search/beam/estimate_ranker.h"

#include <cassert>
#include <numeric>

namespace clockslide::sliding {

template <std::size_t Cells>
EstimateRanker<Cells>::EstimateRanker(const Estimator &estimator, Size board, int blankHome, Instructions instructions,
                                      double turnCost)
    : m_geometry(estimator, estimator.cellFor(board, blankHome), instructions), m_evaluator(m_geometry), m_board(board),
      m_turnCost(static_cast<int>(turnCost * Estimator::localOne))
{
    assert(board.width <= estimator.side && board.height <= estimator.side &&
           std::cmp_less_equal(estimator.cells(), Cells));
    for (int cell = 0; cell < board.cells(); ++cell) {
        const auto blank = static_cast<std::uint8_t>(cellOnEstimator(cell));
        for (std::uint8_t direction = 0; direction < 4; ++direction) {
            const int next = board.neighbour(cell, Direction{direction});
            const auto from = static_cast<std::uint8_t>(cellOnEstimator(next < 0 ? cell : next));
            m_neighbours[blank][direction] = from;
            for (std::uint8_t last = 0; last <= noDirection && next >= 0; ++last) {
                if (Ways &ways = m_ways[blank][last]; Direction{last} != opposite(Direction{direction}))
                    ways.moves[ways.count++] = {static_cast<std::uint8_t>(direction * beamBlock), from,
                                                static_cast<std::uint16_t>(Evaluator<Cells>::wayOf(blank, direction))};
            }
        }
    }
}

template <std::size_t Cells>
int EstimateRanker<Cells>::cellOnEstimator(int cell) const
{
    return m_geometry.weights.cellFor(m_board, cell);
}

template <std::size_t Cells>
int EstimateRanker<Cells>::cellOnBoard(int cell) const
{
    const int side = m_geometry.weights.side;
    return m_board.cell(cell / side - side + m_board.height, cell % side - side + m_board.width);
}

template <std::size_t Cells>
auto EstimateRanker<Cells>::rootOf(const Problem &problem) const -> Node
{
    assert(problem.size == m_board && cellOnEstimator(problem.blankHome()) == m_geometry.blankHome);
    Node root{};
    std::iota(root.homes.begin(), root.homes.begin() + m_geometry.cells, 0);
    for (int cell = 0; cell < m_board.cells(); ++cell)
        root.homes[cellOnEstimator(cell)] = static_cast<std::uint8_t>(cellOnEstimator(problem.homes[cell]));
    root.local = m_geometry.localSum(root.homes);
    root.manhattan = static_cast<std::int16_t>(problem.manhattan());
    root.blankCell = static_cast<std::uint8_t>(cellOnEstimator(problem.blank));
    root.lastDirection = noDirection;
    root.accumulator = m_evaluator.stateOf(root.homes);
    return root;
}

template <std::size_t Cells>
Path EstimateRanker<Cells>::pathOf(const Position &root, std::span<const int> choices) const
{
    Path path;
    int blank = root.blankCell;
    for (const int direction : choices) {
        blank = m_neighbours[blank][direction];
        path.push_back(cellOnBoard(blank));
    }
    return path;
}

template class EstimateRanker<32>;
template class EstimateRanker<56>;
template class EstimateRanker<64>;
template class EstimateRanker<104>;

} // namespace clockslide::sliding
