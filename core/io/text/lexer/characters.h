#pragma once

#include <QString>

// Tests and tidying for any typed text. They throw nothing.

namespace clockslide::io {

/// The text with full-width forms made plain and invisible characters left out.
QString normalised(QString text);

/// One or more ASCII digits and nothing else. The number need not fit an int.
bool isWholeNumber(const QString &text);

/// `_`, `.`, `x` or `*`; doubled too, as in a grid of two-digit numbers.
bool isBlankMark(const QString &text);

} // namespace clockslide::io
