#pragma once

#include "core/picture/base/picture.h"

#include <optional>

namespace clockslide::picture {

/// Where a part of an earlier picture is in this one, by normalised cross-correlation: its top left corner. It must be
/// at the same scale, and may have changed a little. Nothing if no place is much like it.
std::optional<Point> findAgain(const Pixels &picture, const Pixels &part);

} // namespace clockslide::picture
