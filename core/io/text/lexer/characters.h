#pragma once

#include <QString>

namespace clockslide::io {

/// The text with full-width forms made plain and invisible characters left out.
QString normalised(QString text);

bool isWholeNumber(const QString &text);

/// `_`, `.`, `x` or `*`; doubled too, as in a grid of two-digit numbers.
bool isBlankMark(const QString &text);

} // namespace clockslide::io
