#pragma once

#include "core/picture/digits/convnet.h"

namespace clockslide::picture {

/// What a word says of the board beside it.
enum class Role { None, Start, Goal };

/// A keyword spotter. It says whether a word such as "Initial" or "Goal" stands in the middle of a patch.
struct CaptionModel {
    static constexpr OutputHead role{0, 3};

    /// Untrained.
    Convnet network{{{26, 72, 1, 3, 3, 16, 2},
                     {12, 35, 16, 3, 3, 32, 2},
                     {5, 16, 32, 3, 3, 48, 1},
                     {3, 14, 48, 3, 14, 64, 1},
                     {1, 1, 64, 1, 1, 16, 1}}};
};

} // namespace clockslide::picture
