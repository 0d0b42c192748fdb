#include "core/clock/reasons.h"

#include "core/clock/solver.h"

#include <cassert>

namespace clockslide::clocks {
namespace {

/// Above this, nothing is done whose time grows faster than the size.
constexpr int largestForWhatIf = 200;

/// Past this, saying "found by search" is better than keeping the user waiting for "you have a choice".
constexpr double secondsForAlternatives = 0.25;

Rule hardestAffordable(const Clock &clock)
{
    return clock.size() <= largestForWhatIf ? Rule::WhatIf : Rule::Group;
}

/// For each node, how many other nodes lead to it that are still to be picked.
class Sources {
public:
    explicit Sources(const Position &position) : m_clock(position.clock()), m_counts(m_clock.size())
    {
        for (int node = 0; node < m_clock.size(); ++node)
            add(node, position.isCleared(node) ? 0 : 1);
    }

    void pick(int node) { add(node, -1); }
    bool leadTo(int node) const { return m_counts[node] > 0; }

private:
    void add(int node, int change)
    {
        for (const Hand hand : {Hand::Anticlockwise, Hand::Clockwise}) {
            if (m_clock.target(node, hand) != node)
                m_counts[m_clock.target(node, hand)] += change;
        }
    }

    Clock m_clock;
    std::vector<int> m_counts;
};

int otherHand(const Position &position, int node)
{
    const int from = position.picks().back();
    return position.clock().target(from, Hand::Anticlockwise) + position.clock().target(from, Hand::Clockwise) - node;
}

/// The reasons that can be seen at a glance.
std::optional<Reason> plainReason(const Position &position, int node, const Sources &sources)
{
    using Kind = Reason::Kind;
    if (std::ssize(position.picks()) + 1 == position.clock().size())
        return Reason{Kind::OnlyNode};
    if (position.picks().empty())
        return sources.leadTo(node) ? std::nullopt : std::optional(Reason{Kind::NothingLeadsHere});
    const int other = otherHand(position, node);
    if (other == node)
        return Reason{Kind::HandsCoincide};
    if (position.isCleared(other))
        return Reason{Kind::OtherHandCleared, {other}};
    return sources.leadTo(node) ? std::nullopt : std::optional(Reason{Kind::OnlyWayIn});
}

Position after(Position position, int node)
{
    position.play(node);
    return position;
}

bool canWin(const Position &position, const Budget &budget)
{
    return solve(position, budget).status == Solution::Status::Solved;
}

Reason explainStart(const Position &position, int node, const Budget &budget)
{
    Deduction deduction(position);
    deduction.apply(Rule::Group);
    const std::vector<int> group = deduction.startGroup();
    deduction.apply(hardestAffordable(position.clock()));
    if (deduction.isForced({Link::outside, node}))
        return {group.empty() ? Reason::Kind::OtherStartsFail : Reason::Kind::StartInGroup, group};
    for (int other = 0; other < position.clock().size() && !budget.spent(); ++other) {
        if (other != node && deduction.isPossible({Link::outside, other}) && canWin(after(position, other), budget))
            return {Reason::Kind::FreeChoice, {other}};
    }
    return {};
}

} // namespace

Reason explainMove(const Position &position, int node, const Budget &budget)
{
    assert(position.canPick(node));
    if (const std::optional<Reason> reason = plainReason(position, node, Sources(position)))
        return *reason;
    const Budget brief = budget.atMost(secondsForAlternatives);
    if (position.picks().empty())
        return explainStart(position, node, brief);
    const int other = otherHand(position, node);
    if (canWin(after(position, other), brief))
        return {Reason::Kind::FreeChoice, {other}};
    const Obstacle obstacle = budget.spent() ? Obstacle() : explainImpossible(after(position, other));
    if (obstacle.kind == Obstacle::Kind::Search)
        return {};
    return {Reason::Kind::OtherHandFails, {other}, obstacle};
}

std::vector<Reason> explainSolution(const Clock &clock, const Order &order, const Budget &budget)
{
    Position position(clock);
    Sources sources(position);
    Deduction deduction(position);
    std::vector<Reason> reasons;
    int previous = Link::outside;
    for (const int node : order) {
        if (clock.size() <= largestForWhatIf || previous == Link::outside) {
            reasons.push_back(explainMove(position, node, budget));
        } else {
            deduction.apply(Rule::NoLoop);
            const Reason deduced{deduction.isForced({previous, node}) ? Reason::Kind::Forced : Reason::Kind::Search};
            reasons.push_back(plainReason(position, node, sources).value_or(deduced));
        }
        deduction.assume({previous, node});
        position.play(node);
        sources.pick(node);
        previous = node;
    }
    return reasons;
}

Obstacle explainImpossible(const Position &position)
{
    if (position.isLost())
        return {Obstacle::Kind::NoWayOut, {position.picks().back()}, {}};
    Deduction deduction(position);
    deduction.apply(hardestAffordable(position.clock()));
    return deduction.obstacle().value_or(Obstacle());
}

} // namespace clockslide::clocks
