#pragma once

#include "core/game/attempt.h"
#include "core/io/history/averages.h"
#include "core/io/history/kinds.h"

namespace clockslide::io {

/// One game of the history, without its moves. One from the records of release 1.0 has only a kind and a time.
struct Entry {
    qint64 id = 0;
    Kind kind;
    std::optional<qint64> began; ///< In milliseconds since 1970.
    Attempt::Outcome outcome = Attempt::Outcome::Unfinished;
    bool counts = false; ///< It was a first try at a dealt puzzle, unaided, and so is in the bests and averages.
    bool isAssisted = false;
    double seconds = 0;
    std::optional<int> moves;
    int legs = 0;          ///< How many puzzles it solved.
    int day = 0;           ///< Of a daily puzzle, as YYYYMMDD.
    bool isOnTime = false; ///< The try at that puzzle ended on its own day.
    QString note;

    bool isWon() const { return outcome == Attempt::Outcome::Won; }

    /// Lower is better, so a run's is minus the clocks that it cleared. Any other game's is its time.
    double result() const { return !isWon() ? didNotFinish : kind.rules().isEndless() ? -legs : seconds; }

    std::optional<double> movesASecond() const
    {
        return moves && seconds > 0 ? std::optional(*moves / seconds) : std::nullopt;
    }
};

} // namespace clockslide::io
