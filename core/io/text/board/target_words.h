#pragma once

#include "core/io/text/context/clauses.h"
#include "core/sliding/puzzle.h"

namespace clockslide::io::reader {

/// The preset that words or a `range` describe, if they say nothing else: "snail", "the blank in the top left corner".
std::optional<sliding::Preset> presetDescribed(QStringView text, const sliding::Board &start);

/// The target that the words round a lone board give it, if any. Throws Error if they speak of one that is not
/// understood.
std::optional<sliding::Board> targetInWords(const Prose &prose, const sliding::Board &start);

/// Throws Error if words label a target whose blank is elsewhere than the second board has it.
void refuseSecondTarget(const Prose &prose, const sliding::Puzzle &puzzle);

/// Whether the words would give a board a target, or have it refused.
bool speaksOfATarget(const Prose &prose);

} // namespace clockslide::io::reader
