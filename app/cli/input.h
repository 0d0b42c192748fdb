#pragma once

#include "app/cli/options.h"
#include "core/io/text/move_text.h"
#include "core/io/text/puzzle_text.h"

#include <functional>

namespace clockslide::cli {

/// Adds --file, --batch, --first-line and --json.
void addInputOptions(Options &options);

/// Hands `answer` the puzzle, or each one of a batch. Text that leaves a doubt is an Error, and in a batch an
/// Error spoils only its own puzzle.
Exit answerEach(const Options &options, io::Wanted wanted, const std::function<Exit(const io::Reading &)> &answer);

/// Gives the outcome of --check.
Exit reportCheck(const io::Check &check, const Options &options);

} // namespace clockslide::cli
