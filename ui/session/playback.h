#pragma once

#include "ui/session/settings.h"

#include <QTimer>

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

    Playback(Settings &settings, int slowestMs, const std::function<void()> &step);

    State state() const { return m_state; }
    int intervalMs() const;

    void play() { enter(State::Playing); }
    void wait() { enter(State::Waiting); }
    void stop() { enter(State::Stopped); }

private:
    void enter(State state);

    Settings &m_settings;
    int m_slowestMs;
    State m_state = State::Stopped;
    QTimer m_beat;
};

} // namespace clockslide::ui
