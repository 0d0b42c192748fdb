#pragma once

#include "core/clock/facts.h"

namespace clockslide::clocks {

/// Supposes each open start and link in turn, and follows what that forces, by unit propagation. Each step holds only
/// the links that its ending rests on, and at most `longestRun` of them.
std::vector<Step> findDeadEnds(const Facts &known, int longestRun);

} // namespace clockslide::clocks
