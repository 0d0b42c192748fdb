#pragma once

namespace clockslide::ui {

/// It is stored by number, so add values only at the end.
enum class TileLook { Plain, ByRow, ByFringe, Picture };

} // namespace clockslide::ui
