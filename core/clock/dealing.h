#pragma once

#include "core/clock/clock.h"
#include "core/support/random.h"

#include <optional>

namespace clockslide::clocks {

/// By the techniques that a clock needs. Easy: those up to NoEarlyLoop. Medium: SharedWayIn too. Hard: DeadEnd.
/// A medium or a hard clock needs its technique to find its start, as most that need it only later open with an easy
/// trick.
enum class Difficulty { Easy, Medium, Hard };

inline constexpr int fewestDealtNodes = 5;
inline constexpr int mostDealtNodes = 64;

/// The largest that Final Fantasy XIII-2 has. Up to here, every hint of a dealt clock is easy to follow.
inline constexpr int mostNodesWithShortHints = 13;

struct Deal {
    Clock clock;
    Difficulty difficulty = Difficulty::Easy; ///< The nearest to the one asked for that this size has.
    bool hasOneSolution = false;              ///< No clock of 5 or 7 nodes has; those go by their number of solutions.
};

/// Such a node must be the start, so the clock can only be easy.
bool hasNodeWithNoWayIn(const Clock &clock);

/// Exactly one. The search has no time limit, so keep to the sizes that are dealt.
bool hasOneSolution(const Clock &clock);

/// The clock must have one solution, and at most mostDealtNodes. Nothing for one that is not dealt: it opens with an
/// easy trick and is harder later, or it is small and still has a hint that is hard to follow.
std::optional<Difficulty> gradeOf(const Clock &clock);

/// A clock with values from 1 to half its size that has a solution, and perhaps many. Needs two nodes or more.
Clock plantedClock(int size, Random &random);

/// A solvable clock of fewestDealtNodes to mostDealtNodes. The same seed deals the same on every platform.
Deal deal(int size, Difficulty difficulty, Random &random);

} // namespace clockslide::clocks
