#include "core/clock/argument.h"
#include "core/clock/dealing.h"
#include "core/clock/solver.h"
#include "core/io/wording/argument_wording.h"
#include "core/io/wording/clock_wording.h"
#include "ui/learn/state/lesson.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

/// How much there is to look at in the longest hint. Nothing unless the hints are easy to follow, and use this
/// technique and no harder one.
std::optional<std::size_t> workOf(const Clock &clock, Technique technique)
{
    bool isShown = false;
    std::size_t longest = 0;
    for (const auto &argument : argueEachMove(clock, solve(Position(clock)).order, technique)) {
        if (!argument || !argument->isEasyToFollow())
            return std::nullopt;
        std::size_t length = 0;
        for (const Step &step : argument->steps) {
            if (technique == Technique::SharedWayIn && step.technique == technique && step.nodes.size() > 2)
                return std::nullopt; // The drill asks for two that share their way in.
            length += 2 + step.run.size() + step.nodes.size();
        }
        isShown = isShown || argument->hardestTechnique() == technique;
        longest = std::max(longest, length);
    }
    return isShown ? std::optional(longest) : std::nullopt;
}

/// Of a handful of clocks, one that needs this technique and no harder one, and whose hints are the shortest.
Clock clockNeeding(Technique technique, Random &random)
{
    const Difficulty difficulty = technique <= Technique::NoEarlyLoop   ? Difficulty::Easy
                                  : technique == Technique::SharedWayIn ? Difficulty::Medium
                                                                        : Difficulty::Hard;
    constexpr std::size_t handful = 5;
    std::multimap<std::size_t, Clock> clocks;
    while (clocks.size() < handful) {
        const Clock clock = deal(8, difficulty, random).clock;
        if (const std::optional<std::size_t> work = workOf(clock, technique))
            clocks.emplace(*work, clock);
    }
    return clocks.begin()->second;
}

/// It teaches the techniques in the words that the hints use, and the hardest comes last.
Lesson taught(const char *id, const std::vector<Technique> &techniques, const QString &text, const QString &drillText)
{
    const Technique hardest = techniques.back();
    const auto drill = [hardest](Random &random) -> io::AnyPuzzle { return clockNeeding(hardest, random); };
    const auto example = [drill](Random &) {
        Random same(1);
        return drill(same);
    };
    QStringList names;
    QStringList texts;
    for (const Technique technique : techniques) {
        names += io::techniqueName(technique);
        texts += io::techniqueText(technique);
    }
    return {id,
            names.join(" · "),
            {{.text = (texts << text).join(u' '), .deal = example, .isGuided = true, .hardest = hardest},
             {.text = drillText, .deal = drill, .hardest = hardest}}};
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
        taught("ways", {Technique::OnlyWayIn, Technique::OnlyChoice}, Text::tr("Press Hint for each step."),
               Text::tr("Now by yourself: point at each number, and dotted arrows show what leads to it. Find the one "
                        "that nothing leads to. At each choice, ask which of the two has no other way in.")),
        taught("loops", {Technique::NoEarlyLoop}, Text::tr("Press Hint at each choice to see it used."),
               Text::tr("Now by yourself. To keep track, press Pencil and drag from a number to where it leads: once "
                        "if you are sure, twice to rule it out.")),
        taught("groups", {Technique::SharedWayIn}, Text::tr("Press Hint for each step."),
               Text::tr("Now by yourself: point at each number, and find two that share their only way in. Then work "
                        "out which of them is the start.")),
        taught("trials", {Technique::DeadEnd}, Text::tr("Press Hint for each step."),
               Text::tr("Now by yourself: give each number that has one way in that way, as if it were not the start. "
                        "At a dead end, one of those numbers is the start after all. Then try each of them.")),
        ladder()};
}

} // namespace clockslide::ui
