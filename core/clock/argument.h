#pragma once

#include "core/clock/deduction.h"
#include "core/support/budget.h"

namespace clockslide::clocks {

/// One step of reasoning. It holds in every solution that begins with the position's picks and, if `isSupposed`, makes
/// the move that was last supposed.
struct Inference {
    enum class Kind {
        OnlyWayIn,  ///< `link` is certain. From outside, that makes its node the start.
        OnlyWayOut, ///< `link` is certain. To outside, that makes its node the end.
        OnlyStart,  ///< `link` is certain, as no other node can be first.
        OnlyEnd,    ///< `link` is certain, as no other node can be last.
        ClosesLoop, ///< `link` is ruled out: it would close the chain of `nodes` without the rest.
        StartGroup, ///< The start is one of `nodes`, as there are fewer `sources` than they are.
        Suppose,    ///< `link` is tried.
        NoWayIn,    ///< These four show that the supposed `link` is ruled out. Nothing can lead to `nodes`.
        NoWayOut,
        NoStart,
        NoEnd,
    };

    Kind kind;
    Link link = {};
    std::vector<int> nodes = {}; ///< Where to look.
    std::vector<int> sources = {};
    bool isSupposed = false;

    bool endsTrial() const { return kind >= Kind::NoWayIn; }
    Rule rule() const;
};

/// The inferences that lead to the next move, and no others.
struct Argument {
    std::vector<Inference> steps; ///< Empty if the rules do not single out a move.
    int pick = -1;

    Rule hardestRule() const;
};

/// The position must be one that can be won, and not yet won. It uses the easiest rules that will do.
Argument argueNextMove(const Position &position, const Budget &budget = {});

} // namespace clockslide::clocks
