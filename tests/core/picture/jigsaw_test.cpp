#include "core/picture/base/homography.h"
#include "core/picture/jigsaw/jigsaw_reader.h"
#include "tests/support/command.h"
#include "tests/support/drawn_jigsaws.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/suite.h"

namespace clockslide::testing::jigsaw_suite {

using drawing::BoardOrder;
using drawing::Dice;
using drawing::TiledBoard;
using picture::Doubt;
using picture::Finding;
using sliding::Puzzle;

class JigsawTest : public QObject {
    Q_OBJECT

    const drawing::Art m_art;
    const Puzzle m_puzzle = io::readPuzzle("8 1 5/7 0 3/4 2 6");
    const QTemporaryDir m_folder;

    static std::optional<Finding> read(const QImage &image, const picture::Clues &clues = {})
    {
        const auto jigsaw = picture::findJigsaw(io::readerModels().seams, io::pixelsOf(image), clues);
        return jigsaw ? std::optional(findingOf(*jigsaw, assemble(*jigsaw))) : std::nullopt;
    }

    static QImage landscape()
    {
        Dice dice(4);
        return drawLandscape(dice, {180, 180});
    }

    /// The first two pieces are one plain colour, which runs on a little into their neighbours.
    static QImage withPlainSky()
    {
        QImage art = landscape();
        QPainter(&art).fillRect(0, 0, 136, 76, QColor(120, 170, 230));
        return art;
    }

    static QImage boardOf(const QImage &art, const sliding::Board &board)
    {
        return drawTiles(art, board, {60, 60}, 2, Qt::black);
    }

    Command::Result readFile(const QImage &image) const
    {
        image.save(m_folder.filePath("board.png"));
        return Command({"read", m_folder.filePath("board.png")}).finish();
    }

private slots:
    void putsBoardsOfManyLooksTogether()
    {
        int sure = 0;
        std::uint64_t seed = 0;
        for (const sliding::Size size : {sliding::Size{3, 3}, {4, 3}, {3, 4}, {4, 4}, {3, 3}}) {
            Dice dice(++seed);
            TiledBoard board = drawTiledBoard(dice, m_art, {size, drawing::Genre::Photo, 48});
            putOnScreen(board, dice, m_art, {400, 400});
            const auto finding = read(board.image);
            QVERIFY2(finding && isPutTogether(*finding, board), qPrintable(board.style));
            QVERIFY((finding->corners[2] - picture::Point{board.box.right(), board.box.bottom()}).length() < 4);
            sure += finding->isSure() ? 1 : 0;
        }
        QVERIFY(sure >= 3);
    }

    void takesNothingElseForABoard()
    {
        QVERIFY(!read(landscape()));
        QVERIFY(!read(drawPlainly(m_puzzle.board)));
        QVERIFY(!read(boardOf(landscape(), m_puzzle.target)));
        for (int seed = 0; seed < 3; ++seed) {
            Dice dice(seed);
            const BoardOrder thumbnails{.size = {4, 3}, .side = 48, .content = BoardOrder::Content::Thumbnails};
            QVERIFY(!read(drawTiledBoard(dice, m_art, thumbnails).image));
        }
        for (const QSize size : {QSize(1, 1), {300, 2}, {40, 40}})
            QVERIFY(!read(landscape().scaled(size)));
    }

    void takesNoKeypadForAPicture()
    {
        const drawing::Typefaces faces("DejaVu");
        for (const int seed : {15, 24, 40}) { // Their plain edges join well enough for a picture's.
            Dice dice(seed);
            QVERIFY(!read(drawnLookalike(dice, faces, seed % 5, 14).scene.image));
        }
    }

    void takesAFineGrainForPlain()
    {
        QImage image = boardOf(landscape(), m_puzzle.board);
        Dice dice(1);
        const QRect blank = QRect(0, 0, 58, 58).translated(image.rect().center() - QPoint(28, 28));
        for (int y = blank.top(); y <= blank.bottom(); ++y) {
            for (int x = blank.left(); x <= blank.right(); ++x)
                image.setPixel(x, y, qRgb(40, 40, 40) + 0x010101U * dice.below(40));
        }
        const auto jigsaw = picture::findJigsaw(io::readerModels().seams, io::pixelsOf(image), {});
        QVERIFY(jigsaw && findingOf(*jigsaw, assemble(*jigsaw)).puzzle == io::AnyPuzzle(m_puzzle));
        QVERIFY(jigsaw->blankCosts[4] < 7.5); // From there on, it is no sign of a game.
    }

