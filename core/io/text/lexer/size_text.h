#pragma once

#include "core/sliding/size.h"

#include <QString>

namespace clockslide::io {

/// Throws Error unless a board may have this size.
void checkSize(qsizetype width, qsizetype height);

/// Reads `5x5`, or `5`. Throws Error unless it is an allowed size.
sliding::Size readSize(const QString &text);

/// The width first, as readSize() takes it. It is the same in every language.
QString sizeText(sliding::Size size);

} // namespace clockslide::io
