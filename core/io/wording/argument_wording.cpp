#include "core/io/wording/argument_wording.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"

namespace clockslide::io {

using namespace clocks;

namespace {

QString onlyWayInText(const Position &position, const Step &step)
{
    const ClockWording wording(position.clock());
    const Link link = step.link;
    if (link.from == Link::outside)
        return (step.weighed.empty() ? Text::tr("Nothing can lead to %1, so it must be the start.")
                                     : Text::tr("Every way into %1 is crossed out, so it must be the start."))
            .arg(wording.name(link.to));
    return (position.picks().empty() ? Text::tr("As %2 is not the start, it needs the only way left into it, from %1.")
                                     : Text::tr("The only way left into %2 is from %1."))
        .arg(wording.name(link.from), wording.name(link.to));
}

QString onlyChoiceText(const Position &position, Link link)
{
    const Clock &clock = position.clock();
    const ClockWording wording(clock);
    if (link.from == Link::outside)
        return Text::tr("Of the numbers that could be the start, only %1 is left.").arg(wording.name(link.to));
    if (link.to == Link::outside)
        return Text::tr("There is no way out of %1, so it must be the end.").arg(wording.name(link.from));
    if (!position.isCleared(link.from))
        return Text::tr("As %1 is not the end, it needs its only way out, to %2.")
            .arg(wording.name(link.from), wording.name(link.to));
    const int other = clock.target(link.from, Hand::Anticlockwise) + clock.target(link.from, Hand::Clockwise) - link.to;
    return (other == link.to            ? Text::tr("Both hands point to %1.")
            : position.isCleared(other) ? Text::tr("The other hand is on a cleared place, which leaves only %1.")
                                        : Text::tr("The other hand’s move is ruled out, which leaves only %1."))
        .arg(wording.name(link.to));
}

QString earlyLoopText(const ClockWording &wording, Link link)
{
    if (link.from == Link::outside)
        return Text::tr("You cannot start on %1, as the route would reach the end with numbers left out.")
            .arg(wording.name(link.to));
    return Text::tr("You cannot go from %1 to %2, as the route would close with numbers left out.")
        .arg(wording.name(link.from), wording.name(link.to));
}

QString sharedWayInText(const ClockWording &wording, const Step &step)
{
    if (step.nodes.size() == 2)
        return Text::tr("The two ringed numbers have only %1 to lead to them, so one of them must be the start.")
            .arg(wording.name(step.weighed.front().from));
    return Text::tr("Only %1 numbers can lead to the %2 ringed ones, so a ringed one must be the start.")
        .arg(step.nodes.size() - 1)
        .arg(step.nodes.size());
}

/// The sentence of a dead end, with %1 where its outcome goes.
QString suppositionText(const Position &position, const Step &step)
{
    const ClockWording wording(position.clock());
    const auto [from, to] = step.link;
    const QString outcome = QStringLiteral("%1");
    if (step.starts.size() > 1)
        return Text::tr("You must start on a number marked “start?”, or else %1.");
    if (!step.starts.empty())
        return Text::tr("You must start on %1, or else %2.").arg(wording.name(step.starts.front()), outcome);
    if (from == Link::outside)
        return Text::tr("You cannot start on %1, as then %2.").arg(wording.name(to), outcome);
    if (position.isCleared(from))
        return Text::tr("You cannot go to %1, as then %2.").arg(wording.name(to), outcome);
    return (position.clock().handsCoincide(from) ? Text::tr("You cannot go across from %1, as then %2.")
            : position.clock().target(from, Hand::Clockwise) == to
                ? Text::tr("You cannot go clockwise from %1, as then %2.")
                : Text::tr("You cannot go anticlockwise from %1, as then %2."))
        .arg(wording.name(from), outcome);
}

QString outcomeText(const ClockWording &wording, const Step &step)
{
    if (step.ending == Step::Ending::Loop)
        return Text::tr("the forced moves close a loop with numbers left out");
    const bool isCutOff = step.ending == Step::Ending::CutOff;
    if (step.run.empty())
        return (isCutOff ? Text::tr("%1 is cut off") : Text::tr("the route stops at %1 with numbers left"))
            .arg(wording.name(step.nodes[0]));
    return (isCutOff ? Text::tr("the forced moves cut off %1")
                     : Text::tr("the forced route stops at %1 with numbers left"))
        .arg(wording.name(step.nodes[0]));
}

QString stepSentence(const Position &position, const Step &step)
{
    const ClockWording wording(position.clock());
    switch (step.technique) {
    case Technique::OnlyWayIn:
        return onlyWayInText(position, step);
    case Technique::OnlyChoice:
        return onlyChoiceText(position, step.link);
    case Technique::NoEarlyLoop:
        return earlyLoopText(wording, step.link);
    case Technique::SharedWayIn:
        return sharedWayInText(wording, step);
    case Technique::DeadEnd:
        break;
    }
    return suppositionText(position, step).arg(outcomeText(wording, step));
}

} // namespace

QString techniqueName(Technique technique)
{
    const QStringList names{Text::tr("Only way in"), Text::tr("Only choice left"), Text::tr("No early loop"),
                            Text::tr("Shared way in"), Text::tr("Dead end")};
    return names[static_cast<int>(technique)];
}

QString techniqueText(Technique technique)
{
    switch (technique) {
    case Technique::OnlyWayIn:
        return Text::tr("Every number but the start needs a way in. If one way is left, it is certain; if none is, "
                        "that number is the start.");
    case Technique::OnlyChoice:
        return Text::tr(
            "Every number but the end needs a way out, and some number is the start. If one choice is left, "
            "it is certain.");
    case Technique::NoEarlyLoop:
        return Text::tr("The route is one chain through all the numbers, so a move that would close a loop is ruled "
                        "out.");
    case Technique::SharedWayIn:
        return Text::tr("A number is used only once. So if two numbers share their only way in, or three share two, "
                        "one of them is the start.");
    case Technique::DeadEnd:
        break;
    }
    return Text::tr("Suppose a start or a move, and follow what it forces: each number’s only way in, or only way out. "
                    "If a number is cut off, a loop closes or the route stops short, what you supposed is wrong.");
}

QStringList hintSentences(const Position &position, const std::optional<Argument> &argument)
{
    if (!argument)
        return {Text::tr("The techniques single out no move here, and there may be several that win.")};
    if (argument->steps.empty())
        return {Text::tr("The pencil marks already show that %1 is next.")
                    .arg(ClockWording(position.clock()).name(argument->pick))};
    QStringList sentences;
    for (const Step &step : argument->steps)
        sentences += stepSentence(position, step);
    return sentences;
}

QString slipText(const Clock &typed, const Slip &slip)
{
    const ClockWording wording(typed);
    const QString place = wording.place(slip.node);
    if (slip.kind == Slip::Kind::WrongValue)
        return Text::tr("%1, not %2, at %3").arg(slip.meant.value(slip.node)).arg(typed.value(slip.node)).arg(place);
    return (slip.kind == Slip::Kind::TypedTwice ? Text::tr("One %1 fewer at %2") : Text::tr("One %1 more at %2"))
        .arg(typed.value(slip.node))
        .arg(place);
}

} // namespace clockslide::io
