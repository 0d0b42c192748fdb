#include "core/clock/dead_ends.h"

#include <bit>
#include <cstdint>

namespace clockslide::clocks {
namespace {

/// The facts under one supposition. The cause of an edge that it closes is a place in m_reasons.
class ForcedRun : Facts {
public:
    ForcedRun(const Facts &known, int longestRun) : Facts(known), m_longestRun(longestRun)
    {
        for (int node = 0; node < m_outside; ++node) {
            if (takenAt({node, In}) < 0)
                closeLoopThrough(node);
            m_narrowed.insert(m_narrowed.end(), {{node, In}, {node, Out}});
        }
        forgetSettledSlots();
    }

    std::vector<Step> deadEnds() const
    {
        std::vector<Step> steps;
        ForcedRun trial = *this; // It is assigned afresh for each, which allocates nothing.
        for (int edge = 0; edge < std::ssize(m_edges); ++edge) {
            const auto [from, to] = m_edges[edge].ends;
            if (!isUndecided(edge) || to == m_outside)
                continue;
            if (std::optional<Step> step = (trial = *this).suppose(edge))
                steps.push_back(std::move(*step));
            if (std::optional<Step> step = from == m_outside ? (trial = *this).supposeNoStartBut(to) : std::nullopt)
                steps.push_back(std::move(*step));
        }
        return steps;
    }

private:
    /// A bit for each place in m_forced. A run has fewer links than the clock has nodes.
    using Links = std::uint64_t;

    struct Reason {
        Links links;
        bool isLoop;
    };

    std::optional<Step> suppose(int edge)
    {
        make(edge, 0);
        std::optional<Step> step = follow();
        if (step)
            step->link = linkOf(edge);
        return step;
    }

    /// The run relies only on some nodes not being the start, so it rules out every start but those at once.
    std::optional<Step> supposeNoStartBut(int spared)
    {
        const int cause = note({0, false});
        for (const int edge : edgesAt({m_outside, Out})) {
            if (m_edges[edge].ends[In] != spared)
                close(edge, cause);
        }
        std::optional<Step> step = follow();
        if (!step)
            return std::nullopt;
        for (const Slot slot : m_slotsUsed) {
            if (slot.side == In && m_edges[find({Link::outside, slot.node})].cause == cause)
                step->starts.push_back(slot.node);
        }
        std::ranges::sort(step->starts);
        return step;
    }

    int note(Reason reason)
    {
        m_reasons.push_back(reason);
        return static_cast<int>(m_reasons.size()) - 1;
    }

    Links linksBehind(int edge) const
    {
        return m_edges[edge].cause == given ? 0 : m_reasons[m_edges[edge].cause].links;
    }

    Links linksBehind(Slot slot) const
    {
        Links links = 0;
        for (const int edge : edgesAt(slot))
            links |= linksBehind(edge);
        return links;
    }

    bool wouldCloseLoop(int edge) const
    {
        return m_edges[edge].cause != given && m_reasons[m_edges[edge].cause].isLoop;
    }

    void make(int edge, Links links)
    {
        take(edge, note({links, false}));
        closeLoopThrough(m_edges[edge].ends[Out]);
    }

    /// Joining the start to the end too soon is left alone, as it would not look like a loop on the dial.
    void closeLoopThrough(int node)
    {
        const Chain chain = chainThrough(node);
        const int closer = earlyCloserOf(chain);
        if (closer < 0)
            return;
        Links links = 0;
        bool isLoop = chain.head != m_outside;
        for (int at = chain.head; at != chain.tail;) {
            const int edge = takenAt({at, Out});
            links |= linksBehind(edge);
            at = m_edges[edge].ends[In];
            isLoop = isLoop && at != m_outside;
        }
        if (isLoop || chain.head == m_outside)
            close(closer, note({links, isLoop}));
    }

    /// A forced start or end is no move to trace, so a run does without.
    void forgetSettledSlots()
    {
        std::erase_if(m_narrowed,
                      [this](Slot slot) { return slot.node == m_outside || takenAt(slot) >= 0 || openAt(slot) > 1; });
    }

    /// Takes what rests on the fewest links first, so that the dead end that it meets is a near one.
    std::optional<Step> follow()
    {
        for (;;) {
            forgetSettledSlots();
            std::optional<Slot> best;
            int least = 2 * m_longestRun + 1;
            for (const Slot slot : m_narrowed) {
                const int way = firstOpenAt(slot);
                const int cost = 2 * std::popcount(linksBehind(slot)) + (way < 0 ? 0 : 2 + 1);
                if (cost <= least &&
                    (way < 0 || (isBetweenNodes(way) && earlyCloserOf(chainThrough(slot.node)) != way))) {
                    least = cost;
                    best = slot;
                }
            }
            if (!best)
                return std::nullopt;
            if (openAt(*best) == 0)
                return stepEndingAt(*best);
            m_forced.push_back(*best);
            make(firstOpenAt(*best), linksBehind(*best) | Links{1} << (m_forced.size() - 1));
        }
    }

    /// Depth first, so that a link comes straight after the one that forces it.
    void listSlotsUsed(Slot slot, Links &listed)
    {
        while (const Links left = linksBehind(slot) & ~listed) {
            const int latest = static_cast<int>(std::bit_width(left)) - 1;
            listed |= Links{1} << latest;
            listSlotsUsed(m_forced[latest], listed);
        }
        m_slotsUsed.push_back(slot);
    }

    std::optional<Step> stepEndingAt(Slot last)
    {
        Step step{.technique = Technique::DeadEnd,
                  .nodes = {last.node},
                  .ending = last.side == In ? Step::Ending::CutOff : Step::Ending::Stuck};
        Links listed = 0;
        listSlotsUsed(last, listed);
        const auto extendRun = [&](Slot slot, int edge) {
            step.run.push_back(linkOf(edge));
            if (slot.side == Out)
                step.waysOut.push_back(linkOf(edge));
        };
        for (const Slot slot : std::span(m_slotsUsed).first(m_slotsUsed.size() - 1))
            extendRun(slot, takenAt(slot));
        for (const Slot slot : m_slotsUsed)
            addRivals(slot, step.weighed);
        std::ranges::copy_if(step.weighed, std::back_inserter(step.loopClosers),
                             [this](Link link) { return wouldCloseLoop(find(link)); });
        const std::span<const int> ways = edgesAt(last);
        const auto closer = std::ranges::find_if(ways, [this](int edge) { return wouldCloseLoop(edge); });
        if (std::ssize(step.run) + (closer == ways.end() ? 0 : 1) > m_longestRun)
            return std::nullopt;
        // A move cannot be shown as forced if it clashes with another, or if the run has turned down one like it.
        const Side farSide = last.side == In ? Out : In;
        if (closer != ways.end() && step.loopClosers == std::vector{linkOf(*closer)} &&
            takenAt({m_edges[*closer].ends[farSide], farSide}) < 0) {
            step.ending = Step::Ending::Loop;
            extendRun(last, *closer);
            step.nodes = chainFrom(m_edges[*closer].ends[In]);
            std::erase(step.weighed, linkOf(*closer));
            step.loopClosers.clear();
        }
        return step;
    }

    int m_longestRun;
    std::vector<Reason> m_reasons;
    std::vector<Slot> m_forced;    ///< Each had one edge left, in this order.
    std::vector<Slot> m_slotsUsed; ///< Those that the dead end rests on, and its own.
};

} // namespace

std::vector<Step> findDeadEnds(const Facts &known, int longestRun)
{
    return ForcedRun(known, longestRun).deadEnds();
}

} // namespace clockslide::clocks
