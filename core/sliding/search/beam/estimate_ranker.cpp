#include "core/sliding/search/beam/estimate_ranker.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

int inLastCorner(int side, Size board, int cell)
{
    return (board.row(cell) + side - board.height) * side + board.column(cell) + side - board.width;
}

} // namespace

EstimateRanker::EstimateRanker(const Estimator &estimator, Size board, int blankHome, Instructions instructions,
                               double turnCost)
    : m_geometry(estimator, inLastCorner(estimator.side, board, blankHome), instructions), m_board(board),
      m_turnCost(static_cast<int>(turnCost * Estimator::localOne)), m_neighbours(estimator.cells())
{
    assert(board.width <= estimator.side && board.height <= estimator.side);
    for (int cell = 0; cell < board.cells(); ++cell) {
        for (const Direction direction : allDirections) {
            const int next = board.neighbour(cell, direction);
            m_neighbours[cellOnEstimator(cell)][static_cast<int>(direction)] =
                static_cast<std::int16_t>(next < 0 ? -1 : cellOnEstimator(next));
        }
    }
}

int EstimateRanker::cellOnEstimator(int cell) const
{
    return inLastCorner(m_geometry.weights.side, m_board, cell);
}

int EstimateRanker::cellOnBoard(int cell) const
{
    const int side = m_geometry.weights.side;
    return m_board.cell(cell / side - side + m_board.height, cell % side - side + m_board.width);
}

EstimateRanker::Node EstimateRanker::rootOf(const Problem &problem) const
{
    assert(problem.size == m_board && cellOnEstimator(problem.blankHome()) == m_geometry.blankHome);
    Node root{};
    std::iota(root.homes.begin(), root.homes.begin() + m_geometry.cells, 0);
    for (int cell = 0; cell < m_board.cells(); ++cell)
        root.homes[cellOnEstimator(cell)] = static_cast<std::uint8_t>(cellOnEstimator(problem.homes[cell]));
    root.local = Accumulator::localSum(m_geometry, root.homes);
    root.manhattan = static_cast<std::int16_t>(problem.manhattan());
    root.blankCell = root.previousBlank = static_cast<std::uint8_t>(cellOnEstimator(problem.blank));
    return root;
}

Path EstimateRanker::pathOf(const Node &root, std::span<const int> choices) const
{
    Path path;
    int blank = root.blankCell;
    for (const int direction : choices) {
        blank = m_neighbours[blank][direction];
        path.push_back(cellOnBoard(blank));
    }
    return path;
}

} // namespace clockslide::sliding
