#pragma once

#include <array>
#include <string_view>

namespace clockslide {

/// A way to play. These are stored by number, so add values only at the end, each with its row in `modeRules`.
enum class Mode { Single, Daily, Blindfold, Relay, Marathon, Run };

/// All that sets one mode apart from another. Other code asks these, and does not test for a mode.
struct ModeRules {
    /// How many puzzles, or legs, are played on the one timer.
    enum class Legs {
        One,
        Chosen,    ///< As many of one size as the player asks for.
        Shrinking, ///< Each is a row and a column smaller than the last, until a side is 2.
        Endless,   ///< Until the countdown ends, which wins. The result is how many were solved.
    };

    std::string_view word; ///< It names the mode in a stored kind, and so may never change.
    Legs legs = Legs::One;
    bool isOfADay = false;   ///< Everyone gets the same puzzle, and can have it dealt again.
    bool hidesTiles = false; ///< From the first move on, so the timer runs from the first sight.
    int seconds = 0;         ///< The countdown at the start, unless that is the player's choice.
    int secondsACell = 0;    ///< What each later leg adds to it.

    /// Legs are compared with each other, and so are always fully shuffled.
    constexpr bool hasSeveralLegs() const { return legs != Legs::One; }
    constexpr bool isEndless() const { return legs == Legs::Endless; }

    /// If so, practice after the end is a plain game.
    constexpr bool changesPlay() const { return hasSeveralLegs() || hidesTiles; }
};

inline constexpr std::array modeRules{
    ModeRules{.word = ""},
    ModeRules{.word = "daily", .isOfADay = true},
    ModeRules{.word = "blindfold", .hidesTiles = true},
    ModeRules{.word = "relay", .legs = ModeRules::Legs::Shrinking},
    ModeRules{.word = "marathon", .legs = ModeRules::Legs::Chosen},
    ModeRules{.word = "run", .legs = ModeRules::Legs::Endless, .seconds = 60, .secondsACell = 2},
};

constexpr const ModeRules &rulesOf(Mode mode)
{
    return modeRules[static_cast<std::size_t>(mode)];
}

} // namespace clockslide
