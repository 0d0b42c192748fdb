#pragma once

#include "core/sliding/search/heuristic_source.h"

namespace clockslide::sliding {

/// What one solve may spend, and on what.
struct Limits {
    double seconds = 1; ///< May be `unlimited`. Loading and building large tables does not count.
    bool prove =
        false; ///< Spend the time on proving the shortest length, even where that looks hopeless. It may build tables.
    int threads = 0; ///< 0 for all cores.
    Fewest fewest = Fewest::Moves;
    int knownBound = 0; ///< What an earlier solve proved, in what `fewest` counts. A proof goes on from there.
};

/// The best solution found and the best lower bound proved. Nothing learned has a part in a bound.
struct Answer {
    enum class Status { Solved, Unsolvable, Stopped };

    Status status = Status::Stopped;
    Path moves;               ///< Replayed and found to reach the target.
    int lowerBound = 0;       ///< No solution is shorter.
    double proofProgress = 0; ///< How much of the work that would raise the bound is done.
    std::uint64_t nodes = 0;
    double seconds = 0;
    int clicks = 0;              ///< That the moves take.
    int clicksLowerBound = 0;    ///< No solution takes fewer. Only a search for few clicks raises it.
    double proofSecondsLeft = 0; ///< A guess for the whole proof, if no better solution turns up; 0 for no idea.

    bool isShortest() const { return status == Status::Solved && std::ssize(moves) == lowerBound; }
    bool hasFewestClicks() const { return status == Status::Solved && clicks == clicksLowerBound; }
};

/// Gets each better answer, higher bound and step of a proof, from any thread but one call at a time.
using AnswerCallback = std::function<void(const Answer &)>;

/// An anytime search: beams shorten the solution while IDA* raises the lower bound. It goes on until the two meet, the
/// time is up or a stop is asked for. A solvable puzzle gets
/// a solution however short the time, unless the stop came before the call. `heuristics` may be null.
Answer solve(const Puzzle &puzzle, const Limits &limits, HeuristicSource *heuristics = nullptr,
             const std::stop_token &stop = {}, const AnswerCallback &report = {});

} // namespace clockslide::sliding
