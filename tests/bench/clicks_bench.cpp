#include "core/io/tables/weights.h"
#include "core/sliding/shuffle.h"
#include "tests/bench/bench.h"
#include "tests/support/puzzles.h"

namespace clockslide::bench {

using namespace sliding;

namespace {

void measureAllSmallBoards()
{
    const Board target({3, 3});
    const auto known = testing::clicksFrom(target);
    int equal = 0;
    for (const auto &[tiles, clicks] : known) {
        const Answer answer =
            solve({Board::fromTiles(target.size(), tiles).value(), target}, {unlimited, true, 1, Fewest::Clicks});
        equal += answer.hasFewestClicks() && answer.clicks == clicks ? 1 : 0;
    }
    printRow("Fewest clicks on 3x3, as breadth-first search", QStringLiteral("%1 of %2").arg(equal).arg(known.size()),
             "all");
}

void measureClickProofs()
{
    constexpr int count = 20;
    const Board target({4, 4});
    io::Weights weights;
    Random random(1);
    int proved = 0;
    int widestGap = 0;
    double clicks = 0;
    for (int i = 0; i < count; ++i) {
        const Answer answer = solve({shuffled(target, random), target}, {10, true, 0, Fewest::Clicks}, &weights);
        proved += answer.hasFewestClicks() ? 1 : 0;
        widestGap = std::max(widestGap, answer.clicks - answer.clicksLowerBound);
        clicks += answer.clicks;
    }
    printRow(
        "Fewest clicks on 20 random 4x4, 10 s each",
        QStringLiteral("%1 clicks, %2 proved, widest gap %3").arg(figure(clicks / count, 1)).arg(proved).arg(widestGap),
        "proved, or both bounds");
}

} // namespace

void measureClicks()
{
    measureAllSmallBoards();
    measureClickProofs();
}

} // namespace clockslide::bench
