#pragma once

#include "core/picture/tiles/integral_image.h"

namespace clockslide::picture {

/// Looks all over a solved picture for where a board's tiles are from, by their colours alone. It finds a picture that
/// has no outline, such as a figure on the white of a dialog. The likeliest few come first.
std::vector<Layout> searchForHomes(const IntegralImage &board, const Layout &cells, const IntegralImage &solved);

} // namespace clockslide::picture
