#include "ui/game/replay.h"

#include <cassert>

namespace clockslide::ui {

void Replay::begin(std::span<const io::AnyGame> legs)
{
    assert(!legs.empty());
    m_laterLegs.assign(legs.begin() + 1, legs.end());
    m_speedAtStart = m_settings.speed();
}

void Replay::end()
{
    m_speedAtStart.reset();
    m_laterLegs.clear();
}

std::optional<io::AnyGame> Replay::takeNextLeg()
{
    if (m_laterLegs.empty())
        return std::nullopt;
    io::AnyGame next = std::move(m_laterLegs.front());
    m_laterLegs.pop_front();
    return next;
}

bool Replay::hasTimes() const
{
    return game().showing() == Showing::OwnMoves && !game().history().steps.empty() &&
           game().attempt().moveMs.size() == game().history().steps.size();
}

int Replay::msAtCursor() const
{
    const Attempt &attempt = game().attempt();
    return game().moveCount() > 0 ? attempt.moveMs[game().moveCount() - 1] : attempt.challenge.msBefore;
}

std::optional<double> Replay::seconds() const
{
    if (!hasTimes())
        return std::nullopt;
    return static_cast<double>(m_playback.hasClock() ? m_playback.clockMs() : msAtCursor()) / 1000;
}

void Replay::startPlayback()
{
    if (hasTimes() && m_speedAtStart == m_settings.speed())
        m_playback.playFrom(msAtCursor());
    else
        m_playback.play();
}

int Replay::dueMoves() const
{
    assert(m_playback.hasClock());
    const std::vector<int> &times = game().attempt().moveMs;
    return static_cast<int>(std::ranges::upper_bound(times, m_playback.clockMs()) - times.begin());
}

/// It also wakes on each whole second, so that the timer is seen to run while the player was thinking.
void Replay::awaitNextMove()
{
    assert(m_playback.hasClock());
    const std::vector<int> &times = game().attempt().moveMs;
    if (m_speedAtStart != m_settings.speed())
        m_playback.play();
    else if (game().moveCount() < std::ssize(times))
        m_playback.beatAt(std::min<qint64>(times[game().moveCount()], (m_playback.clockMs() / 1000 + 1) * 1000));
}

} // namespace clockslide::ui
