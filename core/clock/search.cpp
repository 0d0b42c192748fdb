#include "core/clock/search.h"

#include "core/clock/groups.h"

#include <array>

namespace clockslide::clocks {
namespace {

/// The nodes below `end` that counting sources leaves as possible starts, ascending.
std::vector<int> possibleStarts(const Position &position, int end)
{
    if (!position.picks().empty())
        return {position.picks().front()};
    const Clock &clock = position.clock();
    Groups groups(clock.size());
    for (int node = 0; node < clock.size(); ++node) {
        if (clock.target(node, Hand::Clockwise) != node)
            groups.addSource(clock.target(node, Hand::Anticlockwise), clock.target(node, Hand::Clockwise));
    }
    int shortGroup = -1;
    for (int node = 0; node < clock.size(); ++node) {
        if (!groups.isShortOfSources(node))
            continue;
        if (shortGroup >= 0 && shortGroup != groups.groupOf(node))
            return {};
        shortGroup = groups.groupOf(node);
    }
    std::vector<int> starts;
    for (int node = 0; node < end; ++node) {
        if (shortGroup < 0 || groups.groupOf(node) == shortGroup)
            starts.push_back(node);
    }
    return starts;
}

} // namespace

Search::Search(const Position &position, int startsEnd, const Budget &budget)
    : m_position(position), m_budget(budget), m_starts(possibleStarts(position, startsEnd)), m_linkage(position.clock())
{
    std::vector<int> others;
    for (int node = 0, next = 0; node < m_linkage.size(); ++node) {
        if (next < std::ssize(m_starts) && m_starts[next] == node)
            ++next;
        else
            others.push_back(node);
    }
    if (!m_starts.empty() && !m_linkage.ruleOutAsFirst(others))
        m_starts.clear();
}

bool Search::run(const Visit &visit, std::uint64_t steps)
{
    m_stepsLeft = steps;
    m_credit = m_linkage.size();
    return m_starts.empty() || tryStarts(m_starts, visit);
}

void Search::shuffle()
{
    if (!m_random)
        m_random.emplace(1);
    m_random->shuffle(m_starts);
}

/// Halving the candidates lets each half share the conclusions that follow from ruling out the other.
bool Search::tryStarts(std::span<const int> starts, const Visit &visit)
{
    const std::size_t mark = m_linkage.mark();
    bool goOn = true;
    if (starts.size() == 1) {
        goOn = mayStep() && (!m_linkage.makeFirst(starts[0]) || !replayPicks() || explore(starts[0], visit));
        m_linkage.undoTo(mark);
        return goOn;
    }
    const std::array halves{starts.first(starts.size() / 2), starts.subspan(starts.size() / 2)};
    for (int half = 0; half < 2 && goOn; ++half) {
        goOn = mayStep() && (!m_linkage.ruleOutAsFirst(halves[1 - half]) || tryStarts(halves[half], visit));
        m_linkage.undoTo(mark);
    }
    return goOn;
}

bool Search::replayPicks()
{
    const Order &picks = m_position.picks();
    for (std::size_t i = 1; i < picks.size(); ++i) {
        const int anticlockwise = 2 * picks[i - 1];
        if (!m_linkage.take(m_linkage.target(anticlockwise) == picks[i] ? anticlockwise : anticlockwise + 1))
            return false;
    }
    return true;
}

bool Search::explore(int first, const Visit &visit)
{
    struct Choice {
        int swing;
        std::size_t mark;
    };
    std::vector<Choice> untried;
    for (bool isConsistent = true; mayStep();) {
        if (isConsistent && m_linkage.isComplete()) {
            if (!visit(first))
                return false;
        } else if (isConsistent && mayReachAll(first)) {
            const int preferred = 2 * m_linkage.tailOf(first) + (m_random ? m_random->below(2) : 0);
            for (const int swing : {preferred ^ 1, preferred}) {
                if (m_linkage.isOpen(swing))
                    untried.push_back({swing, m_linkage.mark()});
            }
        }
        if (untried.empty())
            return true;
        m_linkage.undoTo(untried.back().mark);
        isConsistent = m_linkage.take(untried.back().swing);
        untried.pop_back();
    }
    return false;
}

/// The test reads the whole clock, so it runs on credit that steps earn, and is free whenever it prunes.
bool Search::mayReachAll(int first)
{
    constexpr int creditPerStep = 32;
    m_credit += creditPerStep;
    if (m_credit < m_linkage.chains())
        return true;
    if (!m_linkage.reachesAll(first))
        return false;
    m_credit -= m_linkage.chains();
    return true;
}

bool Search::mayStep()
{
    // One step of a large clock can take milliseconds.
    const std::uint64_t pollMask = m_linkage.size() > 1000 ? 0 : 255;
    return m_stepsLeft-- != 0 && ((m_steps++ & pollMask) != 0 || !m_budget.spent());
}

} // namespace clockslide::clocks
