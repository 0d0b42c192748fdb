#include "core/picture/base/hungarian.h"
#include "core/picture/board_tracker.h"
#include "core/sliding/clicks.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/suite.h"

namespace clockslide::testing::reading_suite {

class ReadingTest : public QObject {
    Q_OBJECT

    const drawing::Typefaces m_faces{"DejaVu"};

    /// None may be wrong and sure, and most must be found. A doubted reading gets no answer, so it is not right.
    static void verifyMostAreRead(int count, const std::function<Drawn(drawing::Dice &, int)> &draw,
                                  int percentRight = 80)
    {
        int right = 0;
        int doubted = 0;
        for (int seed = 0; seed < cases(count); ++seed) {
            drawing::Dice dice(seed);
            const Verdict verdict = verdictOn(draw(dice, seed));
            QVERIFY2(verdict != Verdict::Wrong, qPrintable(QString::number(seed)));
            right += verdict == Verdict::Right ? 1 : 0;
            doubted += verdict == Verdict::Doubted ? 1 : 0;
        }
        QVERIFY2(right + doubted >= cases(count) * 4 / 5, qPrintable(QString::number(right + doubted)));
        QVERIFY2(right >= cases(count) * percentRight / 100, qPrintable(QString::number(right)));
    }

    static std::optional<picture::Finding> read(const QImage &image, const picture::Clues &clues = {})
    {
        return picture::readNumbers(io::readerModels(), io::pixelsOf(image), clues);
    }

private slots:
    void assignsAsBruteForceDoes()
    {
        Random random(1);
        for (int round = 0; round < cases(300); ++round) {
            const int count = 2 + random.below(5);
            picture::CostMatrix costs(count, std::vector<float>(count));
            for (std::vector<float> &row : costs)
                std::ranges::generate(row, [&] { return static_cast<float>(random.below(12)); });
            const auto totalOf = [&](const std::vector<int> &tiles) {
                float total = 0;
                for (int cell = 0; cell < count; ++cell)
                    total += costs[cell][tiles[cell]];
                return total;
            };
            const std::vector<int> cheapest = picture::cheapestAssignment(costs);
            std::vector<float> margins(count, 1000);
            std::vector<int> tiles = cheapest;
            std::ranges::sort(tiles);
            do {
                QVERIFY(totalOf(tiles) >= totalOf(cheapest));
                for (int cell = 0; cell < count; ++cell)
                    margins[cell] = std::min(margins[cell],
                                             tiles[cell] == cheapest[cell] ? 1000 : totalOf(tiles) - totalOf(cheapest));
            } while (std::ranges::next_permutation(tiles).found);
            for (int cell = 0; cell < count; ++cell)
                QVERIFY(std::abs(picture::marginsOf(costs, cheapest)[cell] - margins[cell]) < 0.01F);
        }
    }

    void readsEverySize_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        for (const auto &[width, height] : {std::pair(2, 2), {3, 2}, {2, 9}, {5, 5}, {8, 3}})
            QTest::addRow("%dx%d", width, height) << width << height;
        if (!isSanitized)
            QTest::addRow("16x16") << 16 << 16;
    }

    void readsEverySize()
    {
        QFETCH(int, width);
        QFETCH(int, height);
        drawing::Dice dice(3);
        const sliding::Puzzle puzzle = anyOrder(dice, {width, height});
        const auto finding = read(drawPlainly(puzzle.board, 44));
        QVERIFY(finding && finding->isSure() && finding->puzzle == io::AnyPuzzle(puzzle));
        QVERIFY((finding->corners[2] - picture::Point{30.0 + 44 * width, 30.0 + 44 * height}).length() < 7);
    }

    void readsABoardWhereverItsBlankIs()
    {
        drawing::Dice dice(4);
        for (int round = 0; round < cases(36); ++round) {
            sliding::Puzzle puzzle = anyOrder(dice, {3, 3});
            puzzle.board.exchange(puzzle.board.blank(), round % 2 == 0 ? 4 : round % 9);
            const auto finding = read(drawPlainly(puzzle.board));
            QVERIFY2(finding && finding->puzzle == io::AnyPuzzle(puzzle), qPrintable(io::puzzleLine(puzzle)));
        }
    }

    void neverMendsAReadingByParity()
    {
        const sliding::Puzzle puzzle = io::readPuzzle("1 2 3/4 5 6/8 7 0");
        QImage image = drawPlainly(puzzle.board);
        QVERIFY(!puzzle.parity().solvable() && read(image).value().puzzle == io::AnyPuzzle(puzzle));
        // With two numbers hidden, either order would do, and so both are in doubt.
        image = drawPlainly(sliding::Board({4, 4}, sliding::Preset::Snake));
        for (const int x : {35, 155})
            QPainter(&image).fillRect(x, 95, 50, 50, Qt::white);
        const std::vector<int> doubtful = read(image).value().doubtfulCells;
        QVERIFY(std::ranges::includes(doubtful, std::array{4, 6}) && doubtful.size() <= 3);
    }

    void readsDrawnBoards()
    {
        const auto draw = [&](drawing::Dice &dice, int seed) {
            Drawn drawn = drawnBoard(dice, m_faces, {3 + seed % 3, 3 + seed % 2}, 18);
            degrade(drawn.scene, dice);
            return drawn;
        };
        // Two in three are oblong, and such a board is doubted wherever it could be a square one with a line hidden.
        verifyMostAreRead(30, draw, 60);
    }

