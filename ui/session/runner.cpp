#include "ui/session/runner.h"

#include "core/io/text.h"

namespace clockslide::ui {

Runner::Runner()
{
    m_pool.setMaxThreadCount(3); // A new job need not wait while discarded ones wind down.
}

Runner::~Runner()
{
    discard();
    m_pool.waitForDone();
}

void Runner::start(const Job &job)
{
    discard();
    m_isBusy = true;
    const Post post = [this, generation = m_generation](const std::function<void()> &deliver) {
        const auto deliverIfCurrent = [this, generation, deliver] {
            if (generation == m_generation)
                deliver();
        };
        QMetaObject::invokeMethod(this, deliverIfCurrent, Qt::QueuedConnection);
    };
    m_pool.start([this, job, post, stop = m_stop.get_token()] {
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
    if (m_pool.waitForDone(milliseconds))
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Runner::discard()
{
    m_stop.request_stop();
    m_stop = {};
    m_pool.clear();
    ++m_generation;
    m_isBusy = false;
}

} // namespace clockslide::ui
