#pragma once

#include "core/clock/argument.h"
#include "core/game/pencil.h"

namespace clockslide::ui {

/// A hint that is told a step at a time, and only then gives the move. It starts from the player's pencil marks.
struct HintInSteps {
    std::optional<clocks::Argument> argument;
    Pencil::Marks trusted;   ///< The marks that hold in every solution. It uses and shows no others.
    bool hidesMarks = false; ///< Whether there are others.
    int step = 0;

    /// The position must be one that can be won. It uses harder techniques only if those up to `hardest` find nothing.
    static HintInSteps of(const clocks::Position &position, const Pencil::Marks &marks, clocks::Technique hardest,
                          const Budget &budget);

    /// How many come before the move. With no steps to tell, one says why.
    int count() const { return argument ? std::max(1, static_cast<int>(argument->steps.size())) : 1; }
    bool tellsMove() const { return step >= count(); }

    /// The current one included.
    std::span<const clocks::Step> stepsTold() const;

    /// Null once the move is told, or if there are no steps.
    const clocks::Step *currentStep() const;

    /// The trusted ones, and what the steps told have proved.
    Pencil::Marks marks() const;
};

/// The marks to draw over `marks` so that they show what the step proves.
Pencil::Marks marksProvedBy(const clocks::Step &step, const Pencil::Marks &marks);

/// False for a mark that the picks have settled, which would only clutter the dial.
bool isStillOfUse(Pencil::Link link, Pencil::Mark mark, const clocks::Position &position);

} // namespace clockslide::ui
