#include "ui/support/worker.h"

namespace clockslide::ui {

void Worker::push(std::deque<Task> &queue, const Task &task)
{
    const std::scoped_lock lock(m_mutex);
    queue.push_back(task);
}

void Worker::runNext(std::deque<Task> &queue)
{
    std::unique_lock lock(m_mutex);
    if (queue.empty())
        return;
    const Task task = std::move(queue.front());
    queue.pop_front();
    lock.unlock();
    task();
}

void Worker::start(const Task &task)
{
    push(m_queued, task);
    m_pool.start([this] {
        runNext(m_queued);
        const std::scoped_lock endOfTask(m_mutex);
    });
}

void Worker::post(const Task &task)
{
    push(m_posted, task);
    QMetaObject::invokeMethod(this, "runPosted", Qt::QueuedConnection); // By name, so only Qt touches the event.
}

void Worker::dropQueued()
{
    const std::scoped_lock lock(m_mutex);
    m_queued.clear();
}

bool Worker::wait(int milliseconds)
{
    const bool isIdle = m_pool.waitForDone(milliseconds);
    const std::scoped_lock afterTasks(m_mutex);
    return isIdle;
}

} // namespace clockslide::ui
