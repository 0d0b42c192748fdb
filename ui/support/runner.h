#pragma once

#include "ui/support/worker.h"

#include <stop_token>

namespace clockslide::ui {

/// Runs one job at a time in the background. Its destructor asks for a stop, and waits.
class Runner : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the window's thread, unless the job has been discarded by then.
    using Post = std::function<void(const std::function<void()> &)>;
    using Job = std::function<void(const std::stop_token &, const Post &)>;

    ~Runner() override { discard(); }

    /// Discards the job before it.
    void start(const Job &job);

    /// Asks the job to end. What it still posts is delivered.
    void stop() { m_stop.request_stop(); }

    /// Asks the job to end. Nothing more of it is delivered.
    void discard();

    /// Delivers the results at once if the job ends within this time.
    void awaitBriefly(int milliseconds);

    /// Like a job's Post, but for any thread, and never discarded.
    void post(const Worker::Task &task) { m_worker.post(task); }

    bool isBusy() const { return m_isBusy; }
    bool wasStopped() const { return m_stop.stop_requested(); }

signals:
    /// Not for a discarded job.
    void finished();

    /// The job threw. finished() follows.
    void failed(const QString &message);

private:
    std::stop_source m_stop;
    quint64 m_generation = 0;
    bool m_isBusy = false;
    Worker m_worker{3}; ///< A new job need not wait while discarded ones wind down.
};

} // namespace clockslide::ui
