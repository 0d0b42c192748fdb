#pragma once

#include "core/game/game.h"
#include "core/io/text/parser/reading.h"
#include "ui/drawing/tile_art.h"
#include "ui/drawing/tile_look.h"

namespace clockslide::ui {

/// What an export shows. It is a copy, so it can be drawn on any thread while the game goes on.
struct Subject {
    io::AnyPuzzle puzzle;
    std::optional<Moves> solution = {}; ///< Cells or nodes, from `puzzle` to the win.
    bool isProved = false;              ///< No solution has fewer moves, or with `countsClicks` fewer clicks.
    bool countsClicks = false;
    TileLook look = TileLook::ByFringe;
    TileArt art = {};
    bool showsNumbers = true; ///< On tiles that show a picture.

    bool isImpossibleClock = false; ///< It only offers the page that says why; that page has its own proof.

    bool hasNoSolution() const { return isImpossibleClock || (board() && !board()->parity().solvable()); }

    // One of these two is null.
    const sliding::Puzzle *board() const { return std::get_if<sliding::Puzzle>(&puzzle); }
    const clocks::Clock *clock() const { return std::get_if<clocks::Clock>(&puzzle); }
};

inline constexpr int mostDrawnNodes = 64;

/// Replays the solution. Throws Error if that does not win, or if a clock has too many numbers for the dial.
void checkDrawable(const Subject &subject);

} // namespace clockslide::ui
