#pragma once

#include "core/clock/dealing.h"
#include "core/io/history/kinds.h"

#include <QDate>

namespace clockslide::ui {

// New games of each mode, which count for the records of their kind.

io::AnyGame dealtClock(const clocks::Clock &clock, clocks::Difficulty difficulty, int countdown = 0);
io::AnyGame dealtRun(Mode mode);
io::AnyGame dealtDaily(bool isBoard, QDate date);

Kind boardKind(sliding::Size size, int distance, const ModeChoice &choice, bool isPhoto);

/// `distance` is 0 for a full shuffle, which games of several legs always have.
io::AnyGame dealtBoard(const sliding::Board &target, int distance, const ModeChoice &choice = {},
                       const std::shared_ptr<const Artwork> &photo = {});

/// The game's own target or, in a relay, that of its first leg.
sliding::Board firstTarget(const io::SlidingGame &game);

/// The leg after one that has been won, with the same attempt and timer.
io::AnyGame legAfter(const io::AnyGame &won);

/// The same game from the start of its first leg, with no time spent and no attempt begun.
io::AnyGame anotherTry(const io::AnyGame &game);

/// Another try at a game from the history, which sets no record. A later leg is tried alone.
io::AnyGame retryOfStored(const io::AnyGame &leg);

} // namespace clockslide::ui
