#pragma once

// All that there is to know of a mode. To add one, give it a value, a row of rules, and a row among the choices of its
// puzzle. Other code asks the rules, and never tests for a mode.

#include <array>
#include <cassert>
#include <string_view>

namespace clockslide {

/// Marks a text for the translators, as QT_TRANSLATE_NOOP does where there is Qt.
constexpr const char *toTranslate(const char * /*context*/, const char *text)
{
    return text;
}

/// A way to play. These are stored by number, so add values only at the end.
enum class Mode { Single, Daily, Blindfold, Relay, Marathon, Run };

/// What sets one mode apart from another.
struct ModeRules {
    /// How many puzzles, or legs, are played on the one timer.
    enum class Legs {
        One,
        Chosen,    ///< As many of one size as the player asks for.
        Shrinking, ///< Each is a row and a column smaller than the last, until a side is 2.
        Endless,   ///< Until the countdown ends, which wins. The result is how many were solved.
    };

    std::string_view word;      ///< It names the mode in a stored kind, and so may never change.
    const char *boardName = ""; ///< These two name it in the history. Where the legs are chosen, %1 is their number.
    const char *clockName = "";
    Legs legs = Legs::One;
    bool isOfADay = false;   ///< Everyone gets the same puzzle, and can have it dealt again.
    bool hidesTiles = false; ///< From the first move on, so the timer runs from the first sight.
    int seconds = 0;         ///< The countdown at the start, unless that is the player's choice.
    int secondsACell = 0;    ///< What each later leg adds to it.

    constexpr bool isPlain() const { return word.empty(); }

    /// Legs are compared with each other, and so are always fully shuffled.
    constexpr bool hasSeveralLegs() const { return legs != Legs::One; }
    constexpr bool isEndless() const { return legs == Legs::Endless; }

    /// If so, practice after the end is a plain game.
    constexpr bool changesPlay() const { return hasSeveralLegs() || hidesTiles; }
};

/// One row for each Mode, in its order. tests/core/mode_test.cpp checks what must hold for every row.
inline constexpr std::array modeRules{
    ModeRules{.word = ""},
    ModeRules{.word = "daily",
              .boardName = toTranslate("Text", "Daily board"),
              .clockName = toTranslate("Text", "Daily clock"),
              .isOfADay = true},
    ModeRules{.word = "blindfold", .boardName = toTranslate("Text", "blindfold"), .hidesTiles = true},
    ModeRules{.word = "relay", .boardName = toTranslate("Text", "relay"), .legs = ModeRules::Legs::Shrinking},
    ModeRules{.word = "marathon", .boardName = toTranslate("Text", "marathon of %1"), .legs = ModeRules::Legs::Chosen},
    ModeRules{.word = "run",
              .clockName = toTranslate("Text", "Run of clocks"),
              .legs = ModeRules::Legs::Endless,
              .seconds = 60,
              .secondsACell = 2},
};

constexpr const ModeRules &rulesOf(Mode mode)
{
    assert(static_cast<std::size_t>(mode) < modeRules.size());
    return modeRules[static_cast<std::size_t>(mode)];
}

/// A mode as New game offers it. The settings store a choice by its place in its list, so add rows only at the end.
struct ModeChoice {
    const char *label = ""; ///< With the next, it makes the mode's card. Further rows of one mode need neither.
    const char *blurb = "";
    Mode mode = Mode::Single;
    int legs = 0; ///< If they are chosen.
};

inline constexpr std::array boardChoices{
    ModeChoice{toTranslate("Text", "Classic"), toTranslate("Text", "Slide the tiles into order"), Mode::Single},
    ModeChoice{toTranslate("Text", "Relay"), toTranslate("Text", "Ever smaller boards, on one timer"), Mode::Relay},
    ModeChoice{toTranslate("Text", "Marathon"), toTranslate("Text", "Many boards, on one timer"), Mode::Marathon, 5},
    ModeChoice{.mode = Mode::Marathon, .legs = 10},
    ModeChoice{.mode = Mode::Marathon, .legs = 42},
    ModeChoice{toTranslate("Text", "Blindfold"), toTranslate("Text", "Memorise it, then solve it unseen"),
               Mode::Blindfold},
};

inline constexpr std::array clockChoices{
    ModeChoice{toTranslate("Text", "Classic"), toTranslate("Text", "Clear every number"), Mode::Single},
    ModeChoice{toTranslate("Text", "Run of clocks"), toTranslate("Text", "Clear as many as you can in time"),
               Mode::Run},
};

} // namespace clockslide
