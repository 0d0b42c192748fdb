#include "ui/game/timing.h"

#include <cassert>

namespace clockslide::ui {

void Timing::tick()
{
    if (isTimeUp())
        stop();
    else
        awaitNextSecond();
    emit ticked();
}

void Timing::reset(double seconds, int countdown)
{
    assert(seconds >= 0 && countdown >= 0);
    stop();
    m_before = seconds;
    m_countdown = countdown;
}

double Timing::seconds() const
{
    const double total = m_before + (m_state == State::Running ? static_cast<double>(m_lap.elapsed()) / 1000 : 0);
    return m_countdown > 0 ? std::min<double>(total, m_countdown) : total;
}

void Timing::run()
{
    if (m_state == State::Running || isTimeUp())
        return;
    m_state = State::Running;
    m_lap.start();
    awaitNextSecond();
}

void Timing::stop()
{
    m_before = seconds();
    m_state = State::Stopped;
    m_tick.stop();
}

void Timing::suspend()
{
    if (m_state != State::Running)
        return;
    stop();
    m_state = State::Suspended;
}

void Timing::resume()
{
    if (m_state == State::Suspended)
        run();
}

/// The extra millisecond makes sure that the tick finds the new second begun.
void Timing::awaitNextSecond()
{
    m_tick.start(1001 - static_cast<int>(qRound64(seconds() * 1000) % 1000));
}

} // namespace clockslide::ui
