#pragma once

#include "ui/figures/film.h"
#include "ui/figures/subject.h"

#include <memory>

namespace clockslide::ui {

inline constexpr int mostFrames = 10'000;

/// Throws Error at once if there is no solution, if it needs more than mostFrames, or as checkDrawable() does.
std::unique_ptr<Film> filmOf(const Subject &subject);

} // namespace clockslide::ui
