#include "core/clock/solver.h"
#include "core/io/text.h"
#include "core/io/text/answer_text.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/move_text.h"

#include <QRegularExpression>

namespace clockslide::io {
namespace {

using clocks::Clock;

/// The places that an answer picks, and the values that it says they hold, if it does.
struct Picks {
    std::vector<int> places;
    std::vector<int> values = {};
};

bool holds(const Clock &clock, int node, int value)
{
    return node >= 0 && node < clock.size() && clock.value(node) == value;
}

/// Pairs are a place and its value, in either order, or a step's number and its place. The values tell which.
std::optional<Picks> picksOfPairs(const Clock &clock, const std::vector<int> &numbers, bool mustAllFit)
{
    std::array<std::vector<int>, 2> columns;
    for (std::size_t index = 0; index < numbers.size(); ++index)
        columns[index % 2].push_back(numbers[index]);
    const auto steps = std::ssize(columns[1]);
    if (numbers.size() % 2 != 0)
        return std::nullopt;
    std::optional<Picks> best;
    std::ptrdiff_t mostFitting = mustAllFit ? steps - 1 : steps / 2;
    for (const int side : {0, 1}) {
        for (const int base : {0, 1}) {
            std::ptrdiff_t fitting = 0;
            for (std::ptrdiff_t step = 0; step < steps; ++step)
                fitting += holds(clock, columns[side][step] - base, columns[1 - side][step]) ? 1 : 0;
            if (fitting > mostFitting) {
                mostFitting = fitting;
                best = {columns[side], columns[1 - side]};
            }
        }
    }
    const auto isNotNext = [](int a, int b) { return b - 1 != a; };
    const bool countsUp =
        steps > 2 && columns[0][0] <= 1 && std::ranges::adjacent_find(columns[0], isNotNext) == columns[0].end();
    return countsUp && mostFitting < steps ? Picks{columns[1]} : best;
}

Picks picksIn(const Clock &clock, BareAnswer bare)
{
    static const QRegularExpression pair(
        R"(\d ?[[({] ?(?:\p{L}{1,9} ?)?\d+ ?[])}]|[[(] ?\d+ ?, ?\d+ ?[])]\W{0,6}[[(]|[[(]\d+[])] ?\d|\d ?, ?value)");
    constexpr int mostOfOneDigit = 10;
    const QString run = bare.steps.trimmed();
    if (clock.size() > 2 && clock.size() <= mostOfOneDigit && run.size() > 2 && run.size() <= clock.size() &&
        isWholeNumber(run))
        bare.steps = run.split(QString()).join(u' ');
    const bool hasPairs = bare.steps.contains(pair);
    std::vector<int> numbers = readNumbers(bare, hasPairs ? 2 : 1);
    const auto count = std::ssize(numbers);
    if (count > 2 && numbers[0] == clock.size() && count - 1 == (hasPairs ? 2 : 1) * qsizetype{clock.size()})
        numbers.erase(numbers.begin());
    if (hasPairs || (count == 2 * qsizetype{clock.size()} && count > 4)) {
        const std::optional<Picks> picks = picksOfPairs(clock, numbers, !hasPairs);
        if (!picks)
            throw Error(
                Text::tr("The numbers in %1 are not places with their values. Write only the places, as in “1 8 0”.")
                    .arg(quoted(run)));
        return *picks;
    }
    return {numbers};
}

Check replayPicks(const Clock &clock, const Picks &picks, int base)
{
    Check check;
    clocks::Position position(clock);
    for (const int place : picks.places) {
        const int node = place - base;
        const std::size_t step = position.picks().size();
        const bool hasItsValue = picks.values.empty() || holds(clock, node, picks.values[step]);
        if (hasItsValue && position.play(node))
            continue;
        check.badStep = static_cast<int>(step) + 1;
        if (node < 0 || node >= clock.size())
            check.message = Text::tr("Step %1 is wrong: the clock has no place %2.");
        else if (!hasItsValue)
            check.message = Text::tr("Step %1 is wrong: place %2 holds another number.");
        else if (position.isCleared(node))
            check.message = Text::tr("Step %1 is wrong: place %2 is already cleared.");
        else
            check.message = Text::tr("Step %1 is wrong: no hand points to place %2.");
        check.message = check.message.arg(check.badStep).arg(place);
        break;
    }
    check.legalMoves = position.picks();
    check.isRight = check.badStep == 0 && position.isWon();
    if (check.isRight)
        check.message = Text::tr("Right: every node is cleared.");
    else if (check.badStep == 0)
        check.message = Text::tr("Step %1 is missing: the clock is not cleared.").arg(position.picks().size() + 1);
    return check;
}

/// Numbers that were never meant as places make no wrong answer.
void refuseOtherNumbers(const Clock &clock, std::vector<int> numbers)
{
    if (const auto large = std::ranges::find_if(numbers, [&](int number) { return number / 10 > clock.size(); });
        large != numbers.end())
        throw Error(Text::tr("%1 is no place of this clock. Put spaces between the places.")
                        .arg(quoted(QString::number(*large))));
    std::vector<int> values = clock.values();
    std::ranges::sort(values);
    std::ranges::sort(numbers);
    if (numbers == values && std::ranges::adjacent_find(values) != values.end())
        throw Error(
            Text::tr("The answer lists the clock's numbers, which do not tell which is meant. Write their places, "
                     "counted clockwise from the top."));
}

} // namespace

Check checkOrder(const Clock &clock, const QString &text, int base, const Budget &budget)
{
    using Status = clocks::Solution::Status;
    const BareAnswer bare = bareAnswer(text);
    if (bare.saysNone) {
        const Status status = clocks::solve(clocks::Position(clock), budget).status;
        return status == Status::Solved || status == Status::Unsolvable
                   ? checkOfNone(status == Status::Solved)
                   : Check{
                         false, {}, 0, Text::tr("Stopped with no answer: the clock may still have a solution."), true};
    }
    const Picks picks = picksIn(clock, bare);
    Check check = replayPicks(clock, picks, base);
    if (check.isRight)
        return check;
    refuseOtherNumbers(clock, picks.places);
    if (replayPicks(clock, picks, 1 - base).isRight)
        check.message += u' ' + Text::tr("The answer would be right if the places were counted from %1.").arg(1 - base);
    return check;
}

} // namespace clockslide::io
