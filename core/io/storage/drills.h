#pragma once

#include "core/io/storage/saved_game.h"
#include "core/sliding/coach/habits.h"

namespace clockslide::io {

/// A position that the player got wrong. It comes back after a growing number of games, until it is learned.
struct Drill {
    /// The games before it comes back, by its passes. Speedsliding Atlas spaces its cases so.
    static constexpr std::array gaps{3, 8, 25};

    /// Of a clock. It is the most that the game has.
    static constexpr int mostNumbers = 13;

    /// A board at the start of a costly stretch, or a clock with the picks before the one that lost it.
    AnyGame game;
    std::optional<sliding::Habit> habit = {}; ///< Of a board.
    int passes = 0;                           ///< Since it was last missed.
    int gamesLeft = gaps[0];

    bool isBoard() const { return std::holds_alternative<SlidingGame>(game); }
    bool isDue() const { return gamesLeft == 0; }

    /// Whether the game began from the same board or clock.
    bool isOf(const AnyGame &other) const;
};

/// The drills that are not learned yet, the oldest first.
class Drills {
public:
    /// For each puzzle. Past that, the oldest makes room.
    static constexpr int most = 30;

    const std::vector<Drill> &all() const { return m_all; }

    /// Adds it, or takes it back to the first gap.
    void miss(const Drill &drill);

    /// A pass counts only for a drill that is due.
    void pass(const Drill &drill);

    /// Brings the drills of that puzzle one game nearer, but for one of this very game.
    void count(const AnyGame &game);

    /// The format is in the reference, under "Practice". Reading throws Error.
    QByteArray write() const;
    static Drills read(const QByteArray &bytes);

    struct Stored;

    /// Reads the file, makes the change, and writes it back if it differs. Several windows may do so at once. Throws
    /// Error, and leaves a file from a newer release as it is.
    static Stored update(const QString &path, const std::function<void(Drills &)> &change);

private:
    std::vector<Drill> m_all;
};

struct Drills::Stored {
    Drills drills;
    QString setAside; ///< The name that a damaged file was given, if there was one.
};

} // namespace clockslide::io
