#pragma once

#include "core/sliding/search/ida/prover.h"
#include "core/sliding/search/ida/stratified_sample.h"

#include <cassert>

namespace clockslide::sliding {

/// One iteration of IDA* (iterative-deepening A*; Korf, 1985): a depth-first search up to a limit, whose subtrees are
/// shared out among a team. ProofSchedule does the deepening. A Tree supplies the admissible heuristic, by:
///   Node, with blank();
///   batch, the most nodes that it is asked to expand at once;
///   Scratch, which one thread keeps between calls;
///   lowerBound(), rootWithin(limit) and isGoal(node);
///   slackOf(node), the number of moves from there on that may raise the bound;
///   expand(parents, pruner, scratch, children), which writes the children that may still get home in time, and returns
///   their number. Taking several parents at once lets their table reads overlap.
template <class Tree>
class IdaStar final : public Prover {
public:
    IdaStar(Problem problem, Tree tree) : m_problem(std::move(problem)), m_tree(std::move(tree)) {}

    int lowerBound() const override { return m_tree.lowerBound(); }

    Pass search(const Options &options, Team &team, const Budget &budget) const override
    {
        assert(options.pruner != nullptr);
        Run run{*options.pruner, budget};
        const std::vector<Subtree> subtrees = split(options, run);
        std::atomic<std::size_t> next{0};
        std::atomic<std::size_t> done{0};
        Pass pass;
        team.run([&](int) {
            const auto workspace = std::make_unique<Workspace>();
            for (std::size_t i = next++; i < subtrees.size() && !run.isOver(); i = next++) {
                Subtree subtree = subtrees[i];
                if (descend(subtree, *workspace, run)) {
                    if (!run.isFound.exchange(true))
                        pass.moves = movesOf(subtree.path);
                } else if (options.progress) {
                    options.progress(static_cast<double>(++done) / static_cast<double>(subtrees.size()));
                }
            }
        });
        pass.verdict = run.isFound ? Verdict::Found : run.isCutShort ? Verdict::Stopped : Verdict::NoneWithinLimit;
        pass.nodes = run.nodes;
        return pass;
    }

    double guessNodes(int limit, const MovePruner &pruner, std::size_t width, const Budget &budget) const override
    {
        StratifiedSample<Tree> sample(m_tree, pruner);
        return sample.nodesWithin(limit, width, budget);
    }

private:
    using Node = typename Tree::Node;

    /// What one thread works on.
    struct Workspace {
        std::array<std::array<Node, 4 * Tree::batch>, 2> generations;
        std::vector<Node> waiting;
        typename Tree::Scratch scratch;
    };

    struct Subtree {
        Node node;
        Path path;
    };

    /// What the threads of one pass share.
    struct Run {
        const MovePruner &pruner;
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

    /// A step may be a whole straight run.
    Path movesOf(const Path &steps) const
    {
        const Size size = m_problem.size;
        Path moves;
        for (int blank = m_problem.blank; const int end : steps) {
            const int stride = (size.row(end) == size.row(blank) ? 1 : size.width) * (end < blank ? -1 : 1);
            while (blank != end)
                moves.push_back(blank += stride);
        }
        return m_problem.onPuzzleBoard(moves);
    }

    std::vector<Subtree> childrenOf(const Subtree &parent, Workspace &workspace, Run &run) const
    {
        std::array<Node, 4> nodes;
        std::vector<Subtree> children;
        const std::size_t count = m_tree.expand({&parent.node, 1}, run.pruner, workspace.scratch, nodes.data());
        for (const Node &node : std::span(nodes.data(), count)) {
            children.push_back({node, parent.path});
            children.back().path.push_back(node.blank());
        }
        ++run.nodes;
        return children;
    }

    std::vector<Subtree> split(const Options &options, Run &run) const
    {
        if (lowerBound() > options.limit)
            return {};
        const auto workspace = std::make_unique<Workspace>();
        std::vector<Subtree> layer{{m_tree.rootWithin(options.limit), {}}};
        while (!layer.empty() && layer.size() < options.parts && !run.isOver()) {
            std::vector<Subtree> next;
            for (const Subtree &subtree : layer) {
                if (m_tree.isGoal(subtree.node))
                    return {subtree};
                std::ranges::move(childrenOf(subtree, *workspace, run), std::back_inserter(next));
            }
            layer = std::move(next);
        }
        return layer;
    }

    /// Moves `subtree` down to the goal, if it holds it. Nodes carry no path, so the way is found by asking again
    /// at each step; only one subtree of one pass pays for that.
    bool descend(Subtree &subtree, Workspace &workspace, Run &run) const
    {
        const auto holdsGoal = [&](const Subtree &candidate) {
            return runWith(bestInstructions(), [&] { return reachesGoal(candidate.node, workspace, run); });
        };
        if (!holdsGoal(subtree))
            return false;
        while (!m_tree.isGoal(subtree.node)) {
            const std::vector<Subtree> children = childrenOf(subtree, workspace, run);
            subtree = *std::find_if(children.begin(), children.end() - 1, holdsGoal);
            if (run.isOver())
                return false;
        }
        return true;
    }

    /// A batch has about as many children as parents. They are the next batch where they lie, so few nodes are copied.
    bool reachesGoal(const Node &root, Workspace &workspace, Run &run) const
    {
        constexpr unsigned pollEvery = 256; // Batches. Fewer would stop sooner, and read the time more often.
        auto &[generations, waiting, scratch] = workspace;
        waiting.clear();
        generations[1][0] = root;
        std::uint64_t nodes = 0;
        bool isFound = false;
        for (std::size_t count = 1, round = 1; count > 0 && !isFound; ++round) {
            if (round % pollEvery == 0 && run.isOver())
                break;
            const std::span<const Node> parents(generations[round % 2].data(), count);
            Node *children = generations[1 - round % 2].data();
            for (const Node &parent : parents)
                isFound |= m_tree.isGoal(parent);
            nodes += count;
            count = m_tree.expand(parents, run.pruner, scratch, children);
            if (count > Tree::batch) {
                waiting.insert(waiting.end(), children + Tree::batch, children + count);
                count = Tree::batch;
            }
            for (; count < Tree::batch * 3 / 4 && !waiting.empty(); waiting.pop_back())
                children[count++] = waiting.back();
        }
        run.nodes += nodes;
        return isFound;
    }

    Problem m_problem;
    Tree m_tree;
};

} // namespace clockslide::sliding
