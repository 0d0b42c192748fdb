#pragma once

#include "core/clock/clock.h"
#include "core/support/budget.h"

namespace clockslide::clocks {

/// A clock that may have been meant where another was typed.
struct Slip {
    enum class Kind { WrongValue, TypedTwice, TypedOnce };

    Kind kind;
    int node; ///< Of the clock that was typed.
    Clock meant;
};

/// Up to `count` clocks that have a solution, and differ from this one in one number; the likeliest first.
std::vector<Slip> likelySlips(const Clock &typed, std::size_t count, const Budget &budget = {});

} // namespace clockslide::clocks
