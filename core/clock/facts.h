#pragma once

#include "core/clock/technique.h"

#include <algorithm>
#include <bitset>
#include <optional>

namespace clockslide::clocks {

/// What is known of the links of a position that can be won, and the steps that follow from it at once. Whatever is
/// added must hold in all of its solutions.
class Facts : protected LinkGraph {
public:
    static constexpr int mostNodes = 64;

    /// Equal for equal facts of one clock.
    using Key = std::bitset<8 * mostNodes>;

    /// It knows the picks. The clock has at most mostNodes.
    explicit Facts(const Position &position);

    /// A certain link rules out its rivals at both ends.
    void makeCertain(Link link);
    void ruleOut(Link link);
    void add(const Step &step);

    bool isCertain(Link link) const;
    bool isPossible(Link link) const;

    /// Whether the step would add nothing.
    bool includes(const Step &step) const;

    /// -1 until the link to it is certain.
    int nextPick() const;

    int size() const { return m_outside; }
    int choicesForNextPick() const { return openAt({m_tail, Out}); }
    int possibleLinks() const;
    Key key() const;

    /// Those that add something, and need no other step first. The first two techniques are always used. No dead end's
    /// run has more than `longestRun` links.
    std::vector<Step> stepsAtHand(Technique hardest, int longestRun = mostNodes) const;

    /// The easiest step that makes the next pick certain, if one is at hand.
    std::optional<Step> stepToNextPick() const;

protected:
    /// The first and the last node of the chain of certain links through a node, which may pass through the outside.
    struct Chain {
        int head;
        int tail;
        int length;
    };

    Chain chainThrough(int node) const;

    /// The open edge that would close the chain with nodes left out, or -1.
    int earlyCloserOf(const Chain &chain) const;
    bool isBetweenNodes(int edge) const { return std::ranges::count(m_edges[edge].ends, m_outside) == 0; }

    /// Adds the slot's closed edges, but for those that the picks have put out of the game.
    void addRivals(Slot slot, std::vector<Link> &rivals) const;

    int m_tail; ///< Where the next move goes out from.

private:
    std::optional<Step> singleWayAt(Slot slot) const;
    void addEarlyLoops(std::vector<Step> &steps) const;
    void addSharedWayIn(std::vector<Step> &steps) const;

    std::bitset<mostNodes> m_isCleared;
};

} // namespace clockslide::clocks
