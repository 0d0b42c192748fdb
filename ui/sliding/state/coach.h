#pragma once

#include "core/sliding/coach/method.h"

namespace clockslide::ui {

/// What the coach is telling of the stage in hand. Each time that it is asked, it tells more.
class Coach {
public:
    enum class Level {
        Off,
        Goal, ///< The tiles and their homes.
        Way,  ///< The track of the tile that moves next.
        Walk, ///< The blank's, up to that tile's next step.
        Move,
    };

    Level level() const { return m_stage ? m_level : Level::Off; }

    /// The moves are those that are left. The level must not be Off.
    const sliding::Stage &stage() const { return *m_stage; }

    /// The cells of the blank's walk, from where it stands. It has none if it is in place, or only goes round a square.
    /// The level must not be Off.
    sliding::Path walk() const;

    /// The level that tells more. It must not be Move.
    Level nextLevel() const;

    void tell(const sliding::Puzzle &position, Level level);

    /// Goes on with the same way if the player has made its moves, and finds another if not. A new stage is told from
    /// its goal again.
    void follow(const sliding::Puzzle &position);

private:
    Level m_level = Level::Off;
    std::optional<sliding::Puzzle> m_position;
    std::optional<sliding::Stage> m_stage;
};

} // namespace clockslide::ui
