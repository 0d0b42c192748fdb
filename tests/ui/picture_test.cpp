#include "app/drawing/game_clock.h"
#include "tests/support/drawn_figures.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/guide/picture_dial.h"
#include "ui/inbox/region_picker.h"
#include "ui/inbox/scan_sheet.h"
#include "ui/inbox/scan_view.h"

#include <QBuffer>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

namespace clockslide::testing::picture_suite {

class PictureTest : public QObject {
    Q_OBJECT

    const sliding::Puzzle m_puzzle = io::readPuzzle("4 1 3/7 0 5/8 2 6");

private slots:
    void goesFromAPasteToTheMarks()
    {
        Driver app;
        const sliding::Puzzle before = app.sliding().puzzle();
        app.pastePicture(drawPlainly(m_puzzle.board));
        VERIFY_CONTAINS(app.text(), "Is this your puzzle?");
        app.press(Qt::Key_Escape);
        QVERIFY(app.sliding().puzzle() == before && !app.workspace().inbox().scan().isOpen());

        app.control(Qt::Key_V);
        app.awaitImport();
        app.press(Qt::Key_Return); // It need not wait for the reading.
        TRY_SHOWS(app, "Step 1 of 7");
        QVERIFY(app.sliding().puzzle() == m_puzzle);
        QVERIFY(app.window().windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
        app.control(Qt::Key_M);
        app.control(Qt::Key_Z);
        QVERIFY(app.sliding().puzzle() == before);
    }

    void takesCorrections()
    {
        Driver app;
        const sliding::Board board = io::readPuzzle("1 2 3 4/5 12 7 8/9 10 11 6/13 15 14 0").board;
        QImage image = drawPlainly(board);
        for (const QPoint corner : {QPoint(95, 95), QPoint(215, 155)})
            QPainter(&image).fillRect(QRect(corner, QSize(50, 50)), Qt::white);
        app.pastePicture(image);
        VERIFY_CONTAINS(app.text(), "No number is seen");
        QVERIFY(!app.clickButton("Play it"));
        VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(5), "doubtful");
        app.type("12 6"); // The 1 on the way to 12 must not disturb the real 1.
        app.click(15);
        app.type("0");
        QVERIFY(!app.text().contains("misread"));
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle().board == board);
    }

    void showsAStartAndAGoalAndTakesBoth()
    {
        Driver app;
        const sliding::Puzzle pair = io::readPuzzle("2 8 3/1 6 4/7 0 5 -> 1 2 3/8 0 4/7 6 5");
        app.pastePicture(drawFigure({}, {pair.board, pair.target}));
        const ui::ScanView *view = app.shown<ui::ScanView>().at(0);
        QCOMPARE(view->cellName(12), "Tile 8, row 2, column 1, Target");
        QVERIFY(app.clickButton("Swap start and target"));
        QCOMPARE(view->cellName(3), "Tile 8, row 2, column 1, Start");
        QVERIFY(app.clickButton("Swap start and target"));
        // A nudge to the start's frame reads it again, and keeps the target.
        const QPoint corner = view->mapTo(&app.window(), view->toView(view->corners()[0]).toPoint());
        app.drag({corner, corner - QPoint(4, 4)});
        app.awaitScan();
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle() == pair);

