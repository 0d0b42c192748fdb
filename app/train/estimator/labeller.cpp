#include "app/train/estimator/labeller.h"

#include "app/train/estimator/guess.h"
#include "core/sliding/search/beam/click_ranker.h"
#include "core/sliding/shuffle.h"

namespace clockslide::train {

using namespace sliding;

namespace {

Board wandered(Board board, int moves, Random &random)
{
    for (int previous = -1; moves > 0;) {
        const int cell = board.size().neighbour(board.blank(), allDirections[random.below(4)]);
        if (cell < 0 || cell == previous)
            continue;
        previous = board.blank();
        board.exchange(previous, cell);
        --moves;
    }
    return board;
}

int blankHomeFor(Size size, Scope scope, Random &random)
{
    const int last = size.cells() - 1;
    if (scope != Scope::inner())
        return scope.homeOn(size);
    for (;;) {
        const int home = last - random.below((size.height + 1) / 2) * size.width - random.below((size.width + 1) / 2);
        if (size.distance(home, last) >= Estimators::leastInner)
            return home;
    }
}

/// The other tiles of the larger board are in place.
Problem inLastCornerOf(const Estimator &estimator, const Problem &part)
{
    const auto shifted = [&](int cell) { return estimator.cellFor(part.size, cell); };
    Problem whole = Problem::from({Board(estimator.size()), Board(estimator.size())});
    for (int cell = 0; cell < part.size.cells(); ++cell)
        whole.homes[shifted(cell)] = static_cast<std::uint8_t>(shifted(part.homes[cell]));
    whole.blank = shifted(part.blank);
    return whole;
}

/// Boards are shuffled fully, or by moves as many games do it, or only in their last rows and columns.
Problem opening(const Geometry &geometry, int walks, Random &random)
{
    const Estimator &estimator = geometry.weights;
    const int kind = random.below(5) < 2 ? 1 : random.below(10); // A game from near home is short, so there are many.
    const int side = estimator.side;
    Size size = kind == 0 ? Size{side - random.below(side - 2), side - random.below(3)} : estimator.size();
    size.width = std::max(size.width, side - geometry.columns[geometry.blankHome]); // It must reach the blank's home.
    const int blankHome = size.cell(geometry.rows[geometry.blankHome] + size.height - side,
                                    geometry.columns[geometry.blankHome] + size.width - side);
    Board target(size);
    target.exchange(target.blank(), blankHome);
    const int moves = 1 + random.below(kind == 1 ? 60 : side * side * side * 5);
    const Board board = kind > 0 && kind < 2 + walks ? wandered(target, moves, random) : shuffled(target, random);
    return inLastCornerOf(estimator, Problem::from({board, target}));
}

template <class Ranker>
std::vector<Example> playGamesBy(const Ranker &ranker, Guess guess, Lookahead lookahead, std::size_t count,
                                 Random &random)
{
    using Node = typename Ranker::Node;
    constexpr int freeSteps = std::is_same_v<Ranker, ClickRanker> ? 1 : 0;
    constexpr int patience =
        6; // A game that gains nothing for long has met a blind spot. A few labels there are enough.
    const Geometry &geometry = ranker.geometry();
    const auto leastOf = [&](const Node &node) { return guess.perMove * static_cast<float>(node.manhattan); };
    Rollout rollout(ranker, geometry.weights.size(), lookahead, random);
    std::vector<Example> examples;
    while (examples.size() < count) {
        Node node = ranker.rootOf(opening(geometry, lookahead.walks, random));
        const int end = lookahead.earlyEnd > 0 && random.below(5) > 0
                            ? lookahead.earlyEnd + random.below(lookahead.earlyEnd / 2)
                            : 0;
        for (int least = node.manhattan, stalls = 0; node.manhattan > end && stalls < patience;) {
            node.lastDirection = Ranker::noDirection;
            Node next{};
            const int departure = lookahead.depth / 4 + random.below(lookahead.depth / 2);
            const std::optional<float> cost = rollout.cost(node, freeSteps, departure, next, leastOf);
            if (!cost)
                break;
            const int conflicts = geometry.conflictsIn(node.homes);
            float rough = guess.forConflict() * static_cast<float>(conflicts);
            for (int cell = 0; cell < geometry.cells; ++cell)
                rough += guess.forTile(geometry, node.homes[cell], cell);
            examples.push_back({{},
                                node.blankCell,
                                static_cast<std::uint8_t>(conflicts),
                                rollout.label(*cost, 50 + 2.5F * static_cast<float>(node.manhattan), rough)});
            std::copy_n(node.homes.begin(), geometry.cells, examples.back().homes.begin());
            stalls = next.manhattan < least ? 0 : stalls + 1;
            least = std::min<int>(least, next.manhattan);
            node = next.manhattan == 0 ? next : rollout.disturbed(next, random.below(2) * random.below(4));
        }
    }
    return examples;
}

} // namespace

std::vector<Example> playGames(const Estimator &estimator, Fewest fewest, Scope scope, Lookahead lookahead,
                               std::size_t count, std::uint64_t seed)
{
    Random random(seed);
    const Size size = estimator.size();
    const int blankHome = blankHomeFor(size, scope, random);
    if (fewest == Fewest::Clicks)
        return playGamesBy(ClickRanker(estimator, size, blankHome), Guess::of(fewest), lookahead, count, random);
    return withRoomFor(estimator.side, [&](auto cells) {
        return playGamesBy(EstimateRanker<cells>(estimator, size, blankHome), Guess::of(fewest), lookahead, count,
                           random);
    });
}

} // namespace clockslide::train
