#pragma once

#include "app/cli/options.h"
#include "core/io/text/move_text.h"

#include <functional>

namespace clockslide::cli {

/// Adds --file, --batch, --first-line and --json.
void addInputOptions(Options &options);

/// Hands `answer` the puzzle's text, or each line of a batch. An Error from `answer` spoils only its line of a batch.
Exit answerEach(const Options &options, const std::function<Exit(const QString &text)> &answer);

/// Gives the outcome of --check.
Exit reportCheck(const io::Check &check, const Options &options);

} // namespace clockslide::cli
