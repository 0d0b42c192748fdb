#include "core/io/tables/table_cache.h"
#include "core/io/text/puzzle_text.h"
#include "tests/bench/bench.h"

namespace clockslide::bench {

using namespace sliding;

namespace {

struct Known {
    QString id;
    Puzzle puzzle;
    int shortest;
};

/// Rows are: id, size, start, target and the shortest length, parted by tabs.
std::vector<Known> readBoards(const QString &name)
{
    std::vector<Known> boards;
    QFile file(boardsFolder() + u'/' + name + ".tsv");
    for (const QString &line : file.open(QIODevice::ReadOnly) ? QString(file.readAll()).split(u'\n') : QStringList()) {
        if (const QStringList fields = line.split(u'\t'); fields.value(4).toInt() > 0)
            boards.push_back(
                {fields[0], io::readPuzzle(fields[1] + u':' + fields[2] + "->" + fields[3]), fields[4].toInt()});
    }
    return boards;
}

void measure(const QString &name, const Limits &limits, const QString &target,
             const std::function<bool(const QString &)> &isWanted = {})
{
    std::vector<Known> boards = readBoards(name);
    std::erase_if(boards, [&](const Known &board) { return isWanted && !isWanted(board.id); });
    const QString what = QStringLiteral("%1, %2 boards, %3")
                             .arg(name)
                             .arg(boards.size())
                             .arg(limits.prove ? "proved" : figure(limits.seconds, 1, " s"));
    if (boards.empty()) {
        printRow(name, "skipped: not in CLOCKSLIDE_BOARDS");
        return;
    }
    io::TableCache cache(io::TableFolder(), {});
    double moves = 0;
    double shortest = 0;
    int hits = 0;
    double seconds = 0;
    double slowest = 0;
    for (const Known &board : boards) {
        const Answer answer = solve(board.puzzle, limits, &cache);
        if (answer.lowerBound > board.shortest || (limits.prove && !answer.isShortest()))
            qFatal("The bounds for %s are wrong.", qPrintable(board.id));
        moves += static_cast<double>(answer.moves.size()) / static_cast<double>(boards.size());
        shortest += board.shortest / static_cast<double>(boards.size());
        hits += std::ssize(answer.moves) <= board.shortest ? 1 : 0;
        seconds += answer.seconds;
        slowest = std::max(slowest, answer.seconds);
    }
    const QString result =
        limits.prove ? figure(seconds, 2, " s in all")
                     : QStringLiteral("%1 (%2), %3 as short").arg(figure(moves, 2), figure(shortest, 2)).arg(hits);
    printRow(what, result + ", slowest " + figure(slowest, 3, " s"), target);
}

} // namespace

void measureShortAnswers()
{
    measure("korf50", {0.1}, "45 shortest");
    measure("korf50", {1}, "49 shortest");
    measure("any-target", {1}, "within 1%");
}

void measureProofs()
{
    const QStringList easiest{"38", "40", "44", "25", "1", "32"};
    measure("korf50", {unlimited, true}, "24 s", [&](const QString &id) { return easiest.contains(id); });
    const QStringList harder{"37", "30", "13", "28", "36", "5", "22", "16", "29"};
    measure("korf50", {unlimited, true}, {}, [&](const QString &id) { return harder.contains(id); });
    measure("korf100", {unlimited, true}, "3 s");
    measure("hardest", {unlimited, true}, "none over 20 s");
}

/// These files give the lengths that DeepCubeA found, which need not be the shortest.
void measureAgainstPeer()
{
    const auto isEarly = [](const QString &id) { return id.toInt() < 30; };
    measure("deepcubea35", {1}, "no longer");
    measure("deepcubea48", {1}, "within 5%", isEarly);
    measure("deepcubea48", {10}, "no longer", isEarly);
}

void measureLongSearches()
{
    measure("korf50", {10}, "101.1, 42 shortest");
    measure("deepcubea24", {10}, "95 shortest", [](const QString &id) { return id.toInt() < 100; });
}

} // namespace clockslide::bench
