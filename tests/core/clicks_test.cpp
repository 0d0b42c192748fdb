#include "core/sliding/clicks.h"
#include "core/sliding/puzzle.h"
#include "core/sliding/shuffle.h"
#include "tests/support/suite.h"

#include <set>

namespace clockslide::testing::clicks_suite {

using namespace sliding;

class ClicksTest : public QObject {
    Q_OBJECT

private slots:
    void mergesStraightRuns()
    {
        const std::vector<Click> clicks{{2, Direction::Right, 2}, {5, Direction::Down, 1}, {2, Direction::Up, 1}};
        QVERIFY(clicksOf({3, 3}, 0, std::array{1, 2, 5, 2}) == clicks);
    }

    void listsEachBoardWithinTwoClicksOnce()
    {
        Random random(1);
        const Board board = shuffled(Board({4, 3}), random);
        std::set<std::vector<int>> expected{board.tiles()};
        for (int cells = 0; cells < 12 * 12; ++cells) {
            Board next = board;
            for (const int clicked : {cells / 12, cells % 12}) {
                for (const int cell : next.runTo(clicked))
                    next.slide(cell);
            }
            expected.insert(next.tiles());
        }
        for (const Detour &detour : detoursFrom(board, 2))
            QVERIFY(expected.erase(detour.board.tiles()) == 1 &&
                    (Puzzle{board, detour.board}).isSolvedBy(detour.moves));
        QVERIFY(expected.empty());
    }

    void findsALostPlayer()
    {
        const Board start({3, 3});
        const Path way{5, 2, 1, 0, 3};
        const auto tilesFor = [&](const std::vector<int> &typed) {
            const std::optional<Board> board = likeliestBoard(start, way, 1, typed);
            return board ? board->tiles() : std::vector<int>();
        };
        QCOMPARE(tilesFor({1, 0}), (std::vector{1, 0, 2, 4, 5, 3, 7, 8, 6}));
        QCOMPARE(tilesFor({1, 5}), (std::vector{1, 5, 2, 4, 0, 3, 7, 8, 6})); // One click off the way.
        QCOMPARE(tilesFor({8, 7}), std::vector<int>());
        QCOMPARE(tilesFor({8, 7, 6, 5, 4, 3, 2, 0}), (std::vector{8, 7, 6, 5, 4, 3, 2, 0, 1}));
    }
};

CLOCKSLIDE_SUITE(ClicksTest);

} // namespace clockslide::testing::clicks_suite

#include "clicks_test.moc"