        app.pastePicture(drawFigure({}, {pair.board, pair.target}));
        QVERIFY(app.clickButton("The second board is not"));
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle().target == sliding::Board({3, 3}));
    }

    void takesTheHighestNumberAsACorrection()
    {
        Driver app;
        app.pastePicture(drawPlainly(io::readPuzzle("5 1 2 3/9 6 0 4/10 7 11 8/12 13 14 15").board));
        app.click(1);
        app.type("16");
        VERIFY_CONTAINS(app.text(), "There is no tile 1");
        QVERIFY(app.clickButton("Play it"));
        QCOMPARE(io::puzzleLine(app.sliding().puzzle()),
                 "4x4:5,16,2,3,9,6,0,4,10,7,11,8,12,13,14,15 -> 4x4:0,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16");
    }

    void inventsNoNumbersAndLetsAClickNameTheBlank()
    {
        Driver app;
        drawing::Dice dice(3);
        QImage art = drawLandscape(dice, {210, 210});
        for (const QPoint corner : {QPoint(0, 0), QPoint(140, 140)})
            QPainter(&art).fillRect(QRect(corner, QSize(70, 70)), Qt::white);
        QPainter(&art).fillRect(55, 20, 15, 15, Qt::red);
        app.pastePicture(art);
        app.pastePicture(art);
        VERIFY_CONTAINS(app.text(), "This one is already solved");
        app.press(Qt::Key_Escape);

        app.pastePicture(drawTiles(art, m_puzzle.board, {70, 70}, 2, Qt::white));
        emit app.shown<ui::ScanSheet>().at(0)->findChild<QMenu *>()->aboutToShow();
        QVERIFY(app.choose("Read the tiles as numbers"));
        app.awaitScan();
        VERIFY_CONTAINS(app.text(), "No number is seen");
        for (int cell = 0; cell < 9; ++cell)
            VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(cell), "doubtful");
        app.press(Qt::Key_Return);
        app.pastePicture(art);
        VERIFY_CONTAINS(app.text(), "which tile is the blank");
        app.click(4);
        QVERIFY(!app.text().contains("which tile is the blank"));
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle() == m_puzzle);
        QCOMPARE(app.sliding().picture().scannedArt()->hole, 8);
    }

    void searchesTheWholePictureForAnotherKind()
    {
        Driver app;
        QImage both(800, 400, QImage::Format_RGB32);
        both.fill(Qt::black);
        QPainter(&both).drawImage(0, 0, drawPlainly(m_puzzle.board, 100));
        QPainter(&both).drawImage(450, 40, drawPlainly(io::readClock("2323331412")));
        app.pastePicture(both);
        QVERIFY(app.select("The kind of puzzle", "Sliding puzzle"));
        app.awaitScan();
        QVERIFY(app.select("The kind of puzzle", "Clock"));
        app.awaitScan();
        app.press(Qt::Key_Return);
        QTRY_VERIFY(app.route().position().clock() == io::readClock("2323331412"));
    }

    void isRescuedByDraggingTheCorners()
    {
        Driver app;
        app.pastePicture(
            drawPlainly(m_puzzle.board).transformed(QTransform().rotate(60)).convertToFormat(QImage::Format_RGB32));
        VERIFY_CONTAINS(app.text(), "No puzzle was found");
        const QTransform turn = QImage::trueMatrix(QTransform().rotate(60), 240, 240);
        const std::array<QPointF, 4> corners{{{30, 30}, {210, 30}, {210, 210}, {30, 210}}};
        for (int corner = 0; corner < 4; ++corner) {
            const ui::ScanView *view = app.shown<ui::ScanView>().at(0);
            const auto at = [&](picture::Point point) {
                return view->mapTo(&app.window(), view->toView(point).toPoint());
            };
            const QPointF to = turn.map(corners[corner]);
            app.drag({at(view->corners()[corner]), at({to.x(), to.y()})});
            app.awaitScan();
        }
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle() == m_puzzle);
    }

    void drawsASureClocksRouteOnItsPictureAtOnce()
    {
        Driver app;
        app.pastePicture(drawPlainly(io::readClock("553621434534")));
        TRY_SHOWS(app, "Start on the 5 at 1 o’clock");
        VERIFY_CONTAINS(app.text(), "1 place clockwise from the top, between the 5 and the 3");
        QCOMPARE(app.shown<ui::PictureDial>().size(), 1);
        app.type("2323331412");
        QCOMPARE(io::clockLine(app.route().position().clock()), "2,3,2,3,3,3,1,4,1,2");
        QVERIFY(app.shown<ui::PictureDial>().isEmpty());
    }

    void settlesACoveredDiscByOneKey()
    {
        Driver app;
        const clocks::Clock clock = io::readClock("2323331412");
        drawing::GameScene scene = drawing::drawGameClock(1, clock, {}, {.zoom = 0.8}, {800, 500});
        const drawing::GameScene::Disc disc = scene.discs[7];
        QPainter(&scene.image)
            .fillRect(QRectF(disc.middle - QPointF(disc.radius, 1.5 * disc.radius),
                             QSizeF(2 * disc.radius, 2.5 * disc.radius)),
                      Qt::darkGray);
        app.pastePicture(scene.image);
        VERIFY_CONTAINS(app.text(), "Is this your puzzle?");
        app.type("4");
        TRY_SHOWS(app, "Start on the");
        QVERIFY(app.route().position().clock() == clock);
        app.press(Qt::Key_Return);
        QCOMPARE(app.route().position().picks().size(), 1U);
    }

    void keepsPictureTilesAndKnowsThemAgain()
    {
        Driver app;
        drawing::Dice dice(1);
        const QImage original = drawLandscape(dice, {200, 200});
        app.pastePicture(drawTiles(original, m_puzzle.board, {50, 50}, 3, Qt::black));
        VERIFY_CONTAINS(app.text(), "No puzzle was found");
        app.workspace().inbox().scan().setShape(
            {picture::Clues::Kind::Board, m_puzzle.size()}); // It gives only guesses.
        app.awaitScan();
        app.pastePicture(original);
        app.shown<QLineEdit>().at(0)->setFocus();
        app.type("Shapes");
        app.press(Qt::Key_Return);
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle() == m_puzzle);

        app.control(Qt::Key_E);
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        app.control(Qt::Key_E);
        app.close();
        app.open();
        QCOMPARE(app.sliding().puzzle().board.tile(0), 1);
        const QColor middle = app.sliding()
                                  .picture()
                                  .art()
                                  .piece(5, m_puzzle.target)
                                  .scaled(1, 1, {}, Qt::SmoothTransformation)
                                  .pixelColor(0, 0);
        const QColor expected =
            original.copy(67, 67, 66, 66).scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0);
        QVERIFY(std::abs(middle.red() - expected.red()) + std::abs(middle.blue() - expected.blue()) < 12);

        app.pastePicture(drawTiles(original, io::readPuzzle("8 7 6/5 4 3/2 1 0").board, {70, 70}, 2, Qt::gray));
        VERIFY_CONTAINS(app.text(), "The tiles are those of “Shapes”");
        const auto forget = [&app] {
            QMenu *menu = app.shown<ui::ScanSheet>().at(0)->findChild<QMenu *>();
            emit menu->aboutToShow();
            return app.choose("Forget “Shapes”");
        };
        QVERIFY(forget() && app.workspace().inbox().scan().album().names().isEmpty());
        QVERIFY(app.clickButton("Undo"));
        QCOMPARE(app.workspace().inbox().scan().album().names(), QStringList("Shapes"));
        QVERIFY(forget()); // The game in play has the picture too.
        app.pastePicture(drawTiles(original, m_puzzle.board, {60, 60}, 2, Qt::gray));
        QVERIFY(app.workspace().inbox().scan().solved());
    }

    void refusesADamagedPictureAndKeepsTheGame()
    {
        Driver app;
        const sliding::Puzzle before = app.sliding().puzzle();
        QBuffer png;
        drawPlainly(m_puzzle.board).save(&png, "PNG");
        io::writeAtomically(app.path("cut.png"), png.data().left(40));
        app.openFile(app.path("cut.png"));
        VERIFY_CONTAINS(app.text(), "damaged");
        QVERIFY(app.sliding().puzzle() == before && !app.workspace().inbox().scan().isOpen());
    }

    void prefersASpreadsheetsTextToItsPicture()
    {
        Driver app;
        auto *both = new QMimeData;
        both->setText("1\t2\n0\t3");
        both->setImageData(drawPlainly(m_puzzle.board));
        QGuiApplication::clipboard()->setMimeData(both);
        app.control(Qt::Key_V);
        app.awaitImport();
        QCOMPARE(app.sliding().draft().puzzle().value().size().cells(), 4);
    }

    void readsARegionOfTheScreen()
    {
        Driver app;
        QImage screen(800, 600, QImage::Format_RGB32);
        screen.fill(Qt::black);
        QPainter(&screen).drawImage(0, 0, drawPlainly(sliding::Board({4, 4}, sliding::Preset::Snake), 80));
        QPainter(&screen).drawImage(500, 300, drawPlainly(m_puzzle.board));
        app.workspace().desktop() = {true, true, [] { return QList{QRect(0, 0, 800, 600)}; },
                                     [&](const QRect &area) { return screen.copy(area); }};
        QVERIFY(app.clickButton("Solve my puzzle") && app.clickButton("From the screen"));
        QVERIFY(!app.window().isVisible());
        QTRY_VERIFY(qobject_cast<ui::RegionPicker *>(QApplication::activeWindow()));
        QWidget *picker = QApplication::activeWindow();
        const QTransform scale = QTransform::fromScale(picker->width() / 800.0, picker->height() / 600.0);
        QTest::mousePress(picker->windowHandle(), Qt::LeftButton, {}, QPoint(490, 290) * scale);
        QTest::mouseMove(picker->windowHandle(), QPoint(760, 560) * scale);
        QTest::mouseRelease(picker->windowHandle(), Qt::LeftButton, {}, QPoint(760, 560) * scale);
        TRY_SHOWS(app, "Is this your puzzle?");
        QVERIFY(app.workspace().inbox().scan().finding()->puzzle == io::AnyPuzzle(m_puzzle));
    }
};

CLOCKSLIDE_SUITE(PictureTest);

} // namespace clockslide::testing::picture_suite

#include "picture_test.moc"
