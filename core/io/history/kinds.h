#pragma once

#include "core/io/storage/saved_game.h"

namespace clockslide::io {

/// A game that was not dealt goes by its size alone.
Kind kindOf(const AnyGame &game);

/// For the user: "4x4 · marathon of 5".
QString kindName(const Kind &kind);

} // namespace clockslide::io
