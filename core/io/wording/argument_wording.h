#pragma once

#include "core/clock/argument.h"
#include "core/clock/slips.h"

#include <QStringList>

// A hint in steps, and a slip in a typed clock, in the user's language.

namespace clockslide::io {

QString techniqueName(clocks::Technique technique);

/// The technique in general, which gives nothing of a clock away.
QString techniqueText(clocks::Technique technique);

/// A sentence for each step. With no argument, or no steps in it, one says why.
QStringList hintSentences(const clocks::Position &position, const std::optional<clocks::Argument> &argument);

/// "The 3 at 2 o’clock is a 2".
QString slipText(const clocks::Clock &typed, const clocks::Slip &slip);

} // namespace clockslide::io
