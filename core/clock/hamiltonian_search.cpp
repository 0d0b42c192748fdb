#include "core/clock/hamiltonian_search.h"

#include "core/clock/pruning.h"

#include <array>
#include <cassert>
#include <map>
#include <ranges>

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

HamiltonianSearch::HamiltonianSearch(const Position &position, int startsEnd, const Budget &budget)
    : m_position(position), m_budget(budget), m_starts(possibleStarts(position, startsEnd)),
      m_propagator(position.clock())
{
    assert(startsEnd <= position.clock().size());
    std::vector<int> others;
    for (int node = 0, next = 0; node < m_propagator.size(); ++node) {
        if (next < std::ssize(m_starts) && m_starts[next] == node)
            ++next;
        else
            others.push_back(node);
    }
    if (!m_starts.empty() && !m_propagator.ruleOutAsFirst(others))
        m_starts.clear();
}

bool HamiltonianSearch::run(const Visit &visit, std::uint64_t steps, Strategy strategy)
{
    m_stepsLeft = steps;
    m_strategy = strategy;
    m_credit = m_propagator.size();
    if (strategy != Strategy::Walk && !componentsFormOneChain(m_position.clock()))
        return true;
    return m_starts.empty() || (strategy == Strategy::RingsFirst ? tryGroups(visit) : tryStarts(m_starts, visit));
}

void HamiltonianSearch::shuffle()
{
    if (!m_random)
        m_random.emplace(1);
    m_random->shuffle(m_starts);
}

/// The last node feeds the first one's group, or one with a source to spare. All other groups are rings.
bool HamiltonianSearch::tryGroups(const Visit &visit)
{
    Groups groups = m_propagator.openGroups();
    std::map<int, std::vector<int>> startsByGroup;
    for (const int start : m_starts)
        startsByGroup[groups.groupOf(start)].push_back(start);
    const std::size_t mark = m_propagator.mark();
    for (const auto &[group, starts] : startsByGroup) {
        std::vector<int> others;
        std::ranges::copy_if(m_starts, std::back_inserter(others),
                             [&, own = group](int start) { return groups.groupOf(start) != own; });
        bool goOn = mayStep();
        if (goOn && m_propagator.ruleOutAsFirst(others)) {
            std::map<int, int> sourceByRing;
            for (int node = 0; node < m_propagator.size(); ++node) {
                const int target = m_propagator.openTargetOf(node);
                if (target >= 0 && groups.groupOf(target) != group && !groups.hasSpareSource(target))
                    sourceByRing.emplace(groups.groupOf(target), node);
            }
            const auto sources = std::views::values(sourceByRing);
            goOn = tryRings(
                std::vector(sources.begin(), sources.end()), [] { return true; },
                [&, &own = starts] { return tryStarts(own, visit); });
        }
        m_propagator.undoTo(mark);
        if (!goOn)
            return false;
    }
    return true;
}

/// Calls goOn() for each way to decide the rings of these sources, if isViable() holds after each choice.
bool HamiltonianSearch::tryRings(std::vector<int> sources, const std::function<bool()> &isViable,
                                 const std::function<bool()> &goOn)
{
    struct Choice {
        int ring;
        int hand;
        std::size_t mark;
    };
    std::vector<Choice> untried;
    int ring = 0;
    for (bool isConsistent = true; mayStep();) {
        while (isConsistent && ring < std::ssize(sources) && m_propagator.isLinked(sources[ring]))
            ++ring;
        if (isConsistent && ring < std::ssize(sources))
            untried.insert(untried.end(), {{ring, 1, m_propagator.mark()}, {ring, 0, m_propagator.mark()}});
        else if (isConsistent && !goOn())
            return false;
        if (untried.empty())
            return true;
        // A ring that failed both ways comes next. Left late, it would fail again for each way to decide those between.
        if (const auto at = sources.begin(); !isConsistent && ring > untried.back().ring)
            std::rotate(at + untried.back().ring + 1, at + ring, at + ring + 1);
        ring = untried.back().ring;
        m_propagator.undoTo(untried.back().mark);
        isConsistent = m_propagator.take(2 * sources[ring] + untried.back().hand) && isViable();
        untried.pop_back();
    }
    return false;
}

