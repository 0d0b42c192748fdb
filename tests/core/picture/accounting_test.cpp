#include "core/picture/corrections.h"
#include "tests/support/drawn_figures.h"
#include "tests/support/suite.h"

namespace clockslide::testing::accounting_suite {

using picture::Doubt;
using picture::Finding;
using sliding::Board;
using sliding::Puzzle;

/// All that a picture shows changes the reading, or makes it doubtful.
class AccountingTest : public QObject {
    Q_OBJECT

    const drawing::Typefaces m_faces{"DejaVu"};
    const Puzzle m_pair = io::readPuzzle("4 1 3/7 0 5/8 2 6 -> 2 8 1/4 6 3/0 7 5");

    static Finding read(const QImage &image, const picture::Clues &clues = {})
    {
        return picture::readNumbers(io::readerModels(), io::pixelsOf(image), clues).value();
    }

    static QString lineOf(const Finding &finding) { return io::puzzleLine(std::get<Puzzle>(finding.puzzle)); }
    static QString sureLineOf(const QImage &image)
    {
        const Finding finding = read(image);
        return finding.isSure() ? lineOf(finding) : "doubtful";
    }

private slots:
    void tellsTheStartFromTheGoal_data()
    {
        QTest::addColumn<bool>("isStacked");
        QTest::addColumn<double>("gap");
        QTest::addColumn<int>("arrow");
        QTest::addColumn<QStringList>("captions");
        QTest::addColumn<bool>("isGoalFirst");
        QTest::newRow("side by side") << false << 1.0 << 0 << QStringList() << false;
        QTest::newRow("nearly touching") << true << 0.1 << 0 << QStringList() << false;
        QTest::newRow("an arrow to the left") << false << 2.0 << -1 << QStringList() << true;
        QTest::newRow("an arrow upward") << true << 1.5 << -1 << QStringList() << true;
        QTest::newRow("captions") << false << 2.0 << 0 << QStringList{"Start State", "Goal State"} << false;
        QTest::newRow("the goal first") << false << 2.0 << 0 << QStringList{"(a) Final", "(b) Initial"} << true;
        QTest::newRow("the goal above") << true << 1.5 << 0 << QStringList{"TARGET", "START"} << true;
    }

    void tellsTheStartFromTheGoal()
    {
        QFETCH(bool, isStacked);
        QFETCH(double, gap);
        QFETCH(int, arrow);
        QFETCH(QStringList, captions);
        QFETCH(bool, isGoalFirst);
        const std::vector boards =
            isGoalFirst ? std::vector{m_pair.target, m_pair.board} : std::vector{m_pair.board, m_pair.target};
        QCOMPARE(sureLineOf(drawFigure({.gap = gap, .isStacked = isStacked, .arrow = arrow}, boards, captions)),
                 io::puzzleLine(m_pair));
    }

    void doubtsTwoBoardsWhoseSignsDisagree()
    {
        const std::vector boards{m_pair.board, m_pair.target};
        QCOMPARE(read(drawFigure({.arrow = -1}, boards, {"Start", "Goal"})).doubts, std::set{Doubt::Order});
        QCOMPARE(read(drawFigure({}, boards, {"Player 1", "Player 2"})).doubts, std::set{Doubt::Order});
        const Finding solvedFirst = read(drawFigure({}, {Board({3, 3}), m_pair.board}));
        QCOMPARE(solvedFirst.doubts, std::set{Doubt::Order});
        QVERIFY(std::get<Puzzle>(solvedFirst.puzzle).board == m_pair.board);
    }

    void takesASmallBoardForTheGoal()
    {
        const Puzzle puzzle{m_pair.board, Board({3, 3}, sliding::Preset::Spiral)};
        QImage screen(1600, 1000, QImage::Format_RGB32);
        screen.fill(Qt::darkCyan);
        QPainter(&screen).drawImage(100, 50, drawPlainly(puzzle.target, 40));
        QPainter(&screen).drawImage(500, 300, drawPlainly(puzzle.board, 110));
        QCOMPARE(sureLineOf(screen), io::puzzleLine(puzzle));
        // The tracker wants the board that it follows, wherever that stands.
        QVERIFY(!read(screen, {.expected = puzzle.target}).targetCorners);
    }

