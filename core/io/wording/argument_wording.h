#pragma once

#include "core/clock/argument.h"
#include "core/clock/slips.h"

#include <QString>

// A hint in steps, and a slip in a typed clock, in the user's language.

namespace clockslide::io {

QString ruleName(clocks::Rule rule);

/// The rule in general, which gives nothing of this clock away.
QString ruleText(clocks::Rule rule);

QString inferenceText(const clocks::Position &position, const clocks::Inference &inference);

/// "The 3 at 2 o’clock is a 2".
QString slipText(const clocks::Clock &typed, const clocks::Slip &slip);

} // namespace clockslide::io
