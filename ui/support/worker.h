#pragma once

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <mutex>

namespace clockslide::ui {

/// Background threads, and the way back to the window's. A task sees all that was done before it was handed over.
/// Any thread may start or post one. With one thread, tasks run in the order given. The destructor waits for them.
class Worker : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;

    explicit Worker(int threads = 1) { m_pool.setMaxThreadCount(threads); }
    ~Worker() override { wait(); }

    void start(const Task &task);

    /// Runs the task on the window's thread, unless the worker is gone by then.
    void post(const Task &task);

    /// Forgets the tasks that have not begun.
    void dropQueued();

    /// False if a task is still running after that time.
    bool wait(int milliseconds = -1);

private:
    Q_INVOKABLE void runPosted() { runNext(m_posted); }
    void push(std::deque<Task> &queue, const Task &task);
    void runNext(std::deque<Task> &queue);

    // Qt's own locks are hidden from ThreadSanitizer, so the tasks wait here, and Qt only says when to run one.
    std::mutex m_mutex;
    std::deque<Task> m_queued;
    std::deque<Task> m_posted;
    QThreadPool m_pool;
};

} // namespace clockslide::ui