    void readsDrawnFigures()
    {
        int right = 0;
        for (int seed = 0; seed < cases(40); ++seed) {
            drawing::Dice dice(seed);
            const Verdict verdict = verdictOn(drawnFigure(dice, m_faces, seed % figureKinds));
            QVERIFY2(verdict != Verdict::Wrong, qPrintable(QString::number(seed)));
            right += verdict == Verdict::Right ? 1 : 0;
        }
        QVERIFY2(right >= cases(40) * 3 / 4, qPrintable(QString::number(right)));
    }

    void doubtsBoardsThatAreNoStepsOrAreHalfHidden()
    {
        QCOMPARE(read(drawFigure({}, {m_pair.board, m_pair.target, Board({3, 3})})).doubts, std::set{Doubt::Rival});
        const QImage both = drawFigure({}, {m_pair.board, m_pair.target});
        QVERIFY(!read(both.copy(0, 0, both.width() - 120, both.height())).isSure());
        QImage mixed(700, 300, QImage::Format_RGB32);
        mixed.fill(Qt::darkCyan);
        QPainter(&mixed).drawImage(0, 0, drawPlainly(Board({4, 4}, sliding::Preset::Snake)));
        QPainter(&mixed).drawImage(450, 0, drawPlainly(m_pair.board, 40));
        QCOMPARE(read(mixed).doubts, std::set{Doubt::Rival});
    }

    void keepsTheGamesOwnNumbers()
    {
        const Board board = Board::fromNumbers({3, 3}, std::array{9, 2, 0, 1, 8, 3, 7, 6, 5}).value();
        QCOMPARE(sureLineOf(drawPlainly(board)), "3x3:9,2,0,1,8,3,7,6,5 -> 3x3:1,2,3,0,5,6,7,8,9");
        // With a number hidden too, any of two may be the absent one.
        QImage hidden = drawPlainly(
            Board::fromNumbers({4, 4}, std::array{5, 0, 9, 16, 3, 4, 15, 8, 10, 14, 13, 11, 12, 2, 6, 7}).value());
        QPainter(&hidden).fillRect(95, 95, 50, 50, Qt::white);
        const auto finding = picture::readNumbers(io::readerModels(), io::pixelsOf(hidden));
        QVERIFY(!finding || !finding->isSure());
        QVERIFY(!read(drawPlainly(board.inOrder())).isSure());
    }

    void isNeverSureOfAPartOfABoard()
    {
        const QImage whole = drawPlainly(io::readPuzzle("5 1 2 3/9 6 0 4/10 7 11 8/12 13 14 15").board);
        const Finding cut = read(whole.copy(0, 0, whole.width(), 222));
        QCOMPARE(cut.doubts, std::set{Doubt::CutOff});
        QVERIFY(cut.cells() == 16 && std::ranges::includes(cut.unseenCells, std::array{12, 13, 14, 15}));
        QVERIFY(!read(whole.copy(0, 0, whole.width(), 210)).isSure());
        QImage covered = whole;
        QPainter(&covered).fillRect(0, 211, 300, 90, Qt::lightGray);
        QCOMPARE(read(covered).doubts, std::set{Doubt::Edge});
        QVERIFY(read(covered, {.size = sliding::Size{4, 3}}).isSure());

        const QImage shuffled = drawPlainly(io::readPuzzle("5 14 2 3/9 6 0 15/10 7 13 8/12 11 1 4").board);
        const Finding topless = read(shuffled.copy(0, 78, 300, 222));
        QVERIFY(topless.doubts.contains(Doubt::CutOff) && !topless.isSeen(0) && topless.numberAt(15) == 4);
        for (int seed = 0; seed < cases(12); ++seed) {
            drawing::Dice dice(seed);
            QVERIFY2(verdictOn(drawnHiddenLine(dice, m_faces, seed % 2 == 0)) != Verdict::Wrong,
                     qPrintable(QString::number(seed)));
        }
    }

    void readsNumbersOnPictures()
    {
        int right = 0;
        for (int seed = 0; seed < cases(20); ++seed) {
            drawing::Dice dice(seed);
            const Verdict verdict = verdictOn(drawnPicturedBoard(dice, m_faces));
            QVERIFY2(verdict != Verdict::Wrong, qPrintable(QString::number(seed)));
            right += verdict == Verdict::Missed ? 0 : 1;
        }
        QVERIFY2(right >= cases(20) * 17 / 20, qPrintable(QString::number(right)));
    }

