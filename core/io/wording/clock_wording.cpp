#include "core/io/wording/clock_wording.h"

#include "core/io/text.h"

#include <QStringList>

#include <cassert>

namespace clockslide::io {

using namespace clocks;

QString ClockWording::place(int node) const
{
    if (m_base)
        return Text::tr("place %1").arg(node + *m_base);
    // Half hours tell up to 24 nodes apart; more need the minutes.
    const int grain = m_clock.size() <= 24 ? 30 : 5;
    const int minutes = qRound(720.0 * node / m_clock.size() / grain) * grain;
    const int hour = (minutes / 60 + 11) % 12 + 1;
    if (minutes % 60 == 0)
        return Text::tr("%1 o’clock").arg(hour);
    return QStringLiteral("%1:%2").arg(hour).arg(minutes % 60, 2, 10, QChar(u'0'));
}

QString ClockWording::name(int node) const
{
    assert(node >= 0 && node < m_clock.size());
    return Text::tr("the %1 at %2").arg(m_clock.value(node)).arg(place(node));
}

QString ClockWording::names(const std::vector<int> &nodes) const
{
    constexpr int mostNamed = 4; // More would make the sentence hard to follow.
    const auto count = static_cast<int>(nodes.size());
    const int listed = count > mostNamed ? mostNamed - 1 : count - 1;
    if (listed <= 0)
        return nodes.empty() ? QString() : name(nodes.front());
    QStringList list;
    for (int i = 0; i < listed; ++i)
        list += name(nodes[i]);
    const QString last = count > mostNamed ? Text::tr("%1 others").arg(count - listed) : name(nodes.back());
    return Text::tr("%1 and %2").arg(list.join(Text::tr(", ", "between names")), last);
}

QString ClockWording::step(std::span<const int> order, int index) const
{
    assert(index >= 0 && index < std::ssize(order));
    const int value = m_clock.value(order[index]);
    if (index == 0)
        return Text::tr("Start on the %1").arg(value);
    const int from = order[index - 1];
    if (m_clock.handsCoincide(from))
        return Text::tr("Opposite, to the %1").arg(value);
    if (m_clock.target(from, Hand::Clockwise) == order[index])
        return Text::tr("Clockwise to the %1").arg(value);
    return Text::tr("Anticlockwise to the %1").arg(value);
}

QString ClockWording::start(int node) const
{
    return Text::tr("Start on %1").arg(name(node));
}

QString ClockWording::wayTo(int node) const
{
    const int size = m_clock.size();
    const QString way =
        node == 0 ? Text::tr("It is the top one, between the %1 and the %2.")
        : 2 * node <= size
            ? Text::tr("It is %n place(s) clockwise from the top, between the %1 and the %2.", nullptr, node)
            : Text::tr("It is %n place(s) anticlockwise from the top, between the %1 and the %2.", nullptr,
                       size - node);
    return way.arg(m_clock.value((node + size - 1) % size)).arg(m_clock.value((node + 1) % size));
}

QString ClockWording::reason(const Reason &reason, int node) const
{
    switch (reason.kind) {
    case Reason::Kind::OnlyNode:
        return Text::tr("It is the only number left.");
    case Reason::Kind::NothingLeadsHere:
        return Text::tr("No number leads to %1, so it must be the start.").arg(name(node));
    case Reason::Kind::StartInGroup:
        return Text::tr("Too few numbers lead to %1, so one of them is the start, and only this one works out.")
            .arg(names(reason.nodes));
    case Reason::Kind::OtherStartsFail:
        return Text::tr("Every other start leaves some number stranded.");
    case Reason::Kind::HandsCoincide:
        return Text::tr("Both hands point to it.");
    case Reason::Kind::OtherHandCleared:
        return Text::tr("The other hand is on a cleared place.");
    case Reason::Kind::OnlyWayIn:
        return Text::tr("No other number that is left leads to %1, so it is now or never.").arg(name(node));
    case Reason::Kind::OtherHandFails:
        return Text::tr("The other hand, to %1, loses: %2.").arg(names(reason.nodes), obstacleClause(reason.obstacle));
    case Reason::Kind::Forced:
        return Text::tr("Forced moves elsewhere leave no other way.");
    case Reason::Kind::FreeChoice:
        return Text::tr("You have a choice: %1 wins too.").arg(names(reason.nodes));
    case Reason::Kind::Search:
        break;
    }
    return Text::tr("This move was found by search; no simple rule shows it.");
}

QString ClockWording::obstacleClause(const Obstacle &obstacle) const
{
    const bool isOne = obstacle.nodes.size() == 1;
    QString clause;
    switch (obstacle.kind) {
    case Obstacle::Kind::NoWayIn:
        clause =
            isOne ? Text::tr("nothing can lead to %1") : Text::tr("nothing can lead to %1, and only one can be first");
        break;
    case Obstacle::Kind::NoWayOut:
        clause = isOne ? Text::tr("%1 leads nowhere") : Text::tr("%1 lead nowhere, and only one can be last");
        break;
    case Obstacle::Kind::EarlyLoop:
        clause = Text::tr("the way through %1 closes without the other numbers");
        break;
    case Obstacle::Kind::TooFewSources:
        clause = Text::tr("too few numbers lead to %1 for all of them to be reached");
        break;
    case Obstacle::Kind::CutOff:
        clause = Text::tr("no hand leads into or out of the group of %1");
        break;
    case Obstacle::Kind::EveryTryFails:
        clause = Text::tr("each way of going on at %1 leaves some number stranded");
        break;
    case Obstacle::Kind::Search:
        return Text::tr("this was found by search, and no simple rule shows it");
    }
    clause = clause.arg(names(obstacle.nodes));
    const auto forced = static_cast<int>(obstacle.forced.size());
    return forced == 0 ? clause : Text::tr("after %n forced move(s), %1", nullptr, forced).arg(clause);
}

QString ClockWording::obstacle(const Obstacle &obstacle) const
{
    return Text::tr("No solution: %1.").arg(obstacleClause(obstacle));
}

QString ClockWording::blame(int node, const Obstacle &obstacle, bool isOfNow) const
{
    if (!isOfNow)
        return Text::tr("Once %1 is picked, no win is left: %2.").arg(name(node), obstacleClause(obstacle));
    if (obstacle.nodes.empty())
        return Text::tr("Once %1 is picked, every way on ends before all numbers are cleared.").arg(name(node));
    return Text::tr("No win was left once you picked %1. Now %2.").arg(name(node), obstacleClause(obstacle));
}

QString ClockWording::oversizeWarning() const
{
    if (!m_clock.hasOversizedValue())
        return {};
    return Text::tr("With %n number(s), the game deals no value above %1. Larger ones wrap round.", nullptr,
                    m_clock.size())
        .arg(m_clock.size() / 2);
}

QString difficultyName(Difficulty difficulty)
{
    return difficulty == Difficulty::Easy     ? Text::tr("Easy")
           : difficulty == Difficulty::Medium ? Text::tr("Medium")
                                              : Text::tr("Hard");
}

QString dealNotice(const Deal &deal, Difficulty asked)
{
    if (deal.difficulty != asked) {
        return Text::tr("No clock of that difficulty was found with %1 numbers. The nearest is dealt: %2.")
            .arg(deal.clock.size())
            .arg(difficultyName(deal.difficulty));
    }
    if (!deal.hasOneSolution)
        return Text::tr("No clock of %1 numbers has just one solution, so here harder means fewer solutions.")
            .arg(deal.clock.size());
    return {};
}

} // namespace clockslide::io
