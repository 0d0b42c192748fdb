#pragma once

#include "core/game/kind.h"

#include <cstdint>
#include <string>
#include <vector>

namespace clockslide {

/// The mode that a game is played in, and how far it has got. Some modes have several legs, each a puzzle of its own,
/// on one timer.
struct Challenge {
    Mode mode = Mode::Single;
    int day = 0;         ///< Of a daily puzzle, as the number YYYYMMDD.
    int legs = 1;        ///< A run does not go by it.
    int seed = 0;        ///< The later legs are dealt from it, so a retry meets them again.
    int leg = 0;         ///< How many are done.
    int msBefore = 0;    ///< The time that those took.
    int movesBefore = 0; ///< The moves that those took.

    bool operator==(const Challenge &) const = default;

    const ModeRules &rules() const { return rulesOf(mode); }
    bool hasNextLeg() const { return rules().isEndless() || leg + 1 < legs; }
};

/// One try of the player's at a game, as the history keeps it.
struct Attempt {
    /// These are stored by number too. A run that lasts until its time is up is won.
    enum class Outcome { Unfinished, Won, Lost };

    Challenge challenge;
    std::optional<Kind> kind; ///< Like Tally::category, but it outlasts help and practice. None unless it was dealt.
    std::string key;          ///< It names the try in the history. Empty until the timer has started.
    std::int64_t began = 0;   ///< In milliseconds since 1970.
    Outcome outcome = Outcome::Unfinished;
    std::vector<int> moveMs; ///< The timer's reading at each step of the history, as far as the player has made them.
    std::int64_t ended = 0;  ///< Like `began`. It is 0 while the try is open, and in games of older releases.

    bool operator==(const Attempt &) const = default;

    bool isOpen() const { return outcome == Outcome::Unfinished; }
};

} // namespace clockslide
