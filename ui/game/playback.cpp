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

int Playback::stepMs(int slowestMs, const Settings &settings)
{
    constexpr double perNotch = 0.68; // Each notch can be told from the last, and the fastest slide is two frames.
    return qRound(slowestMs * std::pow(perNotch, settings.speed()));
}

int Playback::intervalMs() const
{
    constexpr int quickestGlideMs = 80; // By a clock, moves may come at any rate.
    return hasClock() ? quickestGlideMs : stepMs(m_slowestMs, m_settings);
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
