#pragma once

#include "core/sliding/search/beam/estimate_ranker.h"

#include <cassert>

namespace clockslide::sliding {

/// Ranks positions for a Beam a click at a time, on boards of up to 5x5, where a line has at most four other cells.
/// Clicks alternate between rows and columns. So a beam's first step from a root only chooses which comes first.
class ClickRanker : private EstimateRanker<56> {
public:
    static constexpr int largestSide = 5;

    struct Node : EstimateRanker::Node {
        bool isRoot() const { return previousBlank == blankCell; }
        bool goesAlongRow() const { return previousBlank == alongRow; }
        std::uint64_t hash() const { return EstimateRanker::Node::hash() + previousBlank * 0x9E3779B97F4A7C15ULL; }
    };

    using EstimateRanker::EstimateRanker;
    using EstimateRanker::geometry;
    using EstimateRanker::instructions;
    using EstimateRanker::scoreOne;
    using EstimateRanker::Scratch;

    Node rootOf(const Problem &problem) const
    {
        assert(std::max(m_board.width, m_board.height) <= largestSide);
        return {EstimateRanker::rootOf(problem)};
    }

    /// The cells of the problem that a beam's choices lead the blank through.
    Path pathOf(Node node, std::span<const int> choices) const
    {
        Path path;
        for (const int choice : choices) {
            if (!node.isRoot())
                forEachMove(node, choice, [&](int cell) { path.push_back(cellOnBoard(cell)); });
            move(Node(node), choice, 0, node);
        }
        return path;
    }

    /// `movesLeft` is of no use here, as it counts clicks.
    void score(std::span<const Node *const> nodes, int /*movesLeft*/, Scratch &accumulator, Scores *const *scores) const
    {
        Round round;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (nodes[i]->isRoot()) {
                (*scores[i])[0] = (*scores[i])[1] = scoreOf(nodes[i]->local, 0, false);
                continue;
            }
            const bool alongItsRow = nodes[i]->goesAlongRow();
            scoreRuns(*nodes[i], alongItsRow ? Direction::Left : Direction::Up, accumulator, round, *scores[i]);
            scoreRuns(*nodes[i], alongItsRow ? Direction::Right : Direction::Down, accumulator, round, *scores[i]);
        }
        finish(round, accumulator);
    }

    void move(const Node &node, int choice, std::int32_t score, Node &after) const
    {
        after = node;
        if (!node.isRoot())
            forEachMove(node, choice, [&](int cell) { slide(after, cell, after); });
        after.local = node.local + changeIn(score);
        after.previousBlank = (node.isRoot() ? choice == 0 : !node.goesAlongRow()) ? alongRow : alongColumn;
    }

private:
    // No cell has these numbers, so `previousBlank` can hold the next click's axis.
    static constexpr std::uint8_t alongRow = 254;
    static constexpr std::uint8_t alongColumn = 255;

    int placeInLine(const Node &node, int cell) const
    {
        return node.goesAlongRow() ? m_geometry.columns[cell] : m_geometry.rows[cell];
    }

    /// A choice counts the line's cells, without the blank's.
    template <class Visit>
    void forEachMove(const Node &node, int choice, const Visit &visit) const
    {
        const int place = placeInLine(node, node.blankCell);
        const int step = (node.goesAlongRow() ? 1 : m_geometry.weights.side) * (choice < place ? -1 : 1);
        const int length = choice < place ? place - choice : choice + 1 - place;
        for (int i = 1; i <= length; ++i)
            visit(node.blankCell + i * step);
    }

    void scoreRuns(const Node &node, Direction direction, Scratch &accumulator, Round &round, Scores &scores) const
    {
        Node now = node;
        int change = 0;
        for (int cell = 0; (cell = m_neighbours[now.blankCell][static_cast<int>(direction)]) != now.blankCell;) {
            accumulator.moveTo(m_geometry, now.homes, now.blankCell, round.batch);
            change += accumulator.ask(m_geometry, now.homes[cell], cell, round.batch);
            slide(now, cell, now);
            const int choice = placeInLine(node, cell) - (cell > node.blankCell ? 1 : 0);
            round.add({&scores[choice], node.local, change, now.manhattan == 0});
        }
    }
};

} // namespace clockslide::sliding