bool HamiltonianSearch::tryEnds(int first, const Visit &visit)
{
    if (!m_propagator.reachesAll(first))
        return true;
    Groups groups = m_propagator.openGroups();
    const std::size_t mark = m_propagator.mark();
    bool goOn = true;
    for (int last = 0; last < m_propagator.size() && goOn; ++last) {
        const int target = m_propagator.openTargetOf(last);
        if (m_propagator.isLinked(last) || (target >= 0 && !groups.hasSpareSource(target)))
            continue;
        goOn =
            mayStep(1 + m_propagator.chains() / 32) && (!m_propagator.makeLast(last) || tryBetween(first, last, visit));
        m_propagator.undoTo(mark);
    }
    return goOn;
}

bool HamiltonianSearch::tryBetween(int first, int last, const Visit &visit)
{
    if (m_propagator.isComplete() || !m_propagator.reachesAll(first))
        return !m_propagator.isComplete() || visit(first);
    const LoopParity parity(m_propagator, first, last);
    m_credit = m_propagator.size();
    const auto isViable = [&] { return m_propagator.isComplete() || mayFinish(first, last); };
    return !parity.fitsWhole() || tryRings(parity.sources(), isViable, [&] { return visit(first); });
}

/// Halving the candidates lets each half share the conclusions that follow from ruling out the other.
bool HamiltonianSearch::tryStarts(std::span<const int> starts, const Visit &visit)
{
    assert(!starts.empty());
    const std::size_t mark = m_propagator.mark();
    bool goOn = true;
    if (starts.size() == 1) {
        goOn =
            mayStep() && (!m_propagator.makeFirst(starts[0]) || !replayPicks() ||
                          (m_strategy == Strategy::EndsFirst ? tryEnds(starts[0], visit) : explore(starts[0], visit)));
        m_propagator.undoTo(mark);
        return goOn;
    }
    const std::array halves{starts.first(starts.size() / 2), starts.subspan(starts.size() / 2)};
    for (int half = 0; half < 2 && goOn; ++half) {
        goOn = mayStep() && (!m_propagator.ruleOutAsFirst(halves[1 - half]) || tryStarts(halves[half], visit));
        m_propagator.undoTo(mark);
    }
    return goOn;
}

bool HamiltonianSearch::replayPicks()
{
    const Order &picks = m_position.picks();
    for (std::size_t i = 1; i < picks.size(); ++i) {
        const int anticlockwise = 2 * picks[i - 1];
        if (!m_propagator.take(m_propagator.target(anticlockwise) == picks[i] ? anticlockwise : anticlockwise + 1))
            return false;
    }
    return true;
}

bool HamiltonianSearch::explore(int first, const Visit &visit)
{
    struct Choice {
        int edge;
        std::size_t mark;
    };
    std::vector<Choice> untried;
    for (bool isConsistent = true; mayStep();) {
        if (isConsistent && m_propagator.isComplete()) {
            if (!visit(first))
                return false;
        } else if (isConsistent && mayFinish(first, -1)) {
            const int preferred = 2 * m_propagator.tailOf(first) + (m_random ? m_random->below(2) : 0);
            for (const int edge : {preferred ^ 1, preferred}) {
                if (m_propagator.isOpen(edge))
                    untried.push_back({edge, m_propagator.mark()});
            }
        }
        if (untried.empty())
            return true;
        m_propagator.undoTo(untried.back().mark);
        isConsistent = m_propagator.take(untried.back().edge);
        untried.pop_back();
    }
    return false;
}

/// The tests read the whole clock, so they run on credit that steps earn, and are free whenever they prune.
/// `last` is -1 if it is not chosen.
bool HamiltonianSearch::mayFinish(int first, int last)
{
    constexpr int creditPerStep = 32; // More would prune sooner, and make each step dearer.
    m_credit += creditPerStep;
    if (m_credit < m_propagator.chains())
        return true;
    if (!m_propagator.reachesAll(first))
        return false;
    if (last >= 0) {
        const LoopParity parity(m_propagator, first, last);
        if (!parity.fitsWhole())
            return false;
        if (m_sideCredit += 2; m_sideCredit >= parity.rings()) {
            if (!parity.fitsEachSide())
                return false;
            m_sideCredit = 0;
        }
    }
    m_credit -= m_propagator.chains();
    return true;
}

bool HamiltonianSearch::mayStep(std::uint64_t cost)
{
    // One step of a large clock can take milliseconds.
    const std::uint64_t pollMask = m_propagator.size() > 1000 ? 0 : 255;
    if (m_stepsLeft == 0 && m_moreSteps)
        m_stepsLeft = m_moreSteps();
    if (m_stepsLeft == 0)
        return false;
    m_stepsLeft -= std::min(cost, m_stepsLeft);
    return (m_steps++ & pollMask) != 0 || !m_budget.spent();
}

} // namespace clockslide::clocks
