#pragma once

#include "ui/game/activity.h"

namespace clockslide::ui {

/// Deals a session's next board, by the settings and by the choices made here. Those last until the game is replaced.
class BoardDealer : public QObject {
public:
    /// `game` is the session's own, and must be of a board.
    BoardDealer(Activity &session, const io::AnyGame &game);

    /// The one that was chosen, or else the game's.
    sliding::Board target() const;
    void chooseTarget(const sliding::Board &target) { m_target = target; }
    bool keepsPhoto() const { return m_keepsPhoto; }
    void setKeepsPhoto(bool keepsPhoto) { m_keepsPhoto = keepsPhoto; }

    /// With no photo given, it takes the game's if that is to be kept.
    void deal(std::shared_ptr<const Artwork> photo = {});

private:
    Activity &m_session;
    const io::AnyGame &m_game;
    std::optional<sliding::Board> m_target;
    bool m_keepsPhoto = true;
};

} // namespace clockslide::ui
