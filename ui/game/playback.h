#pragma once

#include "ui/support/settings.h"

#include <QTimer>

#include <QElapsedTimer>
#include <functional>

namespace clockslide::ui {

/// Beats out the steps of a solution at the user's speed. Its owner makes the steps, and stops it at the end.
class Playback : public QObject {
public:
    enum class State {
        Stopped,
        Waiting, ///< Asked for, while there is nothing to play yet.
        Playing,
    };

    /// How long a step takes at the slowest speed. A step of a clock has to be read, and a slide only seen.
    static constexpr int clockStepMs = 3600;
    static constexpr int slideStepMs = 1400;

    /// At the user's speed.
    static int stepMs(int slowestMs, const Settings &settings);

    Playback(Settings &settings, int slowestMs, const std::function<void()> &step);

    State state() const { return m_state; }
    int intervalMs() const;

    void play() { enter(State::Playing); }

    /// Plays by a clock that starts at `ms`. The owner then asks for each beat with beatAt().
    void playFrom(int ms);
    bool hasClock() const { return m_clock.isValid(); }
    qint64 clockMs() const { return m_originMs + m_clock.elapsed(); }
    void beatAt(qint64 ms) { m_beat.start(static_cast<int>(std::max<qint64>(0, ms - clockMs()))); }

    void wait() { enter(State::Waiting); }
    void stop() { enter(State::Stopped); }

private:
    void enter(State state);

    Settings &m_settings;
    int m_slowestMs;
    State m_state = State::Stopped;
    QTimer m_beat;
    QElapsedTimer m_clock;
    int m_originMs = 0;
};

} // namespace clockslide::ui
