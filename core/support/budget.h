#pragma once

#include <algorithm>
#include <chrono>
#include <limits>
#include <stop_token>
#include <utility>

namespace clockslide {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Seconds on a clock that never jumps. Only differences mean anything.
inline double now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// How long a piece of work may go on: until a stop is asked for, or a deadline. The default never ends. Any
/// number of threads may read one at once.
class Budget {
public:
    Budget() = default;
    explicit Budget(std::stop_token stop, double seconds = unlimited)
        : m_stop(std::move(stop)), m_deadline(now() + seconds)
    {
    }

    bool spent() const { return stopped() || (m_deadline != unlimited && now() >= m_deadline); }
    bool stopped() const { return m_stop.stop_requested(); }
    double secondsLeft() const { return m_deadline - now(); }

    /// The same budget, ending after `seconds` at the latest.
    Budget atMost(double seconds) const { return Budget(m_stop, std::min(seconds, secondsLeft())); }
    void extend(double seconds) { m_deadline += seconds; }

private:
    std::stop_token m_stop;
    double m_deadline = unlimited;
};

} // namespace clockslide
