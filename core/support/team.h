#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace clockslide {

/// Threads that stay alive between jobs, since a beam hands out thousands of short jobs a second. Only one
/// thread at a time may give it work, and a job must not give work to its own team.
class Team {
public:
    /// The calling thread is member 0. The team is smaller than asked if the system has no threads or memory for more.
    explicit Team(int size);
    ~Team();
    Team(const Team &) = delete;
    Team &operator=(const Team &) = delete;

    int size() const { return static_cast<int>(m_threads.size()) + 1; }

    /// Calls job(member) once for each member and waits for all. Rethrows a member's exception.
    void run(const std::function<void(int member)> &job);

    /// Calls job(i) for each i below count, handing the next one to whichever member is free.
    void forEach(std::size_t count, const std::function<void(std::size_t index)> &job);

private:
    void serve(int member);
    void work(int member);

    const std::function<void(int)> *m_job = nullptr;
    std::atomic<int> m_round{0};
    std::atomic<int> m_busy{0};
    std::mutex m_failureMutex;
    std::exception_ptr m_failure;
    std::vector<std::thread> m_threads;
};

} // namespace clockslide
