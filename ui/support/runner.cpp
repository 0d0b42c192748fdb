#include "ui/support/runner.h"

#include "core/io/text.h"

#include <cassert>

namespace clockslide::ui {

void Runner::start(const Job &job)
{
    assert(QThread::currentThread() == thread());
    discard();
    m_isBusy = true;
    const Post post = [this, generation = m_generation](const std::function<void()> &deliver) {
        m_worker.post([this, generation, deliver] {
            if (generation == m_generation)
                deliver();
        });
    };
    m_worker.start([this, job, post, stop = m_stop.get_token()] {
        try {
            job(stop, post);
        } catch (const std::exception &fault) {
            post([this, message = faultMessage(fault)] { emit failed(message); });
        }
        post([this] {
            m_isBusy = false;
            emit finished();
        });
    });
}

void Runner::awaitBriefly(int milliseconds)
{
    if (m_worker.wait(milliseconds))
        QCoreApplication::sendPostedEvents(&m_worker, QEvent::MetaCall);
}

void Runner::discard()
{
    m_stop.request_stop();
    m_stop = {};
    m_worker.dropQueued();
    ++m_generation;
    m_isBusy = false;
}

} // namespace clockslide::ui
