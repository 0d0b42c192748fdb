#pragma once

#include "core/sliding/coach/method.h"

namespace clockslide::ui {

/// What the coach is telling of the stage in hand. Each time that it is asked, it tells more.
class Coach {
public:
    enum class Level { Off, Goal, Way, Move };

    Level level() const { return m_stage ? m_level : Level::Off; }

    /// The moves are those that are left. The level must not be Off.
    const sliding::Stage &stage() const { return *m_stage; }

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
