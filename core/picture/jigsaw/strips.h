#pragma once

#include "core/picture/jigsaw/pieces.h"

namespace clockslide::picture {

/// What the SeamModel sees of each side of each piece, at stripIndex().
std::vector<std::vector<float>> stripsOf(const Pieces &pieces);

inline int stripIndex(int piece, sliding::Direction side)
{
    return 4 * piece + static_cast<int>(side);
}

} // namespace clockslide::picture
