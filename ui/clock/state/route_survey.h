#pragma once

#include "core/clock/solver.h"

namespace clockslide::ui {

// A clock may have more solutions than can be listed, so each of these gives up after a moment, and says so.

/// Where a route stands among its clock's solutions.
struct RouteSurvey {
    clocks::Count count;
    std::int64_t index = -1; ///< In listing order; -1 if it was not reached.

    static RouteSurvey of(const clocks::Clock &clock, const clocks::Order &route, const std::stop_token &stop);
};

/// Another of a position's solutions.
struct OtherRoute {
    clocks::Order order; ///< Empty if none was found.
    bool isSure = false; ///< Every solution was looked at, so finding none proves that there is none.

    /// The one after `route`, or before it if `offset` is negative, going round at the ends.
    static OtherRoute beside(const clocks::Order &route, const clocks::Position &position, int offset,
                             const std::stop_token &stop);
};

} // namespace clockslide::ui
