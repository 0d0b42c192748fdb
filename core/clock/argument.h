#pragma once

#include "core/clock/facts.h"
#include "core/support/budget.h"

namespace clockslide::clocks {

/// As many steps as a person can be asked to follow for one move.
inline constexpr int mostStepsToFollow = 8;

/// As many links as a dead end may force in a hint of a dealt clock. More would save steps, and crowd the dial.
inline constexpr int mostLinksToFollow = 5;

/// The steps that lead from what is known to the next pick. Each needs only those before it, and proves something new.
struct Argument {
    std::vector<Step> steps; ///< None if the pick was known already.
    int pick = -1;

    bool isLong() const { return std::ssize(steps) > mostStepsToFollow; }
    bool isEasyToFollow() const;
    Technique hardestTechnique() const;
};

/// The argument with the fewest steps that a search finds, and of those the plainest. It has a longer run than
/// mostLinksToFollow only where it would be long without. Nothing if the techniques single out no pick. The game must
/// not be won yet. Only a spent budget makes the result vary.
std::optional<Argument> argueNextMove(const Facts &known, Technique hardest = Technique::DeadEnd,
                                      const Budget &budget = {});

/// The same for each pick of a solution in turn, each knowing what those before it have proved.
std::vector<std::optional<Argument>> argueEachMove(const Clock &clock, const Order &order,
                                                   Technique hardest = Technique::DeadEnd, const Budget &budget = {});

/// Adds all that follows by the techniques until the next pick is certain, and returns that, or -1.
int deduceNextPick(Facts &known, Technique hardest);

} // namespace clockslide::clocks
