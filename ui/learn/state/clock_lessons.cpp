#include "core/clock/argument.h"
#include "core/clock/dealing.h"
#include "core/io/wording/clock_wording.h"
#include "ui/learn/state/lesson.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

/// The hardest rule that the hints use on the way through a clock, and the most steps that one takes.
std::pair<Rule, std::size_t> workOf(const Clock &clock)
{
    Rule hardest = Rule::SingleWay;
    std::size_t longest = 0;
    for (Position position(clock); !position.isWon() && hardest != Rule::Search;) {
        const Argument argument = argueNextMove(position);
        hardest = std::max(hardest, argument.hardestRule());
        longest = std::max(longest, argument.steps.size());
        position.play(argument.pick);
    }
    return {hardest, longest};
}

/// Of a handful of clocks, one that needs this rule and no harder one, and whose hints are the shortest.
Clock clockNeeding(Rule rule, Random &random)
{
    const Difficulty difficulty = rule <= Rule::NoLoop  ? Difficulty::Easy
                                  : rule <= Rule::Group ? Difficulty::Medium
                                                        : Difficulty::Hard;
    std::multimap<std::pair<bool, std::size_t>, Clock> clocks;
    for (int left = difficulty == Difficulty::Easy ? 200 : 5; left > 0; --left) { // The harder ones are slow to deal.
        const Clock clock = deal(8, difficulty, random).clock;
        const auto [hardest, longest] = workOf(clock);
        clocks.emplace(std::pair(hardest != rule, longest), clock);
    }
    return clocks.begin()->second;
}

Lesson taught(const char *id, const QString &title, const QString &text, const QString &drillText, Rule rule)
{
    const auto example = [rule](Random &) -> io::AnyPuzzle {
        Random same(1);
        return clockNeeding(rule, same);
    };
    return {id,
            title,
            {{text, example, Task::Goal::Win, {}, true},
             {drillText, [rule](Random &random) -> io::AnyPuzzle { return clockNeeding(rule, random); }}}};
}

Lesson ladder()
{
    using enum Difficulty;
    Lesson lesson{ladderId, Text::tr("Twelve clocks, ever harder"), {}};
    for (const auto &[size, difficulty] : {std::pair(6, Easy),
                                           {8, Easy},
                                           {10, Easy},
                                           {13, Easy},
                                           {8, Medium},
                                           {9, Medium},
                                           {11, Medium},
                                           {13, Medium},
                                           {8, Hard},
                                           {10, Hard},
                                           {12, Hard},
                                           {13, Hard}}) {
        lesson.tasks.push_back({Text::tr("%n number(s), %1. Win without help to go up a level.", nullptr, size)
                                    .arg(io::difficultyName(difficulty)),
                                [nodes = size, grade = difficulty](Random &random) -> io::AnyPuzzle {
                                    return deal(nodes, grade, random).clock;
                                },
                                Task::Goal::WinUnaided});
    }
    return lesson;
}

} // namespace

std::vector<Lesson> clockLessons()
{
    const auto fixed = [](const char *text) {
        return [text](Random &) -> io::AnyPuzzle { return io::readClock(text); };
    };
    const Lesson rules{
        "rules",
        Text::tr("The rules"),
        {{Text::tr("Click any number. It is cleared, and the hands swing that many places, one each way. Click a "
                   "number under a hand, and so on until all are cleared."),
          fixed("11111")},
         {Text::tr("Cleared places still count when a hand swings. If both hands land on cleared places, the game is "
                   "lost. Point at a number to see where its hands would land."),
          fixed("212212")},
         {Text::tr("Now a fresh one. Most first clicks lose, and the next lessons show how to find one that wins."),
          [](Random &random) -> io::AnyPuzzle { return deal(5, Difficulty::Easy, random).clock; }}}};
    return {
        rules,
        taught("ways", Text::tr("One way in"),
               Text::tr("Point at each number: dotted arrows show which numbers lead to it. One has none, so it must "
                        "be the start. After that, take a number that has no other way in; one that is needed "
                        "elsewhere does not count as a way. Press Hint for each step."),
               Text::tr("Now by yourself: find the number that nothing leads to. At each choice, ask which of the two "
                        "has no other way in."),
               Rule::SingleWay),
        taught("loops", Text::tr("No early loop"),
               Text::tr("Two numbers that lead to each other cannot both do so, or they would be cut off from the "
                        "rest. The same goes for any loop. Press Hint at each choice to see it used."),
               Text::tr("Now by yourself. To keep track, press Pencil and drag from a number to where it leads: once "
                        "if you are sure, twice to rule it out."),
               Rule::NoLoop),
        taught("groups", Text::tr("Pairs and groups"),
               Text::tr("Here something leads to every number. But two of them share their only way in, and it can "
                        "serve just one. So one of the two is the start. The same goes for three that share two ways, "
                        "and so on. Press Hint for each step."),
               Text::tr("Now by yourself: point at each number, and find two that share their only way in. Then work "
                        "out which of them is the start."),
               Rule::Pair),
        taught("trials", Text::tr("What if?"),
               Text::tr("When nothing is certain, suppose one move and follow what it forces. If a number is stranded, "
                        "you have ruled that move out. Press Hint for each step."),
               Text::tr("Now by yourself: narrow the start down to a few, and try each in pencil."), Rule::WhatIf),
        ladder()};
}

} // namespace clockslide::ui
