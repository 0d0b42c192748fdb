#include "core/io/text/puzzle_text.h"
#include "core/io/wording/coach_wording.h"
#include "core/sliding/coach/method.h"
#include "core/sliding/coach/review.h"
#include "core/sliding/shuffle.h"
#include "tests/support/suite.h"

#include <map>

namespace clockslide::testing::coach_suite {

using namespace sliding;

class CoachTest : public QObject {
    Q_OBJECT

    static Puzzle anyPuzzle(Size size, Random &random)
    {
        const Board target = randomBoard(size, random);
        return {shuffled(target, random), target};
    }

    static int anyMove(const Board &board, Random &random)
    {
        for (;;) {
            if (const int cell = board.size().neighbour(board.blank(), allDirections[random.below(4)]); cell >= 0)
                return cell;
        }
    }

    static Answer solvePlainly(const Puzzle &puzzle, const Limits &limits)
    {
        return solve(puzzle, {limits.seconds, limits.prove, 1});
    }

private slots:
    void replaysEveryStageOfEverySize()
    {
        Random random(1);
        for (int sizes = 0; sizes < 15 * 15; sizes += isSanitized ? 16 : 1) {
            Puzzle puzzle = anyPuzzle({2 + sizes % 15, 2 + sizes / 15}, random);
            const std::vector<int> homes = puzzle.target.cellsByTile();
            std::vector<int> placed;
            for (const Stage &stage : solveByMethod(puzzle)) {
                QVERIFY(!stage.moves.empty());
                for (const int cell : stage.moves)
                    QVERIFY(!stage.isFinished[cell] && puzzle.play(cell));
                placed.insert(placed.end(), stage.placed.begin(), stage.placed.end());
                QVERIFY(std::ranges::all_of(placed, [&](int tile) { return puzzle.board.tile(homes[tile]) == tile; }));
            }
            QVERIFY(puzzle.isWon());
            QCOMPARE(std::ssize(placed), puzzle.size().cells() - 1);
        }
    }

    void takesFewMoves()
    {
        Random random(1);
        std::size_t moves = 0;
        for (int round = 0; round < 100; ++round) {
            for (const Stage &stage : solveByMethod({shuffled(Board({5, 5}), random), Board({5, 5})}))
                moves += stage.moves.size();
        }
        QVERIFY2(moves <= 21'000, qPrintable(QString::number(moves)));
    }

    void leadsToAWinThroughStrayMoves()
    {
        Random random(2);
        for (int round = 0; round < cases(60); ++round) {
            Puzzle puzzle =
                anyPuzzle(round % 20 == 19 ? Size{3, 14} : Size{2 + random.below(5), 2 + random.below(6)}, random);
            for (int move = 0; move < 5000 && !puzzle.isWon(); ++move)
                QVERIFY(puzzle.play(move < 400 && random.below(8) == 0 ? anyMove(puzzle.board, random)
                                                                       : nextStage(puzzle).value().moves.front()));
            QVERIFY(puzzle.isWon() && !nextStage(puzzle));
        }
    }

    void takesUpAHalfDoneRow()
    {
        const Puzzle puzzle = io::readPuzzle("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12");
        const Stage stage = nextStage(puzzle).value();
        QCOMPARE(io::goalText(stage, {}), "Bring 3 and 4 in together");
        VERIFY_CONTAINS(io::wayText(puzzle, stage), "Park 3 in the home of 4");
        QCOMPARE(stage.moves, (Path{3, 7}));
        QCOMPARE(std::ranges::count(stage.isFinished, true), 2);
        QVERIFY(!nextStage(io::readPuzzle("2 1/3 0")));
    }

    void reviewsA3x3AsBreadthFirstSearchDoes()
    {
        const Board target({3, 3});
        std::map<std::vector<int>, int> distances{{target.tiles(), 0}};
        std::vector<Board> queue{target};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (int cell = 0; cell < 9; ++cell) {
                if (Board next = queue[head];
                    next.slide(cell) && distances.try_emplace(next.tiles(), distances[queue[head].tiles()] + 1).second)
                    queue.push_back(next);
            }
        }
        Random random(3);
        for (int round = 0; round < cases(20); ++round) {
            const Puzzle start{shuffled(target, random), target};
            Path moves;
            // Every other game stops short of a win, as a checked answer may.
            for (Puzzle puzzle = start; !puzzle.isWon() && (round % 2 == 0 || moves.size() < 20);
                 puzzle.play(moves.back()))
                moves.push_back(random.below(6) == 0 ? anyMove(puzzle.board, random)
                                                     : nextStage(puzzle).value().moves.front());
            const Review review = reviewGame(start, moves, solvePlainly, Budget({}, 1));
            const auto distanceAt = [&](int step) { return distances.at(review.positionAt(step).board.tiles()); };
            for (int step = 0; step <= review.length(); ++step) {
                QVERIFY(review.needed(step) == distanceAt(step) && review.isProved(step));
                QVERIFY(std::ssize(review.wayFrom(step)) == distanceAt(step) &&
                        review.positionAt(step).isSolvedBy(review.wayFrom(step)));
            }
            for (const Review::Stretch &stretch : review.worstStretches(3))
                QCOMPARE(stretch.lost, stretch.to - stretch.from + distanceAt(stretch.to) - distanceAt(stretch.from));
        }
    }

    void claimsNoProofThatItLacks()
    {
        const Puzzle start = io::readPuzzle("1 2 3/4 5 6/0 7 8");
        Review review(start, {3, 6, 7, 8});
        QVERIFY(review.needed(0) == 4 && !review.isProved(0));
        review.learn(0, {Answer::Status::Solved, {7}, 1}); // It does not replay.
        QCOMPARE(review.needed(0), 4);
        review.learn(0, {Answer::Status::Solved, {7, 8}, 2});
        QVERIFY(review.isProved(0) && review.worstStretches(3) == (std::vector<Review::Stretch>{{0, 1, 2}}));
    }
};

CLOCKSLIDE_SUITE(CoachTest);

} // namespace clockslide::testing::coach_suite

#include "coach_test.moc"