    void takesNoPartOfAClockForABoard()
    {
        // Eight of its numbers stand nearly in two columns, and are nearly the tiles of a 2x4 board.
        for (const char *digits : {"253174125436", "554621343453", "136244512563"}) {
            const clocks::Clock clock = io::readClock(digits);
            QVERIFY2(read(drawPlainly(clock)).puzzle == io::AnyPuzzle(clock), digits);
        }
    }

    void findsSmallDigitsOnAHugeScreen()
    {
        if (isSanitized)
            QSKIP("It would take minutes.");
        QImage screen(7680, 4320, QImage::Format_RGB32);
        screen.fill(Qt::darkCyan);
        QPainter(&screen).drawImage(3765, 2085, drawPlainly(m_pair.board, 32)); // Four panes meet there.
        QCOMPARE(sureLineOf(screen), io::puzzleLine({m_pair.board, Board({3, 3})}));
    }

    void findsTheSolvedPictureInADialog()
    {
        drawing::Dice dice(2);
        QImage art(240, 240, QImage::Format_RGB32);
        art.fill(Qt::white);
        QPainter figure(&art);
        figure.setPen(Qt::NoPen);
        figure.setBrush(drawLandscape(dice, art.size()));
        figure.drawEllipse(art.rect());
        figure.end();
        const Puzzle puzzle = anyOrder(dice, {4, 4});
        QImage dialog(900, 600, QImage::Format_RGB32);
        dialog.fill(Qt::darkGray);
        QPainter(&dialog).fillRect(200, 90, 470, 380, Qt::white);
        QPainter(&dialog).drawImage(330, 150, art);
        const QImage board = drawTiles(art, puzzle.board, {70, 70}, 3, Qt::black);
        const Finding finding = picture::readTiles(io::pixelsOf(board), std::array{io::pixelsOf(dialog)}).value();
        QCOMPARE(lineOf(finding), io::puzzleLine(puzzle));
    }

    void doubtsABlankThatLooksLikeAPiece()
    {
        drawing::Dice dice(3);
        QImage art = drawLandscape(dice, {210, 210});
        for (const QPoint corner : {QPoint(0, 0), QPoint(140, 140)})
            QPainter(&art).fillRect(QRect(corner, QSize(70, 70)), Qt::white);
        QPainter(&art).fillRect(55, 20, 15, 15, Qt::red);
        const QImage board = drawTiles(art, m_pair.board, {70, 70}, 2, Qt::white);
        const Finding finding = picture::readTiles(io::pixelsOf(board), std::array{io::pixelsOf(art)}).value();
        QVERIFY(finding.doubts.contains(Doubt::Blank));
        // Whichever it took, the user's word moves the picture's hole.
        QCOMPARE(lineOf(picture::corrected(finding, 1, 0).value()), "3x3:3,0,2,6,8,4,7,1,5 -> 3x3:0,1,2,3,4,5,6,7,8");
        const Finding mended = picture::corrected(finding, 4, 0).value();
        QCOMPARE(lineOf(mended), io::puzzleLine({m_pair.board, Board({3, 3})}));
        QVERIFY(mended.doubts.empty());
    }

    void correctsToAndFromAnAbsentNumber()
    {
        const Finding plain{Puzzle{m_pair.board, Board({3, 3})}};
        const Finding withNine = picture::corrected(plain, 0, 9).value();
        QCOMPARE(lineOf(withNine), "3x3:9,1,3,7,0,5,8,2,6 -> 3x3:1,2,3,0,5,6,7,8,9");
        QCOMPARE(lineOf(picture::corrected(withNine, 0, 4).value()), lineOf(plain));
        QVERIFY(!picture::corrected(plain, 0, 10) && !picture::corrected(plain, 4, 9));

        Finding pair{m_pair, {}, {1, 11}};
        pair.targetCorners = picture::Corners();
        QCOMPARE(lineOf(picture::corrected(pair, 9, 9).value()), "3x3:4,1,3,7,0,5,8,9,6 -> 3x3:9,8,1,4,6,3,0,7,5");
        QCOMPARE(picture::turnedRound(pair).doubtfulCells, (std::vector{2, 10}));
        QCOMPARE(picture::withoutTarget(pair).doubtfulCells, std::vector{1});
        QCOMPARE(lineOf(picture::withTargetOf(picture::withoutTarget(pair), pair)), lineOf(pair));
    }
};

CLOCKSLIDE_SUITE(AccountingTest);

} // namespace clockslide::testing::accounting_suite

#include "accounting_test.moc"
