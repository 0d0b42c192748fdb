#pragma once

#include "core/clock/clock.h"
#include "core/support/random.h"

#include <optional>

namespace clockslide::clocks {

/// The position before the first pick that left no way to win. Nothing if there was no such pick. It searches without a
/// limit, so it is for small clocks.
std::optional<Position> beforeLosingPick(const Position &position);

/// The same position turned by some places, and perhaps mirrored, so that it is solved and not recalled.
Position disguised(const Position &position, Random &random);

} // namespace clockslide::clocks
