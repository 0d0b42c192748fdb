#pragma once

#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/nnue/estimator.h"
#include "core/sliding/search/problem/problem.h"
#include "core/support/cpu.h"
#include "core/support/team.h"

namespace clockslide::sliding {

/// A beam ranked by Estimators, for any target on a board that fits within theirs.
struct EstimateSearch {
    const Estimators &estimators;
    Fewest counts = Fewest::Moves; ///< What the estimators and the pacer count.
    double turnCost = 0;           ///< In moves. It trades moves for straight runs.
    Instructions instructions = bestInstructions();

    /// If positive, a beam that gains nothing for so many gives up. Its moves then end short of the target.
    int patience = 0;

    /// One pass, after `made` steps that count against the pacer's ceiling. The moves are cells of the puzzle's board;
    /// nothing if the pass stays above the ceiling. A target that does not end in a corner may overshoot that a little.
    std::optional<Path> operator()(const Problem &problem, Pacer &pacer, Team &team, int made = 0) const;
};

} // namespace clockslide::sliding
