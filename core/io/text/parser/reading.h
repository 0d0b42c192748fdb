#pragma once

#include "core/clock/clock.h"
#include "core/sliding/puzzle.h"

#include <QStringList>

#include <variant>

namespace clockslide::io {

using AnyPuzzle = std::variant<clocks::Clock, sliding::Puzzle>;

/// A puzzle, and how surely it was read.
struct Reading {
    AnyPuzzle puzzle;
    bool hasTarget = false; ///< The text stated a target.

    /// Guesses that the user can settle by looking at the puzzle. It must not be answered until then.
    QStringList doubts = {};

    /// What was harmless, and was left out: a title, a comment, a count.
    QStringList notes = {};
};

} // namespace clockslide::io
