#pragma once

#include "core/sliding/search/solver.h"

namespace clockslide::sliding {

/// A search can start from either end. A board that misleads one way is often plain the other way.
enum class Way { Forward, Backward };

/// The best solution and the best lower bound so far, shared by all threads of one solve.
/// All solutions of a puzzle share one parity, and so does every bound. So both change in steps of two.
class BestSoFar {
public:
    BestSoFar(Puzzle puzzle, AnswerCallback report);

    Problem problem(Way way) const;

    /// Keeps the moves if they are the shortest yet. Throws std::logic_error if they do not solve the puzzle.
    void offer(Way way, Path moves);
    void raiseLowerBound(int bound);
    void setProofProgress(double fraction);
    void addNodes(std::uint64_t nodes);

    Answer answer() const;
    int length() const;
    int lowerBound() const;
    bool isProved() const { return length() == lowerBound(); }

private:
    void report();

    Puzzle m_puzzle;
    AnswerCallback m_report;
    mutable std::mutex m_mutex;
    Answer m_answer;
    double m_reportedAt = 0;
};

using Standing = BestSoFar; ///< Its name in release 1.0.

} // namespace clockslide::sliding
