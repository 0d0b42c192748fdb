#include "core/io/wording/argument_wording.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"

namespace clockslide::io {

using namespace clocks;
using Kind = Inference::Kind;

namespace {

QString supposition(const ClockWording &wording, Link link)
{
    if (link.from == Link::outside)
        return Text::tr("%1 is the start").arg(wording.name(link.to));
    if (link.to == Link::outside)
        return Text::tr("%1 is the end").arg(wording.name(link.from));
    return Text::tr("%1 goes to %2").arg(wording.name(link.from), wording.name(link.to));
}

QString impasse(const ClockWording &wording, const Inference &inference)
{
    switch (inference.kind) {
    case Kind::NoWayIn:
        return Text::tr("Then nothing can lead to %1, and it cannot be the start.").arg(wording.names(inference.nodes));
    case Kind::NoWayOut:
        return Text::tr("Then %1 leads nowhere, and it cannot be the end.").arg(wording.names(inference.nodes));
    case Kind::NoStart:
        return Text::tr("Then no number can be the start.");
    default:
        return Text::tr("Then no number can be the end.");
    }
}

} // namespace

QString ruleName(Rule rule)
{
    const QStringList names{Text::tr("One way in, one way out"),
                            Text::tr("No early loop"),
                            Text::tr("A pair"),
                            Text::tr("A group"),
                            Text::tr("What if?"),
                            Text::tr("No rule decides")};
    return names[static_cast<int>(rule)];
}

QString ruleText(Rule rule)
{
    switch (rule) {
    case Rule::SingleWay:
        return Text::tr("Each number but the start needs a number that leads to it, and each but the end needs one to "
                        "go on to. Where only one way is left, it is certain.");
    case Rule::NoLoop:
        return Text::tr("The route is one chain through all the numbers. A link that would close a loop, or join the "
                        "start to the end too soon, is ruled out.");
    case Rule::Pair:
    case Rule::Group:
        return Text::tr("If two numbers share their only way in, one of them must be the start. So must one of three "
                        "that share two ways in, and so on.");
    case Rule::WhatIf:
        return Text::tr(
            "Suppose one move, and follow what it forces. If that strands a number, the move is ruled out.");
    case Rule::Search:
        break;
    }
    return Text::tr("The rules do not single out a move here. There may be several that win.");
}

QString inferenceText(const Position &position, const Inference &inference)
{
    const ClockWording wording(position.clock());
    const Link link = inference.link;
    const QString from = link.from == Link::outside ? QString() : wording.name(link.from);
    const QString to = link.to == Link::outside ? QString() : wording.name(link.to);
    switch (inference.kind) {
    case Kind::OnlyWayIn:
        return from.isEmpty() ? Text::tr("Nothing can lead to %1, so it is the start.").arg(to)
                              : Text::tr("The only way left into %2 is from %1.").arg(from, to);
    case Kind::OnlyWayOut:
        return to.isEmpty() ? Text::tr("There is no way on from %1, so it is the end.").arg(from)
                            : Text::tr("The only way left on from %1 is to %2.").arg(from, to);
    case Kind::OnlyStart:
        return Text::tr("Only %1 can still be the start.").arg(to);
    case Kind::OnlyEnd:
        return Text::tr("Only %1 can still be the end.").arg(from);
    case Kind::ClosesLoop:
        return Text::tr("It cannot be that %1: the chain would close with numbers left out.")
            .arg(supposition(wording, link));
    case Kind::StartGroup:
        return Text::tr("Only %n number(s) can lead to the %1 ringed ones. That is too few, so one of the ringed ones "
                        "is the start.",
                        nullptr, static_cast<int>(inference.sources.size()))
            .arg(inference.nodes.size());
    case Kind::Suppose:
        return Text::tr("Suppose that %1.").arg(supposition(wording, link));
    default:
        return impasse(wording, inference) + u' ' +
               Text::tr("So it cannot be that %1.").arg(supposition(wording, link));
    }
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
