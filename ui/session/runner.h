#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace clockslide::ui {

/// Runs one job at a time in the background. Its destructor asks for a stop, and waits.
class Runner : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the window's thread, unless the job has been discarded by then.
    using Post = std::function<void(const std::function<void()> &)>;
    using Job = std::function<void(const std::stop_token &, const Post &)>;

    Runner();
    ~Runner() override;

    /// Discards the job before it.
    void start(const Job &job);

    /// Asks the job to end. What it still posts is delivered.
    void stop() { m_stop.request_stop(); }

    /// Asks the job to end. Nothing more of it is delivered.
    void discard();

    /// Delivers the results at once if the job ends within this time.
    void awaitBriefly(int milliseconds);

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
    QThreadPool m_pool;
};

} // namespace clockslide::ui
