#include "core/sliding/search/beam_schedule.h"

#include "core/sliding/search/beam/line_search.h"
#include "core/support/memory.h"

namespace clockslide::sliding {

BeamSchedule::BeamSchedule(BestSoFar &best, int threads, std::size_t memory)
    : m_best(best), m_threads(threads), m_memory(memory)
{
    for (const Way way : {Way::Forward, Way::Backward}) {
        use(way, [problem = best.problem(way), fewest = best.counts()](Pacer &pacer, Team &team) {
            return searchByLines({}, fewest, problem, pacer, team);
        });
    }
}

void BeamSchedule::use(Way way, Search search, Fewest steps)
{
    m_steps = steps;
    m_searches.at(static_cast<int>(way)) = std::move(search);
    m_isExhausted = false;
}

void BeamSchedule::runAtWidth(std::size_t width, const Budget &budget)
{
    run({.width = width}, budget);
}

void BeamSchedule::runFor(double seconds, const Budget &budget)
{
    run({.seconds = seconds}, budget);
}

int BeamSchedule::ceiling() const
{
    // Fewer clicks may take more moves.
    return m_steps == m_best.counts() ? m_best.length() - m_best.step() : m_best.moves() * 9 / 8 + 8;
}

void BeamSchedule::run(Pacer::Allowance allowance, const Budget &budget)
{
    const int ways = static_cast<int>(m_searches.size());
    Team leaders(std::min(m_threads, ways));
    allowance.seconds = allowance.seconds * leaders.size() / ways;
    // Half of what is free leaves room for buffers that grow ahead of need, and for other programs. A short pass
    // fills little.
    constexpr double shortPass = 0.02;
    allowance.memory =
        (allowance.seconds > shortPass ? std::min(m_memory, freeMemory() / 2) : m_memory) / leaders.size();
    std::atomic<bool> ranOutOfMemory{false};
    leaders.forEach(ways, [&](std::size_t way) {
        Pacer::Allowance own = allowance;
        own.nodesPerSecond = m_nodesPerSecond[way];
        own.ceiling = ceiling();
        if (own.ceiling < m_best.lowerBound())
            return;
        Pacer pacer(own, budget);
        try {
            Team team((m_threads + (way == 0 ? leaders.size() - 1 : 0)) / leaders.size());
            if (std::optional<Path> moves = m_searches[way](pacer, team))
                m_best.offer(static_cast<Way>(way), std::move(*moves));
        } catch (const std::bad_alloc &) {
            ranOutOfMemory = true;
        }
        m_best.addNodes(pacer.nodes());
        m_nodesPerSecond[way] = pacer.nodesPerSecond();
        m_isExhausted = pacer.wasCapped();
    });
    if (ranOutOfMemory) {
        m_memory /= 4;
        m_isExhausted = false;
    }
}

} // namespace clockslide::sliding
