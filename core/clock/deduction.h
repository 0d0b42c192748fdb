#pragma once

#include "core/clock/link_graph.h"

#include <optional>

namespace clockslide::clocks {

/// The rules that find why a position cannot be won, from cheap to dear. Each level includes those before it.
enum class Rule {
    SingleWay, ///< A node has one way in or out left.
    NoLoop,    ///< A move would close a loop early.
    Pair,      ///< Two nodes share their only source.
    Group,     ///< The same for a larger group, or a group that is cut off.
    WhatIf,    ///< Trying one move leads to a contradiction by the rules above.
};

/// Why a position cannot be won.
struct Obstacle {
    enum class Kind {
        NoWayIn,       ///< Nothing can lead to `nodes`: one that cannot be first, or two that cannot both be.
        NoWayOut,      ///< `nodes` lead nowhere: one that cannot be last, or two that cannot both be.
        EarlyLoop,     ///< `nodes` would have to run in a loop, or from first to last, without the others.
        TooFewSources, ///< Fewer nodes lead to `nodes` than they need, even if one of them is first.
        CutOff,        ///< No hand passes between `nodes` and the other nodes.
        EveryTryFails, ///< Each way of going on at `nodes` runs into one of the above.
        Search,        ///< No rule shows it; every order was tried.
    };

    Kind kind = Kind::Search;
    std::vector<int> nodes;
    std::vector<Link> forced; ///< Moves that are forced and lead to this; none if it can be seen at once.
};

/// Works on a position by constraint propagation with the rules alone, and remembers why. What it finds is true, but it
/// may find neither a solution nor an obstacle. The cause of a closed edge is the edge whose taking closed it.
class Deduction : LinkGraph {
public:
    explicit Deduction(const Position &position);

    /// Applies the rules up to `hardest` until nothing more follows. WhatIf takes time quadratic in the size.
    void apply(Rule hardest);

    /// Takes a link as given. It must not have been ruled out.
    void assume(Link link);

    /// Nothing unless the rules have shown that the position cannot be won.
    const std::optional<Obstacle> &obstacle() const { return m_obstacle; }
    bool isSolved() const { return m_chains == 0; }
    bool isForced(Link link) const;
    bool isPossible(Link link) const;

    /// The group that was found to hold the first node, if any.
    const std::vector<int> &startGroup() const { return m_startGroup; }

private:
    void join(int edge);
    void propagate();
    bool closeLoops();
    bool applyGroups(int largest);
    void findCutOff();
    bool tryEachEdge();
    void failAt(Slot slot);
    void fail(Obstacle::Kind kind, std::vector<int> nodes, std::vector<Slot> slots);

    std::vector<std::optional<Side>>
        m_forcedBy; ///< By taken edge: the end that had no other. Nothing if it was assumed.
    std::vector<int> m_otherEnd;
    int m_chains;
    std::vector<int> m_loopClosers; ///< Edges that would close a loop, left open until that rule is allowed.
    std::vector<int> m_startGroup;
    std::optional<Obstacle> m_obstacle;
};

} // namespace clockslide::clocks
