#pragma once

#include "core/clock/clock.h"

#include <array>
#include <optional>

namespace clockslide::clocks {

/// The rules that a person might use, from easy to hard. Each level includes those before it.
enum class Rule {
    SingleWay, ///< A node has one way in or out left.
    NoLoop,    ///< A move would close a loop early.
    Pair,      ///< Two nodes share their only source.
    Group,     ///< The same for a larger group, or a group that is cut off.
    WhatIf,    ///< Trying one move leads to a contradiction by the rules above.
    Search,
};

/// One node following another. `from` is outside for the first node, and `to` for the last.
struct Link {
    static constexpr int outside = -1;

    int from = outside;
    int to = outside;

    bool operator==(const Link &) const = default;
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

/// Works on a position by rules alone, and remembers why. Slower than the solver, and not complete.
///
/// An extra node stands for "outside", before the first pick and after the last. A solution is then one loop through
/// all nodes, and the rules need no cases for the ends.
class Deduction {
public:
    explicit Deduction(const Position &position);

    /// Applies the rules up to `hardest` until nothing more follows. WhatIf takes time quadratic in the size.
    void apply(Rule hardest);

    /// Takes a link as given. It must not have been ruled out.
    void assume(Link link);

    const std::optional<Obstacle> &obstacle() const { return m_obstacle; }
    bool isSolved() const { return m_chains == 0; }
    bool isForced(Link link) const;
    bool isPossible(Link link) const;

    /// The group that was found to hold the first node, if any.
    const std::vector<int> &startGroup() const { return m_startGroup; }

private:
    enum Side { Out, In };
    static constexpr int given = -1;

    struct Option {
        std::array<int, 2> ends; ///< By Side: the node that it leaves, and the one that it enters.
        bool isOpen = true;
        bool isGiven = false;
        int cause = given; ///< The option whose taking closed this one.
        Side forcedBy = Out;
    };
    struct Slot {
        int node;
        Side side;
    };

    int find(Link link) const;
    std::span<const int> optionsAt(Slot slot) const { return (*m_optionsAt)[slot.side][slot.node]; }
    void close(int option, int cause);
    void take(int option);
    void propagate();
    bool closeLoops();
    bool applyGroups(int largest);
    void findCutOff();
    bool tryEachOption();
    void failAt(Slot slot);
    void fail(Obstacle::Kind kind, std::vector<int> nodes, std::vector<Slot> slots);
    std::vector<int> chainFrom(int head) const;

    int m_outside;
    std::vector<Option> m_options;
    std::shared_ptr<const std::array<std::vector<std::vector<int>>, 2>> m_optionsAt;
    std::array<std::vector<int>, 2> m_openCount;
    std::array<std::vector<int>, 2> m_taken;
    std::vector<int> m_otherEnd;
    int m_chains;
    std::vector<Slot> m_pending;
    std::vector<int> m_loopClosers; ///< Options that would close a loop, left open until that rule is allowed.
    std::vector<int> m_startGroup;
    std::optional<Obstacle> m_obstacle;
};

} // namespace clockslide::clocks
