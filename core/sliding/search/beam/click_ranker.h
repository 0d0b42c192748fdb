#pragma once

#include "core/sliding/search/beam/estimate_ranker.h"

#include <cassert>
#include <optional>

namespace clockslide::sliding {

/// Ranks positions for a Beam a click at a time, on boards of up to 5x5, where a line has at most four other cells.
/// Clicks alternate between rows and columns. So a beam's first step from a root only chooses which comes first.
class ClickRanker : private EstimateRanker<56> {
public:
    static constexpr int largestSide = 5;

    /// It has no accumulator, as a click's runs need one for each tile anyway.
    struct Node : Position {
        bool isRoot() const { return lastDirection == noDirection; }
        bool goesAlongRow() const { return lastDirection == alongRow; }
        std::uint64_t hash() const
        {
            return Position::hash() + (isRoot() ? blankCell : lastDirection) * 0x9E3779B97F4A7C15ULL;
        }
    };

    /// The position last scored.
    using Scratch = std::optional<EstimateRanker::Node>;

    using EstimateRanker::EstimateRanker;
    using EstimateRanker::geometry;
    using EstimateRanker::instructions;
    using EstimateRanker::noDirection;
    using EstimateRanker::scoreOne;

    Node rootOf(const Problem &problem) const
    {
        assert(std::max(m_board.width, m_board.height) <= largestSide);
        return {static_cast<const Position &>(EstimateRanker::rootOf(problem))};
    }

    /// The cells of the problem that a beam's choices lead the blank through.
    Path pathOf(Node node, std::span<const int> choices) const
    {
        Path path;
        for (const int choice : choices) {
            if (!node.isRoot())
                forEachMove(node, choice,
                            [&](const Step &step, int /*direction*/) { path.push_back(cellOnBoard(step.cell)); });
            move(Node(node), choice, 0, node);
        }
        return path;
    }

    /// `movesLeft` is of no use here, as it counts clicks.
    void score(std::span<const Node *const> nodes, int /*movesLeft*/, Scratch &last, Scores *const *scores) const
    {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Node &node = *nodes[i];
            if (node.isRoot()) {
                (*scores[i])[0] = (*scores[i])[1] = scoreOf(node.local, 0, 0, false);
                continue;
            }
            if (!last)
                last = {node, m_evaluator.stateOf(node.homes)};
            nodeOf(node, *last, *last);
            withLanes(instructions(), [&]<class Lanes>(std::type_identity<Lanes>) {
                const Direction onward = onwardFrom(node);
                for (const Direction direction : {opposite(onward), onward})
                    scoreRuns<Lanes>(node, last->accumulator, static_cast<int>(direction), *scores[i]);
            });
        }
    }

    void move(const Node &node, int choice, std::int32_t score, Node &after) const
    {
        after = node;
        if (!node.isRoot())
            forEachMove(node, choice, [&](const Step &step, int direction) { slide(after, step, direction, after); });
        after.local = node.local + changeIn(score);
        after.lastDirection = (node.isRoot() ? choice == 0 : !node.goesAlongRow()) ? alongRow : alongColumn;
    }

private:
    // No direction has these numbers, so `lastDirection` can hold the next click's axis.
    static constexpr std::uint8_t alongRow = 254;
    static constexpr std::uint8_t alongColumn = 255;

    static Direction onwardFrom(const Node &node) { return node.goesAlongRow() ? Direction::Right : Direction::Down; }

    int placeInLine(const Node &node, int cell) const
    {
        return node.goesAlongRow() ? m_geometry.columns[cell] : m_geometry.rows[cell];
    }

    /// A choice counts the line's cells, without the blank's.
    template <class Visit>
    void forEachMove(const Node &node, int choice, const Visit &visit) const
    {
        const int place = placeInLine(node, node.blankCell);
        const auto direction = static_cast<int>(choice < place ? opposite(onwardFrom(node)) : onwardFrom(node));
        int blank = node.blankCell;
        for (int length = choice < place ? place - choice : choice + 1 - place; length > 0; --length) {
            visit(stepFor(node, blank, direction), direction);
            blank = m_neighbours[blank][direction];
        }
    }

    template <class Lanes>
    CLOCKSLIDE_INLINE void scoreRuns(const Node &node, const Accumulator<56> &start, int direction,
                                     Scores &scores) const
    {
        const auto leadsOn = [&](int blank) { return m_neighbours[blank][direction] != blank; };
        Accumulator<56> later;
        const Accumulator<56> *now = &start;
        int change = 0;
        int manhattan = node.manhattan;
        for (int blank = node.blankCell; leadsOn(blank); blank = m_neighbours[blank][direction]) {
            const Step &step = stepFor(node, blank, direction);
            change += m_evaluator.localChange(*now, step);
            manhattan += step.distance;
            const int choice = placeInLine(node, step.cell) - (step.cell > node.blankCell ? 1 : 0);
            scores[choice] = scoreOf(node.local, change, m_evaluator.hiddenAfter<Lanes>(*now, step), manhattan == 0);
            if (leadsOn(step.cell))
                m_evaluator.slide<Lanes>(*std::exchange(now, &later), step, blank, later);
        }
    }
};

} // namespace clockslide::sliding
