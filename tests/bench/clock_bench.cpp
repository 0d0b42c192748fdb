#include "core/clock/dealing.h"
#include "core/clock/reasons.h"
#include "core/clock/solver.h"
#include "core/io/text/puzzle_text.h"
#include "tests/bench/bench.h"
#include "tests/support/command.h"
#include "tests/support/plain_clock_search.h"
#include "tests/support/puzzles.h"

namespace clockslide::bench {

using namespace clocks;

namespace {

void compareWithPlainSearch(int size, int count, const QString &target)
{
    constexpr int repeats = 10;
    Random random(1);
    double ours = 0;
    double plain = 0;
    for (int i = 0; i < count; ++i) {
        const Position start(plantedClock(size, random));
        for (int repeat = 0; repeat < repeats; ++repeat)
            ours += secondsFor([&] { solve(start); }) / repeats;
        plain += secondsFor(
            [&] { testing::PlainClockSearch(start.clock().values()).run([](const Order &) { return false; }); });
    }
    printRow(QStringLiteral("Clock, %1 nodes, mean of %2").arg(size).arg(count),
             QStringLiteral("%1 us; plain search %2 us (%3 x)")
                 .arg(figure(1e6 * ours / count, 1), figure(1e6 * plain / count, 1), figure(plain / ours, 1)),
             target);
}

void measureLargestClock()
{
    Random random(2);
    const QByteArray line = io::clockLine(plantedClock(Clock::maxNodes, random)).toUtf8() + '\n';
    testing::Command command({"clock", "--batch"});
    const double seconds = secondsFor([&] {
        command.start();
        command.write(line);
        command.waitForReadyRead();
    });
    printRow("Clock, 100,000 nodes, whole command",
             figure(seconds, 2, " s, ") + figure(testing::megabytesOf(command, "VmHWM"), 0, " MB"), "1 s, 100 MB");
    command.finish();
}

void measureFlawedPatterns()
{
    constexpr int count = 20'000;
    Random random(4);
    int decided = 0;
    double slowest = 0;
    for (int i = 0; i < count; ++i) {
        const Position start(testing::flawedPattern(1000, random));
        const auto decide = [&] { decided += solve(start, Budget({}, 1)).status != Solution::Status::Stopped ? 1 : 0; };
        slowest = std::max(slowest, secondsFor(decide));
    }
    printRow("Repeating clocks with flaws, decided in 1 s",
             QStringLiteral("%1 of %2, the slowest in %3").arg(decided).arg(count).arg(figure(slowest, 2, " s")),
             "all");
}

void measureReasons()
{
    constexpr int count = 30'000;
    Random random(3);
    int explained = 0;
    for (int found = 0; found < count;) {
        const int size = 8 + found % 6;
        const Position start(testing::randomClock(size, size / 2, random));
        if (solve(start).status == Solution::Status::Unsolvable) {
            ++found;
            explained += explainImpossible(start).kind != Obstacle::Kind::Search ? 1 : 0;
        }
    }
    printRow("Impossible clocks of 8 to 13 nodes with a reason", QStringLiteral("%1 of %2").arg(explained).arg(count),
             "99%");
}

} // namespace

void measureClocks()
{
    compareWithPlainSearch(13, 2000, "100 us");
    compareWithPlainSearch(50, 50, "1,000 x");
    measureLargestClock();
    measureFlawedPatterns();
    measureReasons();
}

} // namespace clockslide::bench
