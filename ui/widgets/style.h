#pragma once

#include "ui/drawing/theme.h"

namespace clockslide::ui {

/// Restyles the whole application in Theme::light() or Theme::dark().
void applyTheme(const Theme &colours);

} // namespace clockslide::ui
