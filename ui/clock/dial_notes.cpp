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

void addHint(DialScene &scene, const HintInSteps &hint)
{
    if (hint.argument.steps.empty())
        return;
    const std::span<const Inference> told = hint.inferences();
    if (!hint.tellsMove())
        scene.marked = told.empty() ? hint.argument.steps.front().nodes : told.back().nodes;
    std::size_t trialBegins = 0;
    for (const Inference &inference : told) {
        const bool isNewest = &inference == &told.back() && !hint.tellsMove();
        if (inference.kind == Inference::Kind::Suppose)
            trialBegins = scene.links.size();
        if (inference.endsTrial()) // What was only supposed goes, once its end has been seen.
            scene.links.erase(scene.links.begin() + static_cast<int>(trialBegins),
                              isNewest ? scene.links.begin() + static_cast<int>(trialBegins) + 1 : scene.links.end());
        if (inference.kind != Inference::Kind::StartGroup) {
            const bool isRuledOut = inference.kind == Inference::Kind::ClosesLoop || inference.endsTrial();
            scene.links.push_back({inference.link,
                                   isRuledOut             ? Style::RuledOut
                                   : inference.isSupposed ? Style::Supposed
                                                          : Style::Certain,
                                   false, isNewest});
            continue;
        }
        if (!hint.tellsMove()) // The steps that follow rest on it.
            std::ranges::copy(inference.nodes, std::back_inserter(scene.marked));
        for (const int source : isNewest ? inference.sources : std::vector<int>()) {
            for (const int target : targetsOf(scene.position.clock(), source)) {
                if (std::ranges::count(inference.nodes, target) > 0)
                    scene.links.push_back({{source, target}, Style::Source});
            }
        }
    }
}

} // namespace

void addNotes(DialScene &scene, const DialSource &source)
{
    for (const auto &[link, mark] : source.pencil() ? source.pencil()->marks() : Pencil().marks()) {
        const Link drawn = mark == Pencil::Mark::End ? Link{link.second, Link::outside} : Link{link.first, link.second};
        scene.links.push_back({drawn, mark == Pencil::Mark::RuledOut ? Style::RuledOut : Style::Certain, true});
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
    } else if (const std::optional<HintInSteps> hint = source.hintInSteps()) {
        addHint(scene, *hint);
    } else if (const auto reason = source.hintReason()) {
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
            parts +=
                mark == Pencil::Mark::Start ? Text::tr("pencilled as the start") : Text::tr("pencilled as the end");
    }
    return parts.join(", ");
}

} // namespace clockslide::ui
