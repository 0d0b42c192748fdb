#include "core/sliding/search/proof/prover.h"

#include "core/sliding/search/proof/conflict_bound.h"

namespace clockslide::sliding {
namespace {

template <class Bound>
class BoundedProver final : public Prover {
public:
    BoundedProver(const Problem &problem, Bound bound)
        : m_problem(problem), m_neighbours(neighboursOf(problem.size)), m_bound(std::move(bound)),
          m_root(m_bound.stateOf(problem))
    {
    }

    int lowerBound() const override { return m_root.value(); }

    Pass search(const Options &options, Team &team, const Budget &budget) const override
    {
        Run run{*options.filter, budget};
        const std::vector<Subtree> subtrees = split(options, run);
        std::atomic<std::size_t> next{0};
        std::atomic<std::size_t> done{0};
        Pass pass;
        team.run([&](int) {
            std::vector<Node> stack;
            for (std::size_t i = next++; i < subtrees.size() && !run.isOver(); i = next++) {
                Subtree subtree = subtrees[i];
                if (descend(subtree, stack, run)) {
                    if (!run.isFound.exchange(true))
                        pass.moves = m_problem.onPuzzleBoard(subtree.path);
                } else if (options.progress) {
                    options.progress(static_cast<double>(++done) / static_cast<double>(subtrees.size()));
                }
            }
        });
        pass.verdict = run.isFound ? Verdict::Found : run.isCutShort ? Verdict::Stopped : Verdict::NoneWithinLimit;
        pass.nodes = run.nodes;
        return pass;
    }

private:
    static constexpr std::size_t batch = 16;

    struct Node {
        typename Bound::State state;
        std::int16_t movesLeft;
        MoveFilter::State filterState;
    };

    struct Subtree {
        Node node;
        Path path;
    };

    /// What the threads of one pass share.
    struct Run {
        const MoveFilter &filter;
        const Budget &budget;
        std::atomic<bool> isFound{false};
        std::atomic<bool> isCutShort{false};
        std::atomic<std::uint64_t> nodes{0};

        bool isOver()
        {
            if (budget.spent())
                isCutShort = true;
            return isFound || isCutShort;
        }
    };

    /// Writes the children that may still get home in time, and returns their number. Taking several parents at once
    /// lets their table reads overlap.
    std::size_t expand(std::span<const Node> parents, const MoveFilter &filter, Node *children) const
    {
        struct Move {
            const Node *parent;
            int cell;
            MoveFilter::State filterState;
            typename Bound::Change change;
        };
        std::array<Move, 4 * batch> moves;
        std::size_t count = 0;
        for (const Node &parent : parents) {
            for (int direction = 0; direction < 4; ++direction) {
                const int cell = m_neighbours[parent.state.blank][direction];
                const MoveFilter::State filterState = filter.after(parent.filterState, direction);
                moves[count] = {&parent, cell, filterState, {}};
                count +=
                    static_cast<std::size_t>(cell >= 0) & static_cast<std::size_t>(filterState != MoveFilter::rejected);
            }
        }
        std::array<typename Bound::Probe, 4 * batch> probes;
        for (std::size_t i = 0; i < count; ++i)
            probes[i] = m_bound.probe(moves[i].parent->state, moves[i].cell);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Move move = moves[i];
            move.change = Bound::read(probes[i]);
            moves[kept] = move;
            kept += Bound::valueAfter(move.parent->state, move.change) < move.parent->movesLeft ? 1 : 0;
        }
        for (std::size_t i = 0; i < kept; ++i) {
            m_bound.move(moves[i].parent->state, moves[i].cell, moves[i].change, children[i].state);
            children[i].movesLeft = static_cast<std::int16_t>(moves[i].parent->movesLeft - 1);
            children[i].filterState = moves[i].filterState;
        }
        return kept;
    }

    std::vector<Subtree> childrenOf(const Subtree &parent, Run &run) const
    {
        std::array<Node, 4> nodes;
        std::vector<Subtree> children;
        for (const Node &node : std::span(nodes.data(), expand({&parent.node, 1}, run.filter, nodes.data()))) {
            children.push_back({node, parent.path});
            children.back().path.push_back(node.state.blank);
        }
        ++run.nodes;
        return children;
    }

    std::vector<Subtree> split(const Options &options, Run &run) const
    {
        if (m_root.value() > options.limit)
            return {};
        std::vector<Subtree> layer{{{m_root, static_cast<std::int16_t>(options.limit), MoveFilter::start}, {}}};
        while (!layer.empty() && layer.size() < options.parts && !run.isOver()) {
            std::vector<Subtree> next;
            for (const Subtree &subtree : layer) {
                if (subtree.node.state.value() == 0)
                    return {subtree};
                std::ranges::move(childrenOf(subtree, run), std::back_inserter(next));
            }
            layer = std::move(next);
        }
        return layer;
    }

    /// Moves `subtree` down to the goal, if it holds it. Nodes carry no path, so the way is found by asking again
    /// at each step; only one subtree of one pass pays for that.
    bool descend(Subtree &subtree, std::vector<Node> &stack, Run &run) const
    {
        const auto holdsGoal = [&](const Subtree &candidate) {
            return runWith(bestInstructions(), [&] { return reachesGoal(candidate.node, stack, run); });
        };
        if (!holdsGoal(subtree))
            return false;
        while (subtree.node.state.value() != 0) {
            const std::vector<Subtree> children = childrenOf(subtree, run);
            subtree = *std::find_if(children.begin(), children.end() - 1, holdsGoal);
            if (run.isOver())
                return false;
        }
        return true;
    }

    bool reachesGoal(const Node &root, std::vector<Node> &stack, Run &run) const
    {
        constexpr unsigned pollEvery = 256;
        stack.resize(std::max(stack.size(), 8 * batch));
        stack[0] = root;
        std::array<Node, batch> parents;
        std::uint64_t nodes = 0;
        bool isFound = false;
        for (std::size_t size = 1, round = 1; size > 0 && !isFound; ++round) {
            if (round % pollEvery == 0 && run.isOver())
                break;
            const std::size_t count = std::min(size, batch);
            size -= count;
            for (std::size_t i = 0; i < count; ++i) {
                parents[i] = stack[size + i];
                isFound |= parents[i].state.value() == 0;
            }
            if (size + 4 * batch > stack.size())
                stack.resize(2 * stack.size());
            size += expand({parents.data(), count}, run.filter, &stack[size]);
            nodes += count;
        }
        run.nodes += nodes;
        return isFound;
    }

    Problem m_problem;
    Neighbours m_neighbours;
    Bound m_bound;
    typename Bound::State m_root;
};

} // namespace

std::unique_ptr<Prover> Prover::withoutTables(const Problem &problem)
{
    return std::make_unique<BoundedProver<ConflictBound>>(problem, ConflictBound(problem.size));
}

std::unique_ptr<Prover> Prover::withTables(const Problem &problem, const Tables &tables)
{
    return std::make_unique<BoundedProver<PatternBound>>(problem,
                                                         PatternBound(problem.size, problem.blankHome(), tables));
}

} // namespace clockslide::sliding
