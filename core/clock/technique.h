#pragma once

#include "core/clock/link_graph.h"

namespace clockslide::clocks {

/// The ways of reasoning that the lessons teach, the hints use and the grades go by, from easy to hard.
enum class Technique {
    OnlyWayIn,   ///< One way into a node is left, or none, which makes it the start.
    OnlyChoice,  ///< One way out of a node is left, or none, which makes it the end; or one node can be the start.
    NoEarlyLoop, ///< A link would close a chain of certain links with nodes left out.
    SharedWayIn, ///< Some nodes have fewer sources than they are, so the start is among them: Hall's condition.
    DeadEnd,     ///< One supposition forces a run of links that cannot be completed: a failed literal.
};

/// One use of one technique. What it proves holds in every solution that begins with the position's picks.
struct Step {
    /// Of a dead end.
    enum class Ending {
        CutOff, ///< Its node has no way in left, and is not the start.
        Stuck,  ///< Its node has no way out left, and is not the end.
        Loop,   ///< The run's last link closes a loop of its nodes.
    };

    Technique technique = Technique::OnlyWayIn;

    /// What it proves is one of these. The first two techniques make the link certain, and the others rule it out or
    /// leave only `starts` to be the start. A dead end supposes the opposite.
    Link link = {};
    std::vector<int> starts = {};

    std::vector<int> nodes = {};    ///< The chain that would close, those that share their ways in, or the ending's.
    std::vector<Link> run = {};     ///< Each is the only way in or out, once those before it are made.
    std::vector<Link> waysOut = {}; ///< Those of the run that are an only way out. The others are an only way in.

    /// The links between nodes that are left which it has to weigh: the shared ways in, or else the rivals of its own
    /// links, each of which is taken, ruled out, or would close a loop.
    std::vector<Link> weighed = {};
    std::vector<Link> loopClosers = {}; ///< Those of them that a run passes over for the last reason.
    Ending ending = Ending::CutOff;

    bool operator==(const Step &) const = default;

    bool makesCertain() const { return technique <= Technique::OnlyChoice; }
};

} // namespace clockslide::clocks
