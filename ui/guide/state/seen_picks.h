#pragma once

#include "core/clock/clock.h"

#include <vector>

namespace clockslide::ui {

/// The picks that explain which of a clock's numbers are no longer shown. A number may only be covered, so the `route`
/// is believed as far as it fits, and another way only if it explains just those that are gone, and two at least.
clocks::Order picksSeen(const clocks::Clock &clock, const std::vector<bool> &isShown, const clocks::Order &route);

} // namespace clockslide::ui
