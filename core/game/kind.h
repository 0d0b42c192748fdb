#pragma once

#include "core/game/mode.h"

#include <compare>
#include <optional>
#include <string>

namespace clockslide {

// The distances of the two shuffles that have names. Records go by the distance, so these should stay.
inline constexpr int gentleShuffle = 10;
inline constexpr int mediumShuffle = 30;

/// Names the games whose results can be compared. It is text only in storage, such as "4x4 within 20" or "clock 8
/// easy", and that text is the same in every language and release.
struct Kind {
    bool isClock = false;
    int width = 0; ///< Or a clock's nodes, which are 0 where they vary.
    int height = 0;
    Mode mode = Mode::Single;
    int distance = 0;              ///< Of a board's shuffle; 0 for a full one.
    int legs = 0;                  ///< If the player chooses them.
    std::optional<int> level = {}; ///< Of a dealt clock, from 0 for easy to 2.
    bool isPhoto = false;
    std::string unknown = {}; ///< Stored text that is none of these. Such a kind is its own, and has no other field.

    auto operator<=>(const Kind &) const = default;

    const ModeRules &rules() const { return rulesOf(mode); }

    /// Any text is some kind, and text() gives it back.
    static Kind fromText(std::string_view text);
    std::string text() const;
};

} // namespace clockslide
