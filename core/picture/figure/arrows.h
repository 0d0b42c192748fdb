#pragma once

#include "core/picture/base/image_pyramid.h"

namespace clockslide::picture {

/// Looks in the gap between two boards. It gives 1 for an arrow from the first to the second, -1 for one the other way,
/// and otherwise 0.
int arrowBetween(const Pyramid &pyramid, const Corners &first, const Corners &second);

} // namespace clockslide::picture