    void readsDrawnClocks()
    {
        verifyMostAreRead(27, [&](drawing::Dice &dice, int seed) {
            Drawn drawn = drawnClock(dice, m_faces, 13 - seed % 9, 18);
            degrade(drawn.scene, dice);
            return drawn;
        });
    }

    void refusesWhatOnlyLooksLikeAPuzzle()
    {
        verifyMostAreRead(18, [&](drawing::Dice &dice, int seed) {
            return drawnLookalike(dice, m_faces, seed % lookalikeKinds, 14);
        });
    }

    void matchesPictureTiles()
    {
        verifyMostAreRead(
            30, [&](drawing::Dice &dice, int seed) { return drawnTiles(dice, {3 + seed % 3, 3 + seed % 4}); });
    }

    void doesNotTakeARoughTileForTheBlank()
    {
        drawing::Dice dice(37);
        for (int skipped = 0; skipped < 3; ++skipped) // The benchmark, which found this board, picks its size first.
            dice.next();
        QVERIFY(verdictOn(drawnTiles(dice, {3, 3})) != Verdict::Wrong);
    }

    void picksTheRightOneOfSeveralPictures()
    {
        drawing::Dice dice(5);
        const std::array pictures{drawLandscape(dice, {200, 200}), drawLandscape(dice, {260, 260}),
                                  drawLandscape(dice, {240, 240})};
        const sliding::Puzzle puzzle = anyOrder(dice, {4, 4});
        const QImage board = drawTiles(pictures[1], puzzle.board, {50, 50}, 4, Qt::black);
        const std::array all{io::pixelsOf(pictures[0]), io::pixelsOf(pictures[1]), io::pixelsOf(pictures[2])};
        const auto finding = picture::readTiles(io::pixelsOf(board), all);
        QVERIFY(finding && finding->original->index == 1 && finding->puzzle == io::AnyPuzzle(puzzle));
        QVERIFY(!picture::readTiles(io::pixelsOf(board), std::array{all[0], all[2]}));
    }

    void isRescuedByCornersAndSize()
    {
        const sliding::Puzzle puzzle = io::readPuzzle("4 1 3/7 0 5/8 2 6");
        const QImage onItsSide = drawPlainly(puzzle.board).transformed(QTransform().rotate(90));
        const auto unaided = read(onItsSide);
        QVERIFY(!unaided || !unaided->isSure());
        const picture::Corners corners{{{210, 30}, {210, 210}, {30, 210}, {30, 30}}};
        const auto finding = read(onItsSide, {picture::Clues::Kind::Board, puzzle.size(), 0, corners});
        QVERIFY(finding && finding->puzzle == io::AnyPuzzle(puzzle));

        const clocks::Clock four({1, 2, 2, 1});
        QVERIFY(!read(drawPlainly(four)));
        QVERIFY(read(drawPlainly(four), {picture::Clues::Kind::Clock, {}, 4, picture::cornersOf({42, 38}, {282, 283})})
                    .value()
                    .puzzle == io::AnyPuzzle(four));
    }

    void findsNothingInPicturesOfAnyShape()
    {
        drawing::Dice dice(1);
        const QImage solved = drawLandscape(dice, {90, 90});
        for (const QSize size : {QSize(1, 1), QSize(3000, 2), QSize(2, 3000), QSize(33, 17)}) {
            const QImage image = drawSurface(dice, drawing::Surface::Cloudy, size, Qt::gray, 90);
            QVERIFY(!read(image));
            QVERIFY(!picture::readTiles(io::pixelsOf(image), std::array{io::pixelsOf(solved)}));
            QVERIFY(!picture::readTiles(io::pixelsOf(solved), std::array{io::pixelsOf(image)}));
        }
    }

    void watchesTilesMove_data()
    {
        QTest::addColumn<bool>("arePictures");
        QTest::newRow("numbers") << false;
        QTest::newRow("pictures") << true;
    }

    void watchesTilesMove()
    {
        QFETCH(bool, arePictures);
        drawing::Dice dice(2);
        const QImage solved = drawLandscape(dice, {240, 240});
        const auto draw = [&](const sliding::Board &board) {
            return arePictures ? drawTiles(solved, board, {56, 56}, 4, Qt::black) : drawPlainly(board, 60, 0);
        };
        sliding::Board board = anyOrder(dice, {4, 4}).board;
        const QImage first = draw(board);
        const auto finding =
            arePictures ? picture::readTiles(io::pixelsOf(first), std::array{io::pixelsOf(solved)}) : read(first);
        const picture::BoardTracker tracker(io::readerModels().digits, io::pixelsOf(first), finding.value());
        for (int round = 0; round < cases(20); ++round) {
            const sliding::Board next =
                round % 5 == 1 ? anyOrder(dice, {4, 4}).board : sliding::Board(dice.oneOf(detoursFrom(board, 2)).board);
            QImage image = draw(next);
            const int marked = dice.below(16);
            QPainter(&image).fillRect(marked % 4 * 60 + 2, marked / 4 * 60 + 2, 19, 19, Qt::magenta);
            QVERIFY(tracker.look(io::pixelsOf(image), board, std::array{marked}) == next);
            image.fill(Qt::lightGray);
            QVERIFY(!tracker.look(io::pixelsOf(image), board, {}));
            board = next;
        }
    }
};

CLOCKSLIDE_SUITE(ReadingTest);

} // namespace clockslide::testing::reading_suite

#include "reading_test.moc"
