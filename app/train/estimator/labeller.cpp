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
    if (scope == Scope::Corner)
        return last;
    for (;;) {
        const int home = last - random.below((size.height + 1) / 2) * size.width - random.below((size.width + 1) / 2);
        if (size.distance(home, last) >= Estimators::leastInner)
            return home;
    }
}

/// Boards are shuffled fully, or by moves as many games do it, or only in their last rows and columns.
EstimateRanker::Node opening(const Geometry &geometry, int walks, Random &random)
{
    const Estimator &estimator = geometry.weights;
    const int kind = random.below(5) < 2 ? 1 : random.below(10); // A game from near home is short, so there are many.
    const int side = estimator.side;
    const Size size = kind == 0 ? Size{side - random.below(side - 2), side - random.below(3)} : estimator.size();
    const int blankHome = size.cell(geometry.rows[geometry.blankHome] + size.height - side,
                                    geometry.columns[geometry.blankHome] + size.width - side);
    Board target(size);
    target.exchange(target.blank(), blankHome);
    const int moves = 1 + random.below(kind == 1 ? 60 : side * side * side * 5);
    const Board board = kind > 0 && kind < 2 + walks ? wandered(target, moves, random) : shuffled(target, random);
    return EstimateRanker(estimator, size, blankHome).rootOf(Problem::from({board, target}));
}

template <class Ranker>
class Player {
public:
    using Node = typename Ranker::Node;

    Player(const Estimator &estimator, Fewest fewest, Scope scope, Horizon horizon, std::uint64_t seed)
        : m_random(seed), m_ranker(estimator, estimator.size(), blankHomeFor(estimator.size(), scope, m_random)),
          m_beam(m_ranker, estimator.size(), m_alone), m_horizon(horizon), m_guess(Guess::of(fewest))
    {
    }

    void playGame(std::vector<Example> &examples)
    {
        const Geometry &geometry = m_ranker.geometry();
        Node node{opening(geometry, m_horizon.walks, m_random)};
        // A game that gains nothing for long has met a blind spot. A few labels there are enough.
        constexpr int patience = 6;
        for (int least = node.manhattan, stalls = 0; node.manhattan > 0 && stalls < patience;) {
            Node next = node;
            const std::optional<float> cost = search(node, next);
            if (!cost)
                break;
            const int conflicts = conflictsIn(geometry, node.homes);
            float guess = m_guess.forConflict() * static_cast<float>(conflicts);
            for (int cell = 0; cell < geometry.cells; ++cell)
                guess += m_guess.forTile(geometry, node.homes[cell], cell);
            examples.push_back({node.homes, node.blankCell, static_cast<std::uint8_t>(conflicts),
                                *cost + m_horizon.leaning * (guess - *cost)});
            stalls = next.manhattan < least ? 0 : stalls + 1;
            least = std::min<int>(least, next.manhattan);
            node = next.manhattan == 0 ? next : disturbed(next);
        }
    }

private:
    static constexpr int noLimit = 10000;

    std::optional<float> search(Node root, Node &next)
    {
        constexpr int freeSteps = std::is_same_v<Ranker, ClickRanker> ? 1 : 0;
        const int departure = freeSteps + m_horizon.depth / 4 + m_random.below(m_horizon.depth / 2);
        root.previousBlank = root.blankCell;
        next.manhattan = 0;
        m_beam.start(root, m_horizon.width * 8);
        while (m_beam.depth() < freeSteps + m_horizon.depth && !m_beam.reachedGoal()) {
            if (!m_beam.step(m_horizon.width, noLimit, {}))
                return std::nullopt;
            if (m_beam.depth() == departure) {
                const int survivor = m_random.below(static_cast<int>(m_beam.nodes().size()));
                next = m_beam.nodes()[m_random.below(2) == 0 ? m_beam.best() : survivor];
            }
        }
        const float rest = m_beam.reachedGoal() ? 0 : static_cast<float>(m_beam.bestScore()) / Ranker::scoreOne;
        const float atLeast = m_guess.perMove * static_cast<float>(m_beam.nodes()[m_beam.best()].manhattan);
        // Each label rests on other estimates, so uncapped they can feed each other without end.
        const float atMost = 50 + 2.5F * static_cast<float>(root.manhattan);
        return std::min(atMost, static_cast<float>(m_beam.depth() - freeSteps) + std::max(rest, atLeast));
    }

    /// A search also has to judge the poor moves next to good positions.
    Node disturbed(Node node)
    {
        for (int steps = m_random.below(2) * m_random.below(4); steps > 0;) {
            Scores scores = noMoves;
            const std::array nodes{static_cast<const Node *>(&node)};
            const std::array places{&scores};
            m_ranker.score(nodes, noLimit, m_appraiser, places.data());
            if (const int choice = m_random.below(4); scores[choice] != noMove) {
                m_ranker.move(Node(node), choice, scores[choice], node);
                --steps;
            }
        }
        return node;
    }

    Random m_random;
    Ranker m_ranker;
    Team m_alone{1};
    Beam<Ranker> m_beam;
    Appraiser m_appraiser;
    Horizon m_horizon;
    Guess m_guess;
};

} // namespace

std::vector<Example> playGames(const Estimator &estimator, Fewest fewest, Scope scope, Horizon horizon,
                               std::size_t count, std::uint64_t seed)
{
    std::vector<Example> examples;
    const auto fill = [&](auto &&player) {
        while (examples.size() < count)
            player.playGame(examples);
    };
    if (fewest == Fewest::Clicks)
        fill(Player<ClickRanker>(estimator, fewest, scope, horizon, seed));
    else
        fill(Player<EstimateRanker>(estimator, fewest, scope, horizon, seed));
    return examples;
}

} // namespace clockslide::train
