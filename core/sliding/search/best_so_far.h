#pragma once

#include "core/sliding/search/solver.h"

namespace clockslide::sliding {

/// A search can start from either end. A board that misleads one way is often plain the other way.
enum class Way { Forward, Backward };

/// The best solution and the best lower bound so far, shared by all threads of one solve.
/// Lengths and bounds count moves or clicks, whichever are to be few.
class BestSoFar {
public:
    BestSoFar(Puzzle puzzle, AnswerCallback report, Fewest fewest = Fewest::Moves);

    Fewest counts() const { return m_counts; }

    /// The moves of all solutions share one parity, and so does every bound on them. So both change in steps of two.
    int step() const { return m_counts == Fewest::Moves ? 2 : 1; }

    Problem problem(Way way) const;

    /// Keeps the moves if they are the shortest yet. Throws std::logic_error if they do not solve the puzzle.
    void offer(Way way, Path moves);
    void raiseLowerBound(int bound);

    /// Takes a bound from elsewhere on trust, until a solution refutes it.
    void assumeLowerBound(int bound);
    void setProofProgress(double fraction, double secondsLeft = 0);
    void addNodes(std::uint64_t nodes);

    Answer answer() const;
    int length() const;
    int moves() const;
    int lowerBound() const;
    bool isProved() const { return length() == lowerBound(); }

private:
    int &bound() { return m_counts == Fewest::Moves ? m_answer.lowerBound : m_answer.clicksLowerBound; }
    int count() const { return m_counts == Fewest::Moves ? static_cast<int>(m_answer.moves.size()) : m_answer.clicks; }
    void report();

    Puzzle m_puzzle;
    AnswerCallback m_report;
    Fewest m_counts;
    int m_provedBound = 0;
    mutable std::mutex m_mutex;
    Answer m_answer;
    double m_reportedAt = 0;
};

} // namespace clockslide::sliding
