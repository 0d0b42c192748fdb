#pragma once

#include "core/io/storage/saved_game.h"
#include "ui/game/playback.h"

#include <deque>

namespace clockslide::ui {

/// Paces a stored game's playback as the player made the moves, until the Speed slider is moved, and holds the legs
/// that are still to come. Its owner makes the moves.
class Replay {
public:
    Replay(const io::AnyGame &game, const Settings &settings, Playback &playback)
        : m_game(game), m_settings(settings), m_playback(playback)
    {
    }

    /// The first leg must be the game in view.
    void begin(std::span<const io::AnyGame> legs);
    void end();
    std::optional<io::AnyGame> takeNextLeg();

    /// What the timer read at this point; nothing unless moves with their times are in view.
    std::optional<double> seconds() const;

    /// Starts the playback: by the stored times in a replay, and otherwise at the speed in the settings.
    void startPlayback();

    // These two need a playback that has a clock.
    int dueMoves() const;
    void awaitNextMove();

private:
    const Game &game() const { return io::asGame(m_game); }
    bool hasTimes() const;
    int msAtCursor() const;

    const io::AnyGame &m_game;
    const Settings &m_settings;
    Playback &m_playback;
    std::optional<int> m_speedAtStart;
    std::deque<io::AnyGame> m_laterLegs;
};

} // namespace clockslide::ui
