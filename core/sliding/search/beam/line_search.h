#pragma once

#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/nnue/estimator.h"
#include "core/sliding/search/problem/problem.h"
#include "core/support/team.h"

namespace clockslide::sliding {

/// One pass of the search that needs no tables. Beams finish one outer line after another, while moving all other
/// tiles the right way, until the rest is small enough for one beam.
/// The moves are cells of the puzzle's board; nothing if the pass stays above the pacer's ceiling.
/// Estimators of moves, if there are any, help to rank and take over once the rest fits them. For few clicks, turns are
/// avoided at the cost of some moves.
std::optional<Path> searchByLines(const Estimators &estimators, Fewest fewest, Problem problem, Pacer &pacer,
                                  Team &team);

} // namespace clockslide::sliding
