#pragma once

#include "core/io/history/entry.h"

#include <QDate>

namespace clockslide::io {

/// What the games that count, of one kind, come to. Results are as Entry::result() gives them.
struct Summary {
    struct Average {
        std::optional<double> latest;
        std::optional<double> best;
    };

    int wins = 0;
    int unfinished = 0; ///< Lost or abandoned.
    std::optional<double> best;
    std::optional<int> fewestMoves;
    std::array<Average, averagedCounts.size()> averages;
    std::optional<double> movesASecond; ///< Over all the wins.
    std::optional<double> mostMovesASecond;
};

/// The results of the entries that count.
std::vector<double> resultsOf(std::span<const Entry> entries);

/// The entries are the oldest first. `earlier` has the wins and bests of games that are not among them.
Summary summarise(std::span<const Entry> entries, Summary earlier = {});

/// Days in a row on which that day's puzzle was won.
struct Streak {
    int current = 0; ///< Up to today, or up to yesterday while today's is still to be won.
    int longest = 0;
};

Streak streakOf(std::span<const Entry> entries, QDate today);

} // namespace clockslide::io
