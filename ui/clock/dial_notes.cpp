#include "ui/clock/dial_notes.h"

#include "core/io/wording/clock_wording.h"

#include <set>

namespace clockslide::ui {

using namespace clocks;
using Style = DialLink::Style;

namespace {

std::vector<int> targetsOf(const Clock &clock, int node)
{
    std::set targets{clock.target(node, Hand::Anticlockwise), clock.target(node, Hand::Clockwise)};
    targets.erase(node);
    return {targets.begin(), targets.end()};
}

std::vector<int> sourcesOf(const Position &position, int node)
{
    std::vector<int> sources;
    for (int other = 0; other < position.clock().size(); ++other) {
        const bool isLeft = !position.isCleared(other) || other == position.picks().back();
        if (isLeft && std::ranges::count(targetsOf(position.clock(), other), node) > 0)
            sources.push_back(other);
    }
    return sources;
}

Link linkOfMark(Pencil::Link link, Pencil::Mark mark)
{
    return mark == Pencil::Mark::End ? Link{link.second, Link::outside} : Link{link.first, link.second};
}

void addMarks(DialScene &scene, const Pencil::Marks &marks, const Pencil::Marks &newest = {})
{
    for (const auto &[link, mark] : marks) {
        const Style style = mark == Pencil::Mark::RuledOut || mark == Pencil::Mark::NotStart ? Style::RuledOut
                            : mark == Pencil::Mark::MaybeStart                               ? Style::Supposed
                                                                                             : Style::Certain;
        // The move's own arrow and badge take the place of its marks.
        if (isStillOfUse(link, mark, scene.position) && link.second != scene.nextPick)
            scene.links.push_back({linkOfMark(link, mark), style, true, newest.contains(link)});
    }
}

void addStep(DialScene &scene, const Step &step, const Pencil::Marks &marks)
{
    const bool isShared = step.technique == Technique::SharedWayIn;
    std::set<int> lit(step.nodes.begin(), step.nodes.end());
    lit.insert({step.link.from, step.link.to});
    lit.insert(step.starts.begin(), step.starts.end());
    for (const Link link : step.weighed) {
        if (!marks.contains({link.from, link.to}))
            scene.links.push_back({link, isShared ? Style::Source : Style::Shut});
        if (isShared)
            lit.insert(link.from);
    }
    addMarks(scene, marks, marksProvedBy(step, {}));
    for (DialLink &drawn : scene.links) {
        if (std::ranges::count(step.loopClosers, drawn.link) > 0)
            drawn.label = Text::tr("loop", "on a move that would close one");
        if (step.technique == Technique::DeadEnd && drawn.link == step.link)
            drawn.label = step.link.from == Link::outside ? Text::tr("if start", "on the start that a hint supposes")
                                                          : Text::tr("if", "on the move that a hint supposes");
    }
    int number = 0;
    for (const Link link : step.run) {
        const QString label = std::ranges::count(step.waysOut, link) > 0
                                  ? Text::tr("%1 out", "on a forced move, which is the only way out of a number")
                                  : Text::tr("%1 in", "on a forced move, which is the only way into a number");
        scene.links.push_back({.link = link, .style = Style::Supposed, .isNewest = true, .label = label.arg(++number)});
        lit.insert({link.from, link.to});
    }
    lit.erase(Link::outside);
    scene.lit.assign(lit.begin(), lit.end());
    scene.marked = step.nodes;
    scene.areMarksBad = !isShared;
}

} // namespace

void addNotes(DialScene &scene, const DialSource &source)
{
    const HintInSteps *hint = source.hintInSteps();
    if (hint && hint->currentStep())
        addStep(scene, *hint->currentStep(), hint->marks());
    else if (source.pencil())
        addMarks(scene, hint ? hint->marks() : source.pencil()->marks());
    if (hint && hint->argument && hint->step + 1 >= hint->count()) { // The start is no longer in doubt.
        std::erase_if(scene.links, [](const DialLink &drawn) {
            return drawn.link.from == Link::outside && drawn.style == Style::Supposed;
        });
    }
    if (const auto &deadEnd = source.deadEnd()) {
        scene.marked = deadEnd->obstacle.nodes;
        scene.areMarksBad = true;
        for (const Link link : deadEnd->obstacle.forced)
            scene.links.push_back({link, Style::Supposed});
        if (const int kept = deadEnd->winnableMoves; kept >= 0 && kept < std::ssize(scene.position.picks()))
            scene.links.push_back(
                {{kept == 0 ? Link::outside : scene.position.picks()[kept - 1], scene.position.picks()[kept]},
                 Style::RuledOut,
                 false,
                 true});
    } else if (const auto reason = hint && hint->argument ? std::nullopt : source.hintReason()) {
        scene.marked = reason->nodes;
        std::ranges::copy(reason->obstacle.nodes, std::back_inserter(scene.marked));
    }
}

void addReach(DialScene &scene, int node)
{
    for (const int source : sourcesOf(scene.position, node))
        scene.links.push_back({{source, node}, Style::Source});
    for (const int target : targetsOf(scene.position.clock(), node))
        scene.links.push_back({{node, target}, Style::Swing});
}

QString reachText(const DialSource &source, int node)
{
    const io::ClockWording wording(source.position().clock());
    const std::vector<int> sources = sourcesOf(source.position(), node);
    QStringList parts{Text::tr("leads to %1").arg(wording.names(targetsOf(source.position().clock(), node))),
                      sources.empty() ? Text::tr("nothing leads to it")
                                      : Text::tr("reached from %1").arg(wording.names(sources))};
    for (const auto &[link, mark] : source.pencil() ? source.pencil()->marks() : Pencil().marks()) {
        if (link.first == node)
            parts += (mark == Pencil::Mark::Certain ? Text::tr("pencilled as certain to %1")
                                                    : Text::tr("pencilled as ruled out to %1"))
                         .arg(wording.name(link.second));
        else if (link == Pencil::Link(Link::outside, node))
            parts += mark == Pencil::Mark::Start        ? Text::tr("pencilled as the start")
                     : mark == Pencil::Mark::End        ? Text::tr("pencilled as the end")
                     : mark == Pencil::Mark::MaybeStart ? Text::tr("pencilled as a possible start")
                                                        : Text::tr("pencilled as not the start");
    }
    return parts.join(", ");
}

} // namespace clockslide::ui
