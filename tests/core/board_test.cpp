#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace clockslide::testing::board {

using namespace sliding;

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void plainSearchFindsThePublishedDistances()
    {
        const auto countsOf = [](Size size, int depth) {
            std::vector<int> counts(depth + 1);
            for (const auto &[tiles, distance] : distancesFrom(Board(size), depth))
                ++counts[distance];
            return counts;
        };
        // OEIS A090034 and A090031.
        QCOMPARE(countsOf({3, 2}, 21),
                 (std::vector{1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1}));
        QCOMPARE(countsOf({5, 5}, 8), (std::vector{1, 2, 4, 10, 26, 64, 159, 366, 862}));
    }

    void parityMatchesWhatCanBeReached()
    {
        Random random(1);
        for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 3}, Size{2, 4}}) {
            const Board target = randomBoard(size, random);
            const auto reachable = distancesFrom(target);
            std::vector<int> tiles = Board(size, Preset::BlankFirst).tiles();
            do
                QCOMPARE((Puzzle{*Board::fromTiles(size, tiles), target}.parity().solvable()),
                         reachable.contains(tiles));
            while (std::ranges::next_permutation(tiles).found);
        }
    }

    void aBoardKeepsItsOwnNumbers()
    {
        const std::vector numbers{9, 2, 0, 1, 8, 3, 7, 6, 5};
        const Board board = Board::fromNumbers({3, 3}, numbers).value();
        QCOMPARE(board.numbers(), numbers);
        QCOMPARE(board.tiles(), (std::vector{8, 2, 0, 1, 7, 3, 6, 5, 4}));
        QCOMPARE(board.inOrder().numbers(), (std::vector{1, 2, 3, 0, 5, 6, 7, 8, 9}));
        QCOMPARE(board.arranged(Preset::Standard).numbers(), (std::vector{1, 2, 3, 5, 6, 7, 8, 9, 0}));
        QCOMPARE(Board::fromNumbers({2, 2}, std::vector{3, 1, 0, 2})->inOrder().numbers(), (std::vector{1, 2, 3, 0}));
        QVERIFY(!Board::fromNumbers({2, 2}, std::vector{2, 2, 0, 4}));
        QVERIFY(!Board::fromNumbers({2, 2}, std::vector{2, 3, 0, 5}));
        QVERIFY(!Board::fromNumbers({2, 2}, std::vector{1, 2, 3, 4}));
    }

    void eachNumberNamesOneTile()
    {
        for (const Numbering numbering :
             {Numbering{}, Numbering{1, 1}, Numbering{1, 8}, Numbering{0}, Numbering{0, 4}}) {
            QVERIFY(numbering.suits(9));
            int named = 0;
            for (int number = -1; number < 12; ++number) {
                if (const std::optional<int> tile = numbering.tileOf(number, 9)) {
                    QCOMPARE(*tile, ++named);
                    QCOMPARE(numbering.numberOf(*tile), number);
                }
            }
            QCOMPARE(named, 8);
        }
    }

    void oneExchangeMendsTheParity()
    {
        Random random(2);
        for (int i = 0; i < 300; ++i) {
            const Size size{2 + random.below(15), 2 + random.below(15)};
            Puzzle puzzle{randomBoard(size, random), randomBoard(size, random)};
            const bool wasSolvable = puzzle.parity().solvable();
            const auto [first, second] = puzzle.mendingExchange();
            QVERIFY(puzzle.board.tile(first) != 0 && puzzle.board.tile(second) != 0);
            puzzle.board.exchange(first, second);
            QCOMPARE(puzzle.parity().solvable(), !wasSolvable);
        }
    }

    void shufflesUniformly()
    {
        constexpr int each = 100;
        Random random(3);
        const Board target({3, 2}, Preset::Snake);
        const auto reachable = distancesFrom(target);
        std::map<std::vector<int>, int> counts;
        for (int i = 0; i < 359 * each; ++i)
            ++counts[shuffled(target, random).tiles()];
        QCOMPARE(counts.size(), 359U);
        double chiSquared = 0;
        for (const auto &[tiles, count] : counts) {
            QVERIFY(reachable.at(tiles) > 0);
            chiSquared += (count - each) * (count - each) / double{each};
        }
        QVERIFY(chiSquared < 450); // One in a thousand for 358 degrees of freedom.
    }

    void shufflesCloseToADistance()
    {
        Random random(4);
        const Board target = randomBoard({4, 2}, random);
        const auto distances = distancesFrom(target);
        for (int asked = 0; asked <= 20; ++asked) {
            const int distance = distances.at(shuffledWithin(target, asked, random).tiles());
            QVERIFY2(distance <= asked && distance >= asked - 4,
                     qPrintable(QString("%1 for %2").arg(distance).arg(asked)));
        }
        QVERIFY((Puzzle{shuffledWithin(Board({16, 16}), 200, random), Board({16, 16})}.manhattan()) >= 180);
    }

    void laysOutThePresets()
    {
        QCOMPARE(Board({3, 2}).tiles(), (std::vector{1, 2, 3, 4, 5, 0}));
        QCOMPARE(Board({3, 2}, Preset::BlankFirst).tiles(), (std::vector{0, 1, 2, 3, 4, 5}));
        QCOMPARE(Board({3, 3}, Preset::Snake).tiles(), (std::vector{1, 2, 3, 6, 5, 4, 7, 8, 0}));
        QCOMPARE(Board({4, 3}, Preset::Spiral).tiles(), (std::vector{1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6}));
    }

    void knowsTheBoardsOneClickAway()
    {
        Random random(1);
        const Board board = randomBoard({4, 3}, random);
        for (const auto &[tiles, clicks] : clicksFrom(board, 4))
            QCOMPARE(board.isOneClickFrom(*Board::fromTiles(board.size(), tiles)), clicks == 1);
        QVERIFY(!board.isOneClickFrom(Board({5, 5})));
    }

    void slidesOnlyNeighbours()
    {
        Puzzle puzzle{Board({3, 3}), Board({3, 3})};
        QVERIFY(!puzzle.play(4) && !puzzle.play(8) && !puzzle.play(9) && !puzzle.play(-1));
        QCOMPARE(puzzle.board.runTo(2), (Path{5, 2}));
        QVERIFY(puzzle.board.runTo(0).empty());
        QVERIFY(puzzle.play(7));
        QCOMPARE(puzzle.differences(), (std::vector{0, 0, 0, 0, 0, 0, 0, 1, 1}));
    }
};

CLOCKSLIDE_SUITE(BoardTest);

} // namespace clockslide::testing::board

#include "board_test.moc"
