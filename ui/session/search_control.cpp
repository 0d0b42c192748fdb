#include "ui/session/search_control.h"

namespace clockslide::ui {

SearchControl::SearchControl(const Duties &duties)
{
    constexpr int catchUpMs = 40; // Longer than a held key's repeat, and too short to be seen as a delay.
    m_catchUp.setSingleShot(true);
    m_catchUp.setInterval(catchUpMs);
    connect(&m_catchUp, &QTimer::timeout, this, duties.catchUp);
    connect(&m_runner, &Runner::finished, this, [this, finish = duties.finish] { finish(m_runner.wasStopped()); });
    connect(&m_runner, &Runner::failed, this, duties.reportFailure);
}

void SearchControl::start(Effort effort, const Runner::Job &job)
{
    m_effort = effort;
    cancelCatchUp();
    m_runner.start(job);
}

void SearchControl::catchUpSoon()
{
    if (!m_catchUp.isActive())
        m_catchUp.start();
}

void SearchControl::stop()
{
    cancelCatchUp();
    m_runner.stop();
}

void SearchControl::discard()
{
    m_runner.discard();
    m_queuedHints = 0;
}

} // namespace clockslide::ui
