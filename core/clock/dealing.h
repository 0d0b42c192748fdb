#pragma once

#include "core/clock/clock.h"
#include "core/support/random.h"

namespace clockslide::clocks {

/// By the reasoning that a clock needs. Easy: single ways in and out, and loops. Medium: pairs or groups too.
/// Hard: trying a move to see it fail. A medium or a hard clock needs that reasoning to find its start, as most that
/// need it only later open with an easy trick.
enum class Difficulty { Easy, Medium, Hard };

inline constexpr int fewestDealtNodes = 5;
inline constexpr int mostDealtNodes = 64;

struct Deal {
    Clock clock;
    Difficulty difficulty = Difficulty::Easy; ///< The nearest to the one asked for that this size has.
    bool hasOneSolution = false;              ///< No clock of 5 or 7 nodes has; those go by their number of solutions.
};

/// Such a node must be the start, so the clock can only be easy.
bool hasNodeWithNoWayIn(const Clock &clock);

/// Exactly one. The search has no time limit, so keep to the sizes that are dealt.
bool hasOneSolution(const Clock &clock);

/// A clock with values from 1 to half its size that has a solution, and perhaps many. Needs two nodes or more.
Clock plantedClock(int size, Random &random);

/// A solvable clock of fewestDealtNodes to mostDealtNodes. The same seed deals the same on every platform.
Deal deal(int size, Difficulty difficulty, Random &random);

} // namespace clockslide::clocks
