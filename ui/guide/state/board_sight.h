#pragma once

#include "core/picture/board_tracker.h"
#include "ui/inbox/state/excerpt.h"
#include "ui/inbox/state/picture_search.h"

namespace clockslide::ui {

/// A board as it was found in a picture of the screen, with all that it takes to follow it there. Each function that
/// finds one blocks, and may run on any thread.
struct BoardSight {
    Excerpt excerpt;
    std::shared_ptr<const picture::BoardTracker> tracker;
    std::optional<io::AnyGame> otherGame = {}; ///< Set if its tiles or its target are not those of the known game.

    const sliding::Board &position() const { return excerpt.finding.board(); }

    static BoardSight of(Excerpt excerpt);

    /// The same frame, found again by its look. Nothing if the board cannot be made out there.
    std::optional<BoardSight> findAgainIn(const QImage &screen) const;
};

/// The game that is being followed.
struct KnownBoard {
    sliding::Puzzle puzzle;
    std::shared_ptr<const Artwork> artwork; ///< Null for numbers.
    io::Album album;

    /// A board with these tiles, anywhere.
    std::optional<BoardSight> searchIn(const QImage &screen) const;

    /// Any board that is read surely in the place of `last`, whose excerpt the picture has the size of.
    std::optional<BoardSight> readInPlaceOf(const BoardSight &last, const QImage &place) const;
};

} // namespace clockslide::ui
