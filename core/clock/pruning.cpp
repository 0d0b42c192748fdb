#include "core/clock/pruning.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <ranges>
#include <utility>

namespace clockslide::clocks {
namespace {

/// The nodes as a depth-first search finishes them.
std::vector<int> finishingOrder(const Propagator &propagator)
{
    std::vector<int> order;
    std::vector<int> handsTried(propagator.size(), -1);
    std::vector<int> stack;
    const auto enter = [&](int node) {
        if (handsTried[node] < 0) {
            handsTried[node] = 0;
            stack.push_back(node);
        }
    };
    for (int root = 0; root < propagator.size(); ++root) {
        for (enter(root); !stack.empty();) {
            if (const int node = stack.back(); handsTried[node] < 2) {
                enter(propagator.target(2 * node + handsTried[node]++));
            } else {
                order.push_back(node);
                stack.pop_back();
            }
        }
    }
    return order;
}

/// For each way to turn the rings, and by source: the next source, or -1 for a node that is no source.
using Successors = std::array<std::vector<int>, 2>;

/// Whether the chains from one ring to another can all be reached from one of them. A ring turns one way as a whole, so
/// a path keeps to that turn until it leaves the ring.
bool reachesAllCrossings(const Successors &next, const std::vector<int> &ringOf)
{
    std::vector<char> isUnreached(ringOf.size());
    std::vector<int> stack;
    for (int source = 0; source < std::ssize(ringOf); ++source) {
        if (const int to = next[0][source]; to >= 0 && ringOf[to] != ringOf[source]) {
            isUnreached[to] = 1;
            stack = {to};
        }
    }
    while (!stack.empty()) {
        const int source = stack.back();
        stack.pop_back();
        for (const std::vector<int> &turn : next) {
            int to = source;
            while (ringOf[to] == ringOf[source])
                to = turn[to];
            if (std::exchange(isUnreached[to], 0) != 0)
                stack.push_back(to);
        }
    }
    return std::ranges::count(isUnreached, 1) == 0;
}

} // namespace

/// Kosaraju's algorithm finds the components from the earliest on.
bool componentsFormOneChain(const Clock &clock)
{
    const Propagator propagator(clock);
    const std::vector<int> order = finishingOrder(propagator);
    std::vector<int> partOf(clock.size(), -1);
    int part = 0;
    for (const int root : std::views::reverse(order)) {
        if (partOf[root] >= 0)
            continue;
        bool followsLastPart = part == 0;
        partOf[root] = part;
        for (std::vector<int> stack{root}; !stack.empty();) {
            const int node = stack.back();
            stack.pop_back();
            for (const int edge : propagator.edgesInto(node)) {
                followsLastPart |= partOf[edge / 2] == part - 1;
                if (partOf[edge / 2] < 0) {
                    partOf[edge / 2] = part;
                    stack.push_back(edge / 2);
                }
            }
        }
        if (!followsLastPart)
            return false;
        ++part;
    }
    return true;
}

LoopParity::LoopParity(const Propagator &propagator, int first, int last)
{
    assert(!propagator.isComplete() && !propagator.isLinked(last));
    const auto sourceAfter = [&](int edge) {
        const int tail = propagator.tailOf(propagator.target(edge));
        return tail == last ? propagator.tailOf(first) : tail;
    };
    Successors turns{std::vector(propagator.size(), -1), std::vector(propagator.size(), -1)};
    auto &[next, otherNext] = turns;
    std::vector<int> ringOf(propagator.size());
    for (int source = 0; source < propagator.size(); ++source) {
        std::size_t length = 0;
        for (int edge = 2 * source; propagator.isOpen(edge) && next[edge / 2] < 0; ++length) {
            next[edge / 2] = sourceAfter(edge);
            otherNext[edge / 2] = sourceAfter(edge ^ 1);
            ringOf[edge / 2] = rings();
            const auto isRival = [&](int other) { return other != edge && propagator.isOpen(other); };
            edge = *std::ranges::find_if(propagator.edgesInto(propagator.target(edge)), isRival) ^ 1;
        }
        if (length > 0) {
            m_rings.push_back({source, {}});
            m_rings.back().passages.reserve(length);
            m_hasEvenRing |= length % 2 == 0;
        }
    }
    m_isConnected = reachesAllCrossings(turns, ringOf);
    for (int source = 0; source < propagator.size(); ++source) {
        m_loops += next[source] >= 0 ? 1 : 0;
        for (int at = source; next[at] >= 0; at = std::exchange(next[at], -1))
            m_rings[ringOf[at]].passages.push_back({ringOf[next[at]], m_loops - 1});
    }
}

std::vector<int> LoopParity::sources() const
{
    std::vector<std::pair<std::size_t, int>> byLength;
    for (const Ring &ring : m_rings)
        byLength.emplace_back(ring.passages.size(), ring.source);
    std::ranges::sort(byLength, std::greater());
    const auto values = std::views::values(byLength);
    return {values.begin(), values.end()};
}

/// For each ring, a passage into it on a way from ring 0; or null if it cannot be reached.
std::vector<const LoopParity::Passage *> LoopParity::waysInWithout(const Passage *closed) const
{
    std::vector<const Passage *> waysIn(m_rings.size());
    waysIn[0] = m_rings[0].passages.data();
    std::vector<int> queue{0};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Passage &passage : m_rings[queue[i]].passages) {
            if (&passage != closed && !waysIn[passage.to]) {
                waysIn[passage.to] = &passage;
                queue.push_back(passage.to);
            }
        }
    }
    return waysIn;
}

bool LoopParity::fitsEachSide() const
{
    const std::vector<const Passage *> usual = waysInWithout(nullptr);
    if (std::ranges::count(usual, nullptr) > 0)
        return false;
    for (const Passage *closed : usual | std::views::drop(1)) {
        const std::vector<const Passage *> waysIn = waysInWithout(closed);
        if (waysIn[closed->to])
            continue;
        std::vector<int> sideOfLoop(m_loops);
        std::array<bool, 2> hasEvenRing{};
        for (int ring = 0; ring < rings(); ++ring) {
            const int side = waysIn[ring] ? 0 : 1;
            hasEvenRing[side] |= m_rings[ring].passages.size() % 2 == 0;
            for (const Passage &passage : m_rings[ring].passages)
                sideOfLoop[passage.loop] = side;
        }
        sideOfLoop[closed->loop] = -1; // It is the only one that crosses.
        for (const int side : {0, 1}) {
            if (!hasEvenRing[side] && std::ranges::count(sideOfLoop, side) % 2 == 1)
                return false;
        }
    }
    return true;
}

} // namespace clockslide::clocks
