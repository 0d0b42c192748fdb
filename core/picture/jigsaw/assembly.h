#pragma once

#include "core/picture/jigsaw/jigsaw.h"

#include <functional>
#include <stop_token>

namespace clockslide::picture {

/// Lets a long piece of work be watched and stopped.
struct Oversight {
    std::stop_token stop = {};
    std::function<void(double share)> progress = {}; ///< It may be called from any thread, by one at a time.
};

/// A quick guess, by which one place for a board can be weighed against another.
Arrangement roughArrangement(const Jigsaw &jigsaw);

/// The best arrangement that keeps to the pins, which must leave a piece to be the blank. Parity takes no part. If it
/// is stopped, it gives the best so far, with every piece in doubt that is not pinned.
Assembly assemble(const Jigsaw &jigsaw, const Pins &pins = {}, const Oversight &oversight = {});

/// Its tiles are numbered by their homes, and those that look the same are paired as puzzleOfHomes() does.
Finding findingOf(const Jigsaw &jigsaw, const Assembly &assembly);

/// The pins after the user has moved the pieces at some homes by so many rows and columns. A piece that would leave
/// the board is let go, as is one that was pinned where another now is.
Pins withPiecesMoved(Pins pins, const Jigsaw &jigsaw, const Arrangement &arrangement, std::span<const int> homes,
                     int rows, int columns);

} // namespace clockslide::picture
