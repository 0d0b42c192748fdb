#include "core/clock/clock.h"

#include <algorithm>

namespace clockslide::clocks {

bool Clock::hasOversizedValue() const
{
    return std::ranges::any_of(values(), [this](int value) { return value > size() / 2; });
}

bool Position::canPick(int node) const
{
    if (node < 0 || node >= m_clock.size() || m_isCleared[node])
        return false;
    return m_picks.empty() || node == m_clock.target(m_picks.back(), Hand::Anticlockwise) ||
           node == m_clock.target(m_picks.back(), Hand::Clockwise);
}

bool Position::play(int node)
{
    if (!canPick(node))
        return false;
    m_picks.push_back(node);
    m_isCleared[node] = true;
    return true;
}

bool Position::isLost() const
{
    return !m_picks.empty() && !isWon() && m_isCleared[m_clock.target(m_picks.back(), Hand::Anticlockwise)] &&
           m_isCleared[m_clock.target(m_picks.back(), Hand::Clockwise)];
}

bool Position::isSolvedBy(std::span<const int> moves) const
{
    Position replay = *this;
    return std::ranges::all_of(moves, [&](int node) { return replay.play(node); }) && replay.isWon();
}

} // namespace clockslide::clocks
