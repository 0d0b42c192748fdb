#include "ui/clock/state/hint_in_steps.h"

#include "core/clock/solver.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

bool holdsIn(const Order &order, const Pencil::Marks &marks, Pencil::Link link, Pencil::Mark mark)
{
    const auto [from, to] = link;
    if (mark == Pencil::Mark::MaybeStart) {
        const auto first = marks.find({Link::outside, order.front()});
        return first != marks.end() && first->second == mark;
    }
    if (mark == Pencil::Mark::End)
        return order.back() == to;
    const auto place = std::ranges::find(order, to);
    const bool isMade = from == (place == order.begin() ? Link::outside : *(place - 1));
    return isMade == (mark == Pencil::Mark::Certain || mark == Pencil::Mark::Start);
}

/// A mark may be a guess or a slip, and an argument from it would then be false.
Pencil::Marks trustedMarks(const Position &position, const Pencil::Marks &marks, const Budget &budget)
{
    constexpr double patience = 0.5; // Only a typed clock has so many solutions that this runs out.
    Pencil::Marks trusted = marks;
    const auto sift = [&](const Order &order) {
        std::erase_if(trusted, [&](const auto &entry) { return !holdsIn(order, marks, entry.first, entry.second); });
        return !trusted.empty();
    };
    return listSolutions(position, sift, budget.atMost(patience)).isComplete ? trusted : Pencil::Marks();
}

Facts factsOf(const Position &position, const Pencil::Marks &marks)
{
    Facts facts(position);
    Step maybeStarts{Technique::SharedWayIn};
    for (const auto &[link, mark] : marks) {
        if (mark == Pencil::Mark::MaybeStart)
            maybeStarts.starts.push_back(link.second);
        else if (mark == Pencil::Mark::End)
            facts.makeCertain({link.second, Link::outside});
        else if (mark == Pencil::Mark::Certain || mark == Pencil::Mark::Start)
            facts.makeCertain({link.first, link.second});
        else
            facts.ruleOut({link.first, link.second});
    }
    if (!maybeStarts.starts.empty())
        facts.add(maybeStarts);
    return facts;
}

} // namespace

HintInSteps HintInSteps::of(const Position &position, const Pencil::Marks &marks, Technique hardest,
                            const Budget &budget)
{
    HintInSteps hint{std::nullopt, trustedMarks(position, marks, budget)};
    hint.hidesMarks = std::ranges::any_of(marks, [&](const auto &entry) {
        return !hint.trusted.contains(entry.first) && isStillOfUse(entry.first, entry.second, position);
    });
    const Facts known = factsOf(position, hint.trusted);
    hint.argument = argueNextMove(known, hardest, budget);
    if (!hint.argument && hardest != Technique::DeadEnd)
        hint.argument = argueNextMove(known, Technique::DeadEnd, budget);
    return hint;
}

std::span<const Step> HintInSteps::stepsTold() const
{
    if (!argument)
        return {};
    return std::span(argument->steps).first(std::min<std::size_t>(step + 1, argument->steps.size()));
}

const Step *HintInSteps::currentStep() const
{
    return argument && step < std::ssize(argument->steps) ? &argument->steps[step] : nullptr;
}

Pencil::Marks HintInSteps::marks() const
{
    Pencil::Marks all = trusted;
    for (const Step &told : stepsTold()) {
        for (const auto &[link, mark] : marksProvedBy(told, all))
            all[link] = mark;
    }
    return all;
}

Pencil::Marks marksProvedBy(const Step &step, const Pencil::Marks &marks)
{
    using enum Pencil::Mark;
    const auto [from, to] = step.link;
    if (step.starts.empty() && to == Link::outside)
        return {{{Link::outside, from}, End}};
    if (step.starts.empty() && from == Link::outside)
        return {{{from, to}, step.makesCertain() ? Start : NotStart}};
    if (step.starts.empty())
        return {{{from, to}, step.makesCertain() ? Certain : RuledOut}};
    Pencil::Marks proved;
    for (const int start : step.starts)
        proved[{Link::outside, start}] = MaybeStart;
    for (const auto &[link, mark] : marks) {
        if (mark == MaybeStart && proved.erase(link) == 0)
            proved[link] = NotStart;
    }
    return proved;
}

bool isStillOfUse(Pencil::Link link, Pencil::Mark mark, const Position &position)
{
    const auto [from, to] = link;
    if (position.picks().empty())
        return true;
    return mark <= Pencil::Mark::End && !position.isCleared(to) &&
           (from == Link::outside || !position.isCleared(from) || from == position.picks().back());
}

} // namespace clockslide::ui
