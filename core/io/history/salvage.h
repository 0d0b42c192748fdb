#pragma once

#include "core/io/history/damaged_history.h"

namespace clockslide::io {

/// What a salvage came to. Deleted games are not counted.
struct Salvaged {
    int games = 0;
    int withoutMoves = 0; ///< How many of them have their result, but have lost a puzzle with its moves.
};

/// Fills a new history with all that can be read of a damaged one, and takes what that lacks from its backup.
/// A game whose row is lost in both is worked out again from its moves. Throws Error.
Salvaged salvage(const DamagedHistory &damaged, const DamagedHistory &backup, const Database &fresh);

/// Throws DamagedDatabase unless the whole history is sound. It reads every page, so it takes a while.
void checkSound(const Database &database);

} // namespace clockslide::io
