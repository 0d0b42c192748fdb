#pragma once

#include "core/clock/deduction.h"
#include "core/support/budget.h"

namespace clockslide::clocks {

/// Why a move of a solution is the one to make. Unless the kind is FreeChoice or Search, every solution makes it.
struct Reason {
    enum class Kind {
        OnlyNode,         ///< Nothing else is left.
        NothingLeadsHere, ///< So it must be the start.
        StartInGroup,     ///< `nodes` have too few sources, so one of them is the start; the others fail.
        OtherStartsFail,  ///< Each other start runs into a contradiction.
        HandsCoincide,
        OtherHandCleared, ///< `nodes` holds the place under the other hand.
        OnlyWayIn,        ///< No other node that is left leads there.
        OtherHandFails,   ///< `nodes` holds the other hand's node, and `obstacle` what goes wrong after it.
        Forced,           ///< It follows from a chain of forced moves elsewhere.
        FreeChoice,       ///< Another move wins too.
        Search,           ///< No rule shows it.
    };

    Kind kind = Kind::Search;
    std::vector<int> nodes = {};
    Obstacle obstacle = {};
};

/// `node` must be the next pick of some solution.
Reason explainMove(const Position &position, int node, const Budget &budget = {});

/// A reason for each move of a solution. On large clocks it keeps to the rules that take linear time in all.
std::vector<Reason> explainSolution(const Clock &clock, const Order &order, const Budget &budget = {});

/// What the rules find wrong with a position. Its kind is Search if they find nothing, so call this only
/// once the solver has found no solution.
Obstacle explainImpossible(const Position &position);

} // namespace clockslide::clocks
