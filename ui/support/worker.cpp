#include "ui/support/worker.h"

#include <utility>

namespace clockslide::ui {

namespace {

/// A task on its way to another thread. Qt orders the hand-over with locks that ThreadSanitizer cannot see, so the
/// atomics in this file state the same order again.
class Handover {
public:
    explicit Handover(Worker::Task task) : m_task(std::move(task)) { m_isReady = true; }
    Handover(const Handover &other) : Handover(other.m_task) {}
    Handover &operator=(const Handover &) = delete;

    void operator()()
    {
        if (m_isReady)
            std::exchange(m_task, {})();
    }

private:
    Worker::Task m_task;
    std::atomic_bool m_isReady;
};

} // namespace

Worker::Worker(int threads)
{
    m_pool.setMaxThreadCount(threads);
}

void Worker::start(const Task &task)
{
    m_pool.start(Handover([this, task = task]() mutable {
        static_cast<void>(m_finished.load());
        std::exchange(task, {})();
        ++m_finished;
    }));
}

void Worker::post(const Task &task)
{
    QMetaObject::invokeMethod(this, Handover(task), Qt::QueuedConnection);
}

bool Worker::wait(int milliseconds)
{
    const bool isIdle = m_pool.waitForDone(milliseconds);
    static_cast<void>(m_finished.load());
    return isIdle;
}

} // namespace clockslide::ui
