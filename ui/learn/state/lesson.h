#pragma once

#include "core/clock/technique.h"
#include "core/io/storage/saved_game.h"
#include "core/support/random.h"

namespace clockslide::ui {

/// One thing to do on the board or the dial.
struct Task {
    enum class Goal {
        Win,
        WinUnaided,
        PlaceTiles,
        TryInVain, ///< Go once round a board that has no solution.
        Judge,     ///< Say whether the board has a solution.
    };

    QString text;

    /// A drill draws on the random numbers, and so is fresh each time.
    std::function<io::AnyPuzzle(Random &)> deal;
    Goal goal = Goal::Win;
    std::vector<int> tiles = {};                            ///< Those to place.
    bool isGuided = false;                                  ///< The coach shows the way unasked.
    clocks::Technique hardest = clocks::Technique::DeadEnd; ///< Of those that a clock's hints use.
};

/// It has at least one task, and is done with the last.
struct Lesson {
    QString id; ///< It is stored once the lesson is done.
    QString title;
    std::vector<Task> tasks;
};

// In the order to take them, and in the language of the moment. The clock's last is the ladder.
std::vector<Lesson> slidingLessons();
std::vector<Lesson> clockLessons();

inline constexpr QLatin1StringView ladderId{"ladder"};

} // namespace clockslide::ui
