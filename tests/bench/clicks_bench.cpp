#include "core/sliding/search/ida/click_table_prover.h"
#include "tests/bench/bench.h"
#include "tests/support/puzzles.h"
#include "tests/support/tables.h"

#include <QTemporaryDir>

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

void measureClickTables()
{
    for (const auto &[blankHome, name] : {std::pair(15, "a corner"), {14, "an edge"}}) {
        Board target({4, 4});
        target.exchange(target.blank(), blankHome);
        const QTemporaryDir home;
        io::TableCache cache(io::TableFolder(home.path()), {}, 1);
        const double seconds =
            secondsFor([&] { testing::tablesFrom(cache, clickPatternsFor(Problem::from({target, target}))); });
        printRow(QStringLiteral("Tables of clicks for %1, on one thread").arg(name),
                 figure(seconds, 1, " s, ") + figure(static_cast<double>(cache.folder().bytes()) / 1e6, 0, " MB"),
                 "30 s, 200 MB");
    }
}

} // namespace

void measureClicks()
{
    measureAllSmallBoards();
    measureClickTables();
    measureKnownClicks();
}

} // namespace clockslide::bench
