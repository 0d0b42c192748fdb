#pragma once

#include "ui/figures/subject.h"

// The words on figures. The subject must have passed checkDrawable().

namespace clockslide::ui {

/// "4×4 sliding puzzle", or "12-number clock".
QString titleOf(const Subject &subject);

QString rulesOf(const Subject &subject);

/// "52 moves", with "shortest" only if that is proved. The subject must have a solution.
QString lengthOf(const Subject &subject);

/// Why there is no solution. Empty unless that is proved, which this does itself.
QString reasonForNone(const Subject &subject);

} // namespace clockslide::ui
