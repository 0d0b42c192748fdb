#include "ui/game/playback.h"

#include <cmath>

namespace clockslide::ui {

Playback::Playback(Settings &settings, int slowestMs, const std::function<void()> &step)
    : m_settings(settings), m_slowestMs(slowestMs)
{
    connect(&m_beat, &QTimer::timeout, this, step);
    connect(&settings, &Settings::changed, this, [this] {
        if (!hasClock())
            m_beat.setInterval(intervalMs());
    });
}

int Playback::intervalMs() const
{
    constexpr int quickestGlideMs = 80; // By a clock, moves may come at any rate.
    if (hasClock())
        return quickestGlideMs;
    constexpr double perNotch = 0.68; // Each notch can be told from the last, and the fastest slide is two frames.
    return qRound(m_slowestMs * std::pow(perNotch, m_settings.speed()));
}

void Playback::playFrom(int ms)
{
    m_state = State::Playing;
    m_originMs = ms;
    m_clock.start();
    m_beat.setTimerType(Qt::PreciseTimer);
    beatAt(ms);
}

void Playback::enter(State state)
{
    m_state = state;
    m_clock.invalidate();
    if (state == State::Playing)
        m_beat.start(intervalMs());
    else
        m_beat.stop();
}

} // namespace clockslide::ui
