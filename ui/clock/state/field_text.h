#pragma once

#include "core/clock/clock.h"

#include <QStringList>

namespace clockslide::ui {

// In the field, each digit is a node unless separators make numbers of them. Spaces in a text with a group of three
// digits or more only make it easier to read, as no clock that fits the dial has such values.

/// Empty text is a clock of no nodes. Throws Error.
clocks::Clock clockInField(const QString &text);

/// The start and the length of each node's number.
QList<std::pair<int, int>> numberSpans(const QString &text);

/// Text that clockInField() reads as this clock.
QString fieldText(const clocks::Clock &clock);

} // namespace clockslide::ui
