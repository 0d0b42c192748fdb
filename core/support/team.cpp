#include "core/support/team.h"

#include "core/support/waiting.h"

#include <algorithm>
#include <utility>

namespace clockslide {

Team::Team(int size)
{
    m_threads.reserve(std::max(size - 1, 0));
    for (int member = 1; member < size; ++member) {
        try {
            m_threads.emplace_back([this, member] { serve(member); });
        } catch (const std::exception &) {
            break; // Throwing would abandon the members that have started.
        }
    }
}

Team::~Team()
{
    m_job = nullptr;
    ++m_round;
    wakeAll(m_round);
    for (std::thread &thread : m_threads)
        thread.join();
}

void Team::run(const std::function<void(int)> &job)
{
    if (m_threads.empty()) {
        job(0);
        return;
    }
    m_job = &job;
    m_busy = size() - 1;
    ++m_round;
    wakeAll(m_round);
    work(0);
    for (int busy = m_busy; busy != 0; busy = m_busy)
        waitWhile(m_busy, busy);
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void Team::forEach(std::size_t count, const std::function<void(std::size_t)> &job)
{
    std::atomic<std::size_t> next{0};
    run([&](int) {
        for (std::size_t index = next++; index < count; index = next++)
            job(index);
    });
}

void Team::serve(int member)
{
    for (int round = 0;; ++round) {
        waitWhile(m_round, round);
        if (!m_job)
            return;
        work(member);
        if (--m_busy == 0)
            wakeAll(m_busy);
    }
}

void Team::work(int member)
{
    try {
        (*m_job)(member);
    } catch (...) {
        const std::scoped_lock lock(m_failureMutex);
        m_failure = std::current_exception();
    }
}

} // namespace clockslide
