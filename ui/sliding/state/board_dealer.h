#pragma once

#include "ui/game/activity.h"

namespace clockslide::ui {

/// All that goes into the deal of a board.
struct BoardOrder {
    sliding::Board target;
    int choice = 0; ///< Of boardChoices.
    int distance = 0;
    std::shared_ptr<const Artwork> photo = {};

    Kind kind() const;
};

/// Deals a session's boards, and keeps the choices for the next.
class BoardDealer {
public:
    /// `game` is the session's own, and must be of a board.
    BoardDealer(Activity &session, const io::AnyGame &game);

    /// The last choices, with the target and the photo of the game in view.
    BoardOrder usual() const;

    void deal(const BoardOrder &order);
    void deal() { deal(usual()); }

private:
    Activity &m_session;
    const io::AnyGame &m_game;
};

} // namespace clockslide::ui
