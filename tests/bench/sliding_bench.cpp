#include "core/io/tables/table_cache.h"
#include "core/io/text/lexer/size_text.h"
#include "core/io/text/puzzle_text.h"
#include "tests/bench/bench.h"
#include "tests/support/command.h"
#include "tests/support/fixed_work.h"
#include "tests/support/puzzles.h"

#include <QTemporaryDir>

namespace clockslide::bench {

using namespace sliding;

namespace {

QString peakMemory(const QString &seconds)
{
    testing::Command command({"slide", "--batch", "--time", seconds});
    command.start();
    command.write(testing::cli("new slide --seed 3").out.toUtf8());
    command.waitForReadyRead(-1);
    QString peak = figure(testing::megabytesOf(command, "VmHWM"), 0, " MB");
    command.finish();
    return peak;
}

} // namespace

void measureSignature()
{
    io::TableCache cache(io::TableFolder(), {});
    FixedWork work(cache);
    printRow("Signature: nodes of beam, proof and line search", work.signature());
    printRow("Signature: nodes/moves of the estimators", work.estimatorsSignature());
    printRow("Signature: nodes of the catalogue", work.catalogueSignature());
    printRow("Signature: nodes/moves for fewest clicks", work.clicksSignature());
}

void measureThreads()
{
    io::TableCache cache(io::TableFolder(), {});
    FixedWork work(cache);
    const auto compare = [](const QString &what, const std::function<std::uint64_t(Team &)> &search) {
        std::array<double, 2> rates{};
        for (int round = 0; round < 6; ++round) {
            Team team(1 + round % 2);
            std::uint64_t nodes = 0;
            const double seconds = secondsFor([&] { nodes = search(team); });
            rates[round % 2] = std::max(rates[round % 2], static_cast<double>(nodes) / seconds / 1e6);
        }
        printRow(what + ": million nodes/s on 1 and 2 threads",
                 QStringLiteral("%1, %2 (%3 x)")
                     .arg(figure(rates[0], 1), figure(rates[1], 1), figure(rates[1] / rates[0], 2)),
                 "1.7 x");
    };
    Random random(1);
    const Puzzle puzzle = testing::randomPair(Network::size, random);
    solve(puzzle, {0.01, true}, &cache);
    compare("5x5 solve", [&](Team &team) { return solve(puzzle, {1, false, team.size()}, &cache).nodes; });
    compare("One beam", [&](Team &team) { return work.beam(100'000, team); });
    compare("Proof", [&](Team &team) { return work.proof(10, team); });
}

void measureTables()
{
    const QTemporaryDir home;
    const io::TableFolder folder(home.path());
    const double seconds = secondsFor([&] {
        io::TableCache cache(folder, {});
        testing::tablesFrom(cache, patternsFor(Network::size, Board(Network::size).blank()));
    });
    printRow("Tables of the standard 5x5 target",
             figure(seconds, 1, " s, ") + figure(static_cast<double>(folder.bytes()) / 1e6, 0, " MB"), "10 s, 200 MB");
    const double rest = secondsFor([&] { testing::Command({"tables", "build"}, home.path()).finish(); });
    printRow("All tables",
             figure(seconds + rest, 0, " s, ") + figure(static_cast<double>(folder.bytes()) / 1e6, 0, " MB"),
             "1,000 MB");
    printRow("Memory of a 5x5 solve of 1 s", peakMemory("1"), "512 MB");
    printRow("Memory of a 5x5 solve of 30 s", peakMemory("30"), "1,000 MB");
}

void measureLargeBoards()
{
    constexpr int count = 20;
    io::Weights weights;
    for (const auto &[side, target] : {std::pair(6, ""), {7, "1.28"}, {8, "1.32"}, {10, "1.38"}, {16, "1.55"}}) {
        Random random(1);
        double moves = 0;
        double manhattan = 0;
        for (int i = 0; i < count; ++i) {
            const Board home({side, side});
            const Puzzle puzzle{shuffled(home, random), home};
            moves += static_cast<double>(solve(puzzle, {}, &weights).moves.size());
            manhattan += puzzle.manhattan();
        }
        printRow("Random " + io::sizeText({side, side}) + ", 1 s",
                 figure(moves / count, 1, " moves, ") + figure(moves / manhattan, 2, " x Manhattan"), target);
    }
}

} // namespace clockslide::bench
