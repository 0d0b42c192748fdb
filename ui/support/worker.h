#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace clockslide::ui {

/// Background threads, and the way back to the window's. A task sees all that was done before it was handed over.
/// Any thread may start or post one. With one thread, tasks run in the order given. The destructor waits for them.
class Worker : public QObject {
public:
    using Task = std::function<void()>;

    explicit Worker(int threads = 1);
    ~Worker() override { wait(); }

    void start(const Task &task);

    /// Runs the task on the window's thread, unless the worker is gone by then.
    void post(const Task &task);

    /// Forgets the tasks that have not begun.
    void dropQueued() { m_pool.clear(); }

    /// False if a task is still running after that time.
    bool wait(int milliseconds = -1);

private:
    std::atomic<int> m_finished{0};
    QThreadPool m_pool;
};

} // namespace clockslide::ui
