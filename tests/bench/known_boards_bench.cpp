#include "core/io/text/puzzle_text.h"
#include "core/sliding/search/ida/click_table_prover.h"
#include "tests/bench/bench.h"
#include "tests/support/tables.h"

#include <QTemporaryDir>

namespace clockslide::bench {

using namespace sliding;

namespace {

struct Known {
    QString id;
    Puzzle puzzle;
    int shortest;
};

/// Rows are: id, size, start, target and perhaps the shortest length, parted by tabs.
std::vector<Known> readBoards(const QString &name)
{
    std::vector<Known> boards;
    QFile file(boardsFolder() + u'/' + name + ".tsv");
    for (const QString &line : file.open(QIODevice::ReadOnly) ? QString(file.readAll()).split(u'\n') : QStringList()) {
        if (const QStringList fields = line.split(u'\t'); fields.value(1).contains(u'x'))
            boards.push_back(
                {fields[0], io::readPuzzle(fields[1] + u':' + fields[2] + "->" + fields[3]), fields.value(4).toInt()});
    }
    return boards;
}

/// Whether a solve starts with the tables built, or with an empty cache.
enum class Cache { Full, Empty };

void measure(const QString &name, Cache start, const Limits &limits, const QString &target,
             const std::function<bool(const QString &)> &isWanted = {})
{
    std::vector<Known> boards = readBoards(name);
    std::erase_if(boards, [&](const Known &board) { return isWanted && !isWanted(board.id); });
    const QString what =
        QStringLiteral("%1, %2 boards, %3%4")
            .arg(name)
            .arg(boards.size())
            .arg(limits.prove ? "proved" : figure(limits.seconds, 1, " s"), start == Cache::Empty ? ", no tables" : "");
    if (boards.empty()) {
        printRow(name, "skipped: not in CLOCKSLIDE_BOARDS");
        return;
    }
    const QTemporaryDir home;
    io::TableCache cache(start == Cache::Empty ? io::TableFolder(home.path()) : io::TableFolder(), {});
    const bool countsClicks = limits.fewest == Fewest::Clicks;
    const Problem first = Problem::from(boards[0].puzzle);
    if (start == Cache::Full && countsClicks)
        testing::tablesFrom(cache, clickPatternsFor(first));
    else if (start == Cache::Full && hasTables(first.size))
        testing::tablesFrom(cache, patternsFor(first.size));
    double length = 0;
    double shortest = 0;
    int hits = 0;
    int proved = 0;
    std::vector<double> seconds;
    for (const Known &board : boards) {
        const Answer answer = solve(board.puzzle, limits, &cache);
        const auto found = countsClicks ? answer.clicks : std::ssize(answer.moves);
        const int bound = countsClicks ? answer.clicksLowerBound : answer.lowerBound;
        if ((board.shortest > 0 && bound > board.shortest) || (limits.prove && bound != found))
            qFatal("The bounds for %s are wrong.", qPrintable(board.id));
        length += static_cast<double>(found) / static_cast<double>(boards.size());
        shortest += board.shortest / static_cast<double>(boards.size());
        hits += found <= board.shortest ? 1 : 0;
        proved += found == bound ? 1 : 0;
        seconds.push_back(answer.seconds);
    }
    std::ranges::sort(seconds);
    QStringList results;
    if (limits.prove)
        results << figure(std::reduce(seconds.begin(), seconds.end()), 2, " s in all");
    else if (shortest == 0)
        results << figure(length, 2, countsClicks ? " clicks" : " moves");
    else
        results << QStringLiteral("%1 (%2), %3 as short").arg(figure(length, 2), figure(shortest, 2)).arg(hits);
    if (!limits.prove && proved > 1)
        results << QStringLiteral("%1 proved, median %2").arg(proved).arg(figure(seconds[seconds.size() / 2], 3, " s"));
    printRow(what, results.join(", ") + ", slowest " + figure(seconds.back(), 3, " s"), target);
}

} // namespace

void measureFirstSolves()
{
    for (const QString name : {"korf50", "any-target"}) {
        measure(name, Cache::Empty, {0.1}, "45 shortest");
        measure(name, Cache::Empty, {1}, "49 shortest");
    }
    measure("korf100", Cache::Empty, {1}, "98 proved, median 0.05 s");
}

void measureKnownClicks()
{
    measure("clicks15", Cache::Full, {unlimited, true, 0, Fewest::Clicks}, "5 s");
    measure("runescape", Cache::Empty, {0.1, false, 0, Fewest::Clicks}, "as at 1 s");
    measure("runescape", Cache::Empty, {1, false, 0, Fewest::Clicks}, {});
    measure("runescape", Cache::Full, {1, false, 0, Fewest::Clicks}, {});
}

void measureShortAnswers()
{
    measure("korf50", Cache::Full, {0.1}, "45 shortest");
    measure("korf50", Cache::Full, {1}, "49 shortest");
    measure("any-target", Cache::Full, {1}, "within 1%");
}

void measureProofs()
{
    const QStringList easiest{"38", "40", "44", "25", "1", "32"};
    measure("korf50", Cache::Full, {unlimited, true}, "24 s", [&](const QString &id) { return easiest.contains(id); });
    const QStringList harder{"37", "30", "13", "28", "36", "5", "22", "16", "29"};
    measure("korf50", Cache::Full, {unlimited, true}, {}, [&](const QString &id) { return harder.contains(id); });
    measure("korf100", Cache::Full, {unlimited, true}, "3 s");
    measure("hardest", Cache::Full, {unlimited, true}, "none over 20 s");
}

/// These files give the lengths that DeepCubeA found, which need not be the shortest.
void measureAgainstPeer()
{
    const auto isEarly = [](const QString &id) { return id.toInt() < 30; };
    measure("deepcubea35", Cache::Full, {1}, "no longer");
    measure("deepcubea48", Cache::Full, {1}, "no longer", isEarly);
    measure("deepcubea48", Cache::Full, {10}, "no longer", isEarly);
}

void measureLongSearches()
{
    measure("korf50", Cache::Full, {10}, "101.1, 42 shortest");
    measure("deepcubea24", Cache::Full, {10}, "95 shortest", [](const QString &id) { return id.toInt() < 100; });
}

} // namespace clockslide::bench
