#include "core/sliding/search/best_so_far.h"

#include <cassert>
#include <stdexcept>

namespace clockslide::sliding {

BestSoFar::BestSoFar(Puzzle puzzle, AnswerCallback report) : m_puzzle(std::move(puzzle)), m_report(std::move(report)) {}

Problem BestSoFar::problem(Way way) const
{
    return Problem::from(way == Way::Forward ? m_puzzle : Puzzle{m_puzzle.target, m_puzzle.board});
}

void BestSoFar::offer(Way way, Path moves)
{
    if (way == Way::Backward) {
        moves.insert(moves.begin(), m_puzzle.target.blank());
        moves.pop_back();
        std::ranges::reverse(moves);
    }
    if (!m_puzzle.isSolvedBy(moves))
        throw std::logic_error("a search returned moves that miss the target");
    const std::scoped_lock lock(m_mutex);
    if (m_answer.status == Answer::Status::Solved && moves.size() >= m_answer.moves.size())
        return;
    assert(std::ssize(moves) >= m_answer.lowerBound);
    m_answer.status = Answer::Status::Solved;
    m_answer.moves = std::move(moves);
    report();
}

void BestSoFar::raiseLowerBound(int bound)
{
    const std::scoped_lock lock(m_mutex);
    if (bound <= m_answer.lowerBound)
        return;
    assert(m_answer.status != Answer::Status::Solved || bound <= std::ssize(m_answer.moves));
    assert((bound - m_puzzle.manhattan()) % 2 == 0);
    m_answer.lowerBound = bound;
    m_answer.proofProgress = 0;
    report();
}

void BestSoFar::setProofProgress(double fraction)
{
    constexpr double secondsBetweenReports = 0.2;
    const std::scoped_lock lock(m_mutex);
    m_answer.proofProgress = fraction;
    if (now() > m_reportedAt + secondsBetweenReports)
        report();
}

void BestSoFar::addNodes(std::uint64_t nodes)
{
    const std::scoped_lock lock(m_mutex);
    m_answer.nodes += nodes;
}

Answer BestSoFar::answer() const
{
    const std::scoped_lock lock(m_mutex);
    return m_answer;
}

int BestSoFar::length() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(m_answer.moves.size());
}

int BestSoFar::lowerBound() const
{
    const std::scoped_lock lock(m_mutex);
    return m_answer.lowerBound;
}

void BestSoFar::report()
{
    m_reportedAt = now();
    if (m_report && m_answer.status == Answer::Status::Solved)
        m_report(m_answer);
}

} // namespace clockslide::sliding
