#pragma once

#include "ui/support/delay.h"

#include <QElapsedTimer>

namespace clockslide::ui {

/// A game's time, and its countdown if it has one. It ticks on each whole second, and only while it runs.
class Timing : public QObject {
    Q_OBJECT

public:
    enum class State {
        Stopped,
        Running,
        Suspended, ///< Out of view, and to run again when it is back.
    };

    /// Stops at `seconds`. A `countdown` of 0 sets no limit.
    void reset(double seconds, int countdown);

    /// Never more than the countdown.
    double seconds() const;
    bool isTimeUp() const { return m_countdown > 0 && seconds() >= m_countdown; }

    /// Does nothing once the time is up.
    void run();
    void stop();
    void suspend();
    void resume();

signals:
    void ticked();

private:
    void tick();
    void awaitNextSecond();

    State m_state = State::Stopped;
    double m_before = 0; ///< The seconds up to the start of the lap.
    int m_countdown = 0;
    QElapsedTimer m_lap;
    Delay m_tick{0, [this] { tick(); }};
};

} // namespace clockslide::ui
