#include "core/clock/facts.h"

#include "core/clock/dead_ends.h"

#include <cassert>
#include <utility>

namespace clockslide::clocks {

Facts::Facts(const Position &position) : LinkGraph(position.clock()), m_tail(m_outside)
{
    assert(m_outside <= mostNodes);
    int previous = Link::outside;
    for (const int pick : position.picks()) {
        makeCertain({std::exchange(previous, pick), pick});
        m_isCleared.set(pick);
        m_tail = pick;
    }
}

void Facts::makeCertain(Link link)
{
    if (isCertain(link))
        return;
    const int edge = find(link);
    take(edge, given);
    // That the game does not end while numbers are left, or end where it starts, goes without saying.
    const Chain chain = chainThrough(m_edges[edge].ends[Out]);
    if (const int closer = earlyCloserOf(chain);
        closer >= 0 && (chain.head == m_outside || (chain.tail == m_outside && chain.length == 2)))
        close(closer, given);
    m_narrowed.clear();
}

void Facts::ruleOut(Link link)
{
    if (const int edge = find(link); edge >= 0)
        close(edge, given);
    m_narrowed.clear();
}

void Facts::add(const Step &step)
{
    if (step.makesCertain()) {
        makeCertain(step.link);
    } else if (step.starts.empty()) {
        ruleOut(step.link);
    } else {
        for (int node = 0; node < m_outside; ++node) {
            if (std::ranges::count(step.starts, node) == 0)
                ruleOut({Link::outside, node});
        }
    }
}

bool Facts::isCertain(Link link) const
{
    return isPossible(link) && !isUndecided(find(link));
}

bool Facts::isPossible(Link link) const
{
    const int edge = find(link);
    return edge >= 0 && m_edges[edge].isOpen;
}

bool Facts::includes(const Step &step) const
{
    if (step.starts.empty())
        return step.makesCertain() ? isCertain(step.link) : !isPossible(step.link);
    const auto isStillPossible = [this](int node) { return isPossible({Link::outside, node}); };
    return std::ranges::count_if(step.starts, isStillPossible) == openAt({m_outside, Out});
}

int Facts::nextPick() const
{
    const int edge = takenAt({m_tail, Out});
    return edge < 0 ? -1 : linkOf(edge).to;
}

int Facts::possibleLinks() const
{
    return static_cast<int>(std::ranges::count(m_edges, true, &Edge::isOpen));
}

Facts::Key Facts::key() const
{
    Key key;
    for (int edge = 0; edge < std::ssize(m_edges); ++edge)
        key.set(edge, m_edges[edge].isOpen).set(4 * mostNodes + edge, isUndecided(edge));
    return key;
}

std::vector<Step> Facts::stepsAtHand(Technique hardest, int longestRun) const
{
    std::vector<Step> steps;
    for (int node = 0; node <= m_outside; ++node) {
        for (const Side side : {In, Out}) {
            if (std::optional<Step> step = singleWayAt({node, side}))
                steps.push_back(std::move(*step));
        }
    }
    if (hardest >= Technique::NoEarlyLoop)
        addEarlyLoops(steps);
    if (hardest >= Technique::SharedWayIn && takenAt({m_outside, Out}) < 0)
        addSharedWayIn(steps);
    if (hardest >= Technique::DeadEnd)
        std::ranges::move(findDeadEnds(*this, longestRun), std::back_inserter(steps));
    return steps;
}

std::optional<Step> Facts::stepToNextPick() const
{
    std::optional<Step> step = singleWayAt({m_tail, Out});
    for (const int edge : edgesAt({m_tail, Out})) {
        if (!step && m_edges[edge].isOpen)
            step = singleWayAt({m_edges[edge].ends[In], In});
    }
    return step;
}

Facts::Chain Facts::chainThrough(int node) const
{
    Chain chain{node, node, 1};
    for (int edge = 0; chain.length <= m_outside && (edge = takenAt({chain.tail, Out})) >= 0; ++chain.length)
        chain.tail = m_edges[edge].ends[In];
    for (int edge = 0; chain.length <= m_outside && (edge = takenAt({chain.head, In})) >= 0; ++chain.length)
        chain.head = m_edges[edge].ends[Out];
    return chain;
}

int Facts::earlyCloserOf(const Chain &chain) const
{
    for (const int edge : edgesAt({chain.tail, Out})) {
        if (chain.length <= m_outside && m_edges[edge].isOpen && m_edges[edge].ends[In] == chain.head)
            return edge;
    }
    return -1;
}

void Facts::addRivals(Slot slot, std::vector<Link> &rivals) const
{
    for (const int edge : edgesAt(slot)) {
        const Link link = linkOf(edge);
        if (!m_edges[edge].isOpen && isBetweenNodes(edge) && !m_isCleared[link.to] &&
            (!m_isCleared[link.from] || link.from == m_tail) && std::ranges::count(rivals, link) == 0)
            rivals.push_back(link);
    }
}

/// That only one node can be the end is left out, as it is hard to see and the ways in settle as much.
std::optional<Step> Facts::singleWayAt(Slot slot) const
{
    if (openAt(slot) != 1 || takenAt(slot) >= 0 || (slot.node == m_outside && slot.side == In))
        return std::nullopt;
    Step step{slot.side == In ? Technique::OnlyWayIn : Technique::OnlyChoice, linkOf(firstOpenAt(slot))};
    addRivals(slot, step.weighed);
    return step;
}

void Facts::addEarlyLoops(std::vector<Step> &steps) const
{
    for (int head = 0; head < m_outside; ++head) {
        if (const int closer = takenAt({head, In}) < 0 ? earlyCloserOf(chainThrough(head)) : -1; closer >= 0) {
            steps.push_back({.technique = Technique::NoEarlyLoop, .link = linkOf(closer), .nodes = chainFrom(head)});
            std::erase(steps.back().nodes, m_outside);
        }
    }
}

void Facts::addSharedWayIn(std::vector<Step> &steps) const
{
    Groups groups = openGroups();
    Step step{Technique::SharedWayIn};
    for (int node = 0; node < m_outside; ++node) {
        if (!groups.isShortOfSources(node)) // Only one group can be, as there is a solution.
            continue;
        step.nodes.push_back(node);
        if (isPossible({Link::outside, node}))
            step.starts.push_back(node);
        for (const int edge : edgesAt({node, In})) {
            if (m_edges[edge].isOpen && isBetweenNodes(edge))
                step.weighed.push_back(linkOf(edge));
        }
    }
    if (step.nodes.size() > 1 && !includes(step))
        steps.push_back(std::move(step));
}

} // namespace clockslide::clocks
