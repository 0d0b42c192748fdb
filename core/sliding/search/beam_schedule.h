#pragma once

#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/best_so_far.h"

namespace clockslide::sliding {

/// Brings the upper bound down with beam searches, from both ends at once. The BestSoFar must outlive it, and
/// must hold a solution before the first pass. A pass that runs out of memory only makes the next ones narrower.
class BeamSchedule {
public:
    using Search = std::function<std::optional<Path>(Pacer &, Team &)>;

    /// Starts with the search that needs no tables, both ways.
    BeamSchedule(BestSoFar &best, int threads, std::size_t memory);

    /// Replaces one way's search. `steps` is what its pacer counts, and must be the same for both ways.
    void use(Way way, Search search, Fewest steps = Fewest::Moves);

    void limitMemory(std::size_t bytes) { m_memory = std::min(m_memory, bytes); }

    /// One pass each way at a fixed width.
    void runAtWidth(std::size_t width, const Budget &budget);

    /// One pass each way, as wide as takes `seconds` in all.
    void runFor(double seconds, const Budget &budget);

    /// Whether the last passes were as wide as memory allows, so that longer ones would only repeat them.
    bool isExhausted() const { return m_isExhausted; }

private:
    void run(Pacer::Allowance allowance, const Budget &budget);

    int ceiling() const;

    BestSoFar &m_best;
    int m_threads;
    std::size_t m_memory;
    std::array<Search, 2> m_searches;
    Fewest m_steps = Fewest::Moves;
    std::array<double, 2> m_nodesPerSecond{2e6, 2e6};
    std::atomic<bool> m_isExhausted{false};
};

} // namespace clockslide::sliding
