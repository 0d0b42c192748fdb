#include "core/sliding/search/best_so_far.h"

#include "core/sliding/clicks.h"
#include "core/sliding/search/problem/constructive.h"

#include <cassert>
#include <stdexcept>

namespace clockslide::sliding {

BestSoFar::BestSoFar(Puzzle puzzle, AnswerCallback report, Fewest fewest)
    : m_puzzle(std::move(puzzle)), m_report(std::move(report)), m_counts(fewest)
{
    if (fewest == Fewest::Clicks)
        m_answer.lowerBound = m_puzzle.manhattan();
}

Problem BestSoFar::problem(Way way) const
{
    return Problem::from(way == Way::Forward ? m_puzzle : Puzzle{m_puzzle.target, m_puzzle.board});
}

void BestSoFar::offer(Way way, Path moves)
{
    if (way == Way::Backward)
        moves = backwards(m_puzzle.target.blank(), std::move(moves));
    if (!m_puzzle.isSolvedBy(moves))
        throw std::logic_error("a search returned moves that miss the target");
    const auto clicks = static_cast<int>(clicksOf(m_puzzle.size(), m_puzzle.board.blank(), moves).size());
    const auto rank = [this](int clickCount, const Path &path) {
        return std::pair(m_counts == Fewest::Clicks ? clickCount : 0, path.size());
    };
    const std::scoped_lock lock(m_mutex);
    if (m_answer.status == Answer::Status::Solved && rank(clicks, moves) >= rank(m_answer.clicks, m_answer.moves))
        return;
    m_answer.status = Answer::Status::Solved;
    m_answer.moves = std::move(moves);
    m_answer.clicks = clicks;
    if (count() < bound())
        bound() = m_provedBound <= count() ? m_provedBound : 0;
    report();
}

void BestSoFar::raiseLowerBound(int bound)
{
    const std::scoped_lock lock(m_mutex);
    assert(m_answer.status != Answer::Status::Solved || bound <= count());
    assert((bound - m_puzzle.manhattan()) % step() == 0);
    m_provedBound = std::max(m_provedBound, bound);
    if (bound <= this->bound())
        return;
    this->bound() = bound;
    m_answer.proofProgress = 0;
    report();
}

void BestSoFar::assumeLowerBound(int bound)
{
    bound += std::abs(bound - m_puzzle.manhattan()) % step();
    const std::scoped_lock lock(m_mutex);
    if (bound <= count())
        this->bound() = std::max(this->bound(), bound);
}

void BestSoFar::setProofProgress(double fraction, double secondsLeft)
{
    constexpr double secondsBetweenReports = 0.2;
    const std::scoped_lock lock(m_mutex);
    m_answer.proofProgress = fraction;
    m_answer.proofSecondsLeft = secondsLeft;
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
    return count();
}

int BestSoFar::moves() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(m_answer.moves.size());
}

int BestSoFar::lowerBound() const
{
    const std::scoped_lock lock(m_mutex);
    return m_counts == Fewest::Moves ? m_answer.lowerBound : m_answer.clicksLowerBound;
}

void BestSoFar::report()
{
    m_reportedAt = now();
    if (m_report && m_answer.status == Answer::Status::Solved)
        m_report(m_answer);
}

} // namespace clockslide::sliding
