#pragma once

#include "core/sliding/search/beam/beam.h"
#include "core/support/random.h"

#include <cassert>

namespace clockslide::train {

/// How labels are made. At first, many labels from narrow searches teach more than few from wide ones. Wide ones are
/// closer to what the solver's beam can do, and so improve a finished estimator.
struct Lookahead {
    int width;
    int depth;

    /// The share of a label that is a rough guess. So narrow a search often stalls near the goal, where a wide one does
    /// not. Labels that knew no better would teach little but the fear of that, and a guess makes it count for less.
    float leaning = 0;

    int walks = 2; ///< Of an estimator's ten openings far from home, how many are shuffled by moves.

    /// Four games in five end at this Manhattan distance, or up to half more. A wide beam seldom goes wrong any nearer,
    /// so a finished estimator gains more from the rest. At 0 all are played out.
    int earlyEnd = 0;
};

/// Labels positions by approximate value iteration: a label is the depth of a short beam search plus the best estimate
/// at its end, so what is known near the goal spreads outward. The next position to label is a survivor of that search:
/// one that the network likes, where its mistakes do harm.
template <class Ranker>
class Rollout {
public:
    using Node = typename Ranker::Node;

    /// The ranker and the random numbers must outlive it.
    Rollout(const Ranker &ranker, sliding::Size size, Lookahead lookahead, Random &random)
        : m_ranker(ranker), m_beam(ranker, size, m_alone), m_lookahead(lookahead), m_random(random)
    {
        assert(lookahead.width > 0 && lookahead.depth >= 2);
    }

    /// The root's cost, or nothing if the beam dies out. The first `freeSteps` cost nothing, and leastOf(node) is a
    /// floor under an estimate. `next` becomes a survivor, if the search gets `departure` steps further.
    template <class LeastOf>
    std::optional<float> cost(const Node &root, int freeSteps, int departure, Node &next, const LeastOf &leastOf)
    {
        m_beam.start(root, m_lookahead.width * 8);
        while (m_beam.depth() < freeSteps + m_lookahead.depth && !m_beam.reachedGoal()) {
            if (!m_beam.step(m_lookahead.width, noLimit, {}))
                return std::nullopt;
            if (m_beam.depth() == freeSteps + departure) {
                const int survivor = m_random.below(static_cast<int>(m_beam.nodes().size()));
                next = m_beam.nodes()[m_random.below(2) == 0 ? m_beam.best() : survivor];
            }
        }
        const float rest = m_beam.reachedGoal() ? 0 : static_cast<float>(m_beam.bestScore()) / Ranker::scoreOne;
        return static_cast<float>(m_beam.depth() - freeSteps) + std::max(rest, leastOf(m_beam.nodes()[m_beam.best()]));
    }

    /// Each label rests on other estimates, so without a cap they could feed each other without end.
    float label(float found, float cap, float guess) const
    {
        const float capped = std::min(cap, found);
        return capped + m_lookahead.leaning * (guess - capped);
    }

    /// Takes random steps, since a search also has to judge the poor moves next to good positions.
    Node disturbed(Node node, int steps)
    {
        for (; steps > 0; --steps) {
            sliding::Scores scores = sliding::noMoves;
            const std::array nodes{static_cast<const Node *>(&node)};
            const std::array places{&scores};
            m_ranker.score(nodes, noLimit, m_scratch, places.data());
            int choice = m_random.below(4);
            while (scores[choice] == sliding::noMove)
                choice = m_random.below(4);
            m_ranker.move(Node(node), choice, scores[choice], node);
        }
        return node;
    }

private:
    static constexpr int noLimit = 10000;

    const Ranker &m_ranker;
    Team m_alone{1};
    sliding::Beam<Ranker> m_beam;
    typename Ranker::Scratch m_scratch;
    Lookahead m_lookahead;
    Random &m_random;
};

} // namespace clockslide::train
