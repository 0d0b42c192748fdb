#pragma once

#include "core/sliding/search/ida/move_pruner.h"
#include "core/support/budget.h"
#include "core/support/random.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <span>

namespace clockslide::sliding {

/// Guesses the size of an IdaStar's tree by stratified sampling of each depth. A node that is kept stands for those
/// that are dropped. Nodes with much slack head the large subtrees, so they are kept more often.
template <class Tree>
class StratifiedSample {
public:
    StratifiedSample(const Tree &tree, const MovePruner &pruner) : m_tree(tree), m_pruner(pruner) {}

    /// From about `width` nodes of each depth. It is 0 if the budget runs out.
    double nodesWithin(int limit, std::size_t width, const Budget &budget)
    {
        double nodes = 0;
        Layer layer;
        if (m_tree.lowerBound() <= limit)
            layer[0] = {m_tree.rootWithin(limit)};
        while (!layer.empty()) {
            if (budget.spent())
                return 0;
            for (auto &[halvings, sample] : layer) {
                nodes += std::ldexp(static_cast<double>(sample.size()), halvings);
                sample = childrenOf(sample);
            }
            layer = thinned(layer, width);
        }
        return nodes;
    }

private:
    using Node = typename Tree::Node;

    /// By how often their chance to be kept was halved.
    using Layer = std::map<int, std::vector<Node>>;

    std::vector<Node> childrenOf(std::span<const Node> parents)
    {
        std::vector<Node> children;
        children.reserve(2 * parents.size());
        for (std::size_t first = 0; first < parents.size(); first += Tree::batch) {
            const std::span batch = parents.subspan(first, std::min(Tree::batch, parents.size() - first));
            const std::size_t count = runWith(bestInstructions(), [&] {
                return m_tree.expand(batch, m_pruner, m_workspace->scratch, m_workspace->children.data());
            });
            children.insert(children.end(), m_workspace->children.begin(), m_workspace->children.begin() + count);
        }
        return children;
    }

    /// The logarithm of a guess at the subtree's size, as each unit of slack makes it about six times as large.
    static double scaleOf(const Node &node) { return 2.5 * Tree::slackOf(node); }

    Layer thinned(const Layer &layer, std::size_t width)
    {
        double total = 0;
        for (const auto &[halvings, sample] : layer) {
            for (const Node &node : sample)
                total += std::exp2(halvings + scaleOf(node));
        }
        const double fairShare = std::log2(total / static_cast<double>(width));
        Layer kept;
        for (const auto &[halvings, sample] : layer) {
            for (const Node &node : sample) {
                const int more = std::clamp(static_cast<int>(std::lround(fairShare - scaleOf(node))) - halvings, 0, 30);
                if (m_random.below(1 << more) == 0)
                    kept[halvings + more].push_back(node);
            }
        }
        return kept;
    }

    struct Workspace {
        typename Tree::Scratch scratch;
        std::array<Node, 4 * Tree::batch> children;
    };

    const Tree &m_tree;
    const MovePruner &m_pruner;
    std::unique_ptr<Workspace> m_workspace = std::make_unique<Workspace>();
    Random m_random{1};
};

} // namespace clockslide::sliding