    void readsWithinARoughFrame()
    {
        QImage screen(300, 280, QImage::Format_RGB32);
        screen.fill(Qt::gray);
        QPainter(&screen).drawImage(50, 40, drawTiles(landscape(), m_puzzle.board, {60, 60}, 0, Qt::black));
        const picture::Corners frame = picture::cornersOf({44, 45}, {234, 216});
        QVERIFY(read(screen, {.corners = frame}).value().puzzle == io::AnyPuzzle(m_puzzle));
        // A frame with a size always gives something to put right, wherever it lies.
        const picture::Clues astray{.size = sliding::Size{4, 3}, .corners = picture::cornersOf({250, -20}, {330, 9})};
        QVERIFY(!read(screen, astray).value().isSure());
    }

    void answersOnTheCommandLine()
    {
        Puzzle unsolvable = m_puzzle;
        unsolvable.board.exchange(0, 1);
        QVERIFY(m_puzzle.parity().solvable());
        for (const Puzzle &puzzle : {m_puzzle, unsolvable}) {
            const Command::Result result = readFile(boardOf(landscape(), puzzle.board));
            QCOMPARE(result.out.trimmed(), io::puzzleLine(puzzle));
            QCOMPARE(result.exit, 0);
        }
        // A piece as plain as the blank could be the blank.
        QImage night = landscape();
        QPainter(&night).fillRect(0, 0, 60, 60, Qt::black);
        const Command::Result doubted = readFile(boardOf(night, m_puzzle.board));
        QCOMPARE(doubted.exit, 3);
        VERIFY_CONTAINS(doubted.err, "which tile is the blank");
    }

    void pairsTilesThatLookTheSame()
    {
        const QImage art = withPlainSky();
        Puzzle exchanged = m_puzzle;
        exchanged.board.exchange(1, 7);
        const QImage board = boardOf(art, exchanged.board);
        const auto made = read(board);
        QVERIFY(made && made->puzzle == io::AnyPuzzle(m_puzzle));
        const auto matched = picture::readTiles(io::pixelsOf(board), std::array{io::pixelsOf(art)});
        QVERIFY(matched && matched->puzzle == io::AnyPuzzle(m_puzzle) && matched->isSure());
    }

    void findsTheWholeOfABoardThatIsHalfDone()
    {
        // Without gaps, nothing but the picture shows that the first row is a part of it.
        const Puzzle puzzle = io::readPuzzle("1 2 3 4/9 15 5 12/7 0 14 10/13 6 11 8");
        for (const int gap : {0, 2}) {
            QImage screen(360, 360, QImage::Format_RGB32);
            screen.fill(Qt::gray);
            QPainter(&screen).drawImage(80, 80, drawTiles(landscape(), puzzle.board, {50, 50}, gap, Qt::gray));
            QCOMPARE(io::puzzleLine(std::get<Puzzle>(read(screen).value().puzzle)), io::puzzleLine(puzzle));
        }
    }

    void doubtsOneOfTwoBoards()
    {
        QImage screen(460, 220, QImage::Format_RGB32);
        screen.fill(Qt::gray);
        QPainter(&screen).drawImage(10, 10, boardOf(landscape(), m_puzzle.board));
        QPainter(&screen).drawImage(265, 25, boardOf(landscape(), io::readPuzzle("2 7 4/6 8 1/0 5 3").board));
        QVERIFY(read(screen).value().doubts.contains(Doubt::Rival));
    }

    void doubtsABoardThatMayBeCutOff()
    {
        const QImage board = drawTiles(landscape(), io::readPuzzle("1 2 3 4/9 15 5 12/7 0 14 10/13 6 11 8").board,
                                       {50, 50}, 2, Qt::black);
        QVERIFY(read(board.copy(0, 52, board.width(), board.height() - 52)).value().doubts.contains(Doubt::Edge));
    }
};

CLOCKSLIDE_SUITE(JigsawTest);

} // namespace clockslide::testing::jigsaw_suite

#include "jigsaw_test.moc"
