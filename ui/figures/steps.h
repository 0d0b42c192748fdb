#pragma once

#include "ui/figures/document.h"
#include "ui/figures/subject.h"

namespace clockslide::ui {

// Both throw Error as checkDrawable() and Document::add() do.

/// The puzzle alone on one page, as stillOf() shows it.
Document puzzlePageOf(const Subject &subject);

/// The solution step by step, with a board's target on every page. Without a solution it gives None and the reason,
/// and throws Error if that cannot be proved.
Document stepsOf(const Subject &subject);

} // namespace clockslide::ui
