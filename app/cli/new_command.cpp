#include "app/cli/commands.h"
#include "app/cli/draw_option.h"
#include "app/cli/options.h"
#include "app/cli/picture_input.h"
#include "core/clock/daily.h"
#include "core/io/days.h"
#include "core/io/text.h"
#include "core/io/text/lexer/size_text.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/wording/clock_wording.h"
#include "core/sliding/daily.h"
#include "core/sliding/shuffle.h"
#include <QRegularExpression>

namespace clockslide::cli {
namespace {

using Dealer = std::function<io::AnyPuzzle(Random &)>;

Dealer clockDealer(const Options &options)
{
    using namespace clocks;
    if (options.has("distance"))
        throw Error(Text::tr("--distance is for sliding puzzles; clocks take --difficulty."));
    const auto size = static_cast<int>(options.number("size", fewestDealtNodes, mostDealtNodes).value_or(12));
    const auto difficulty =
        static_cast<Difficulty>(options.choice("difficulty", {"easy", "medium", "hard"}).value_or(1));
    return [=, isAsked = options.has("difficulty"), hasTold = false](Random &random) mutable {
        const Deal dealt = deal(size, difficulty, random);
        if (isAsked && dealt.difficulty != difficulty)
            throw Error(Text::tr("No clock of that difficulty was found with %1 numbers. Choose 8 or more.").arg(size));
        const QString notice = io::dealNotice(dealt, difficulty);
        if (!notice.isEmpty() && !std::exchange(hasTold, true))
            tell(notice);
        return dealt.clock;
    };
}

sliding::Board targetOf(const Options &options)
{
    return sliding::Board(options.has("size") ? io::readSize(options.text("size")) : sliding::Size{5, 5});
}

Dealer boardDealer(const Options &options)
{
    using namespace sliding;
    constexpr int farthest = 10'000;
    options.allowOneOf({"difficulty", "distance"});
    const Board target = targetOf(options);
    std::optional<quint64> distance = options.number("distance", 0, farthest);
    if (const std::optional<int> grade = options.choice("difficulty", {"easy", "medium", "hard"}))
        distance = distanceOfGrade(target.size(), *grade);
    return [=](Random &random) {
        return Puzzle{distance ? shuffledWithin(target, static_cast<int>(*distance), random) : shuffled(target, random),
                      target};
    };
}

/// The day is the local one, so that the puzzle changes at the player's own midnight.
io::AnyPuzzle dailyDeal(const Options &options, bool isClock, const QStringList &dates)
{
    for (const char *other : {"size", "difficulty", "distance", "seed", "number"})
        options.allowOneOf({"daily", other});
    static const QRegularExpression form(R"(^\d{4}-\d\d-\d\d$)");
    const QString text = dates.join(u' ').trimmed();
    const QDate date = dates.isEmpty() ? QDate::currentDate() : QDate::fromString(text, Qt::ISODate);
    if (!date.isValid() || (!dates.isEmpty() && !text.contains(form)))
        throw Error(Text::tr("--daily takes a date as YYYY-MM-DD, not %1.").arg(quoted(text)));
    const int day = io::dayNumber(date);
    return isClock ? io::AnyPuzzle(clocks::dailyClock(day)) : sliding::dailyPuzzle(day);
}

/// Qt has no options whose value may be left out, so the date becomes a word of its own.
QStringList withDateApart(const QStringList &arguments)
{
    QStringList apart;
    for (const QString &argument : arguments)
        apart +=
            argument.startsWith("--daily=") ? QStringList{"--daily", argument.section(u'=', 1)} : QStringList(argument);
    return apart;
}

} // namespace

Exit runNew(const QStringList &arguments)
{
    constexpr quint64 any = std::numeric_limits<quint64>::max();
    if (arguments.contains(u"--graded") || !arguments.filter(QRegularExpression("^--graded=")).isEmpty())
        throw Error(Text::tr("Leave out --graded and its value: every clock is now graded by its start."));
    Options options(Text::tr("Usage: clockslide-cli new clock|slide [OPTION...]\nPrints solvable puzzles, one a line."),
                    withDateApart(arguments));
    options.add("size", Text::tr("A clock's nodes (5 to 64), or a board's size."), "12|5x5");
    options.add("difficulty", Text::tr("By default, a medium clock or a fully shuffled board."), "easy|medium|hard");
    options.add("distance", Text::tr("Shuffle a board to at most this many moves from its target."), "D");
    options.add("seed", Text::tr("The same seed gives the same puzzles."), "K");
    options.add("number", Text::tr("How many puzzles; 1 by default."), "N");
    options.add("daily", Text::tr("Today's puzzle, or that of the date that follows, as YYYY-MM-DD."));
    options.add("draw", Text::tr("Also write the puzzle (.png), its solution (.gif) or a sheet with answers (.pdf)."),
                "FILE");
    if (!options.parse())
        return Exit::Answered;
    QStringList words = options.words();
    if (options.has("daily") && words.size() == 2 && !words[0].isEmpty() && words[0][0].isDigit())
        words.swapItemsAt(0, 1);
    const QString kind = (options.has("daily") ? words.value(0) : words.join(u' ')).toLower();
    if (kind != u"clock" && kind != u"slide")
        throw Error(Text::tr("“new” takes clock or slide, not %1.").arg(quoted(kind)));
    const DrawOption drawing(options);
    if (options.has("daily")) {
        const io::AnyPuzzle daily = dailyDeal(options, kind == u"clock", words.mid(1));
        printLine(lineOf(daily));
        return drawing.drawDeal({daily});
    }
    const Dealer dealer = kind == u"clock" ? clockDealer(options) : boardDealer(options);
    Random random(options.number("seed", 0, any).value_or(Random::freshSeed()));
    const quint64 count = options.number("number", 0, any).value_or(1);
    drawing.checkDeal(kind == u"clock" ? io::AnyPuzzle() : sliding::Puzzle{targetOf(options), targetOf(options)},
                      count);
    std::vector<io::AnyPuzzle> drawn;
    for (quint64 left = count; left > 0; --left) {
        if (interruption().stop_requested())
            return Exit::Unfinished;
        const io::AnyPuzzle puzzle = dealer(random);
        printLine(lineOf(puzzle));
        if (drawing.isAskedFor())
            drawn.push_back(puzzle);
    }
    return drawing.drawDeal(drawn);
}

} // namespace clockslide::cli
