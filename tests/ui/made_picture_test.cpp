#include "tests/support/drawn_puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/inbox/made_view.h"
#include "ui/inbox/scan_sheet.h"

#include <QLineEdit>

namespace clockslide::testing::made_picture_suite {

class MadePictureTest : public QObject {
    Q_OBJECT

    /// The board's view comes first.
    static constexpr int madeView = 1;

    const sliding::Puzzle m_puzzle = io::readPuzzle("8 1 5/7 0 3/4 2 6");

    static QImage landscape()
    {
        drawing::Dice dice(4);
        return drawLandscape(dice, {180, 180});
    }

    static QImage boardOf(const sliding::Board &board, const QImage &art = landscape())
    {
        return drawTiles(art, board, {60, 60}, 2, Qt::black);
    }

    static ui::Scan &scanOf(Driver &app) { return app.workspace().inbox().scan(); }
    static QString nameAt(Driver &app, int home) { return app.shown<ui::MadeView>().at(0)->cellName(home); }

    static void drag(Driver &app, int from, int to)
    {
        app.drag({app.centreOf(from, madeView), app.centreOf(to, madeView)});
        app.awaitScan();
    }

private slots:
    void goesFromOneScreenshotToTheGame()
    {
        Driver app;
        app.pastePicture(boardOf(m_puzzle.board));
        VERIFY_CONTAINS(app.text(), "Is this the picture?");
        QCOMPARE(nameAt(app, 0), "Row 1, column 1, the tile from row 1, column 2");
        QCOMPARE(nameAt(app, 8), "Row 3, column 3, the missing piece");
        app.shown<QLineEdit>().at(0)->setFocus();
        app.type("Hills");
        app.press(Qt::Key_Return);
        QVERIFY(app.clickButton("Play it"));
        QVERIFY(app.sliding().puzzle() == m_puzzle && app.sliding().picture().scannedArt()->isKept);

        const sliding::Board next = io::readPuzzle("2 7 4/6 8 1/0 5 3").board;
        app.pastePicture(boardOf(next));
        VERIFY_CONTAINS(app.text(), "The tiles are those of “Hills”");
        QVERIFY(scanOf(app).finding()->board() == next);
        // A picture that was kept wrong is no dead end.
        emit app.shown<ui::ScanSheet>().at(0)->findChild<QMenu *>()->aboutToShow();
        QVERIFY(app.choose("Put the picture together"));
        app.awaitScan();
        QVERIFY(scanOf(app).made() && scanOf(app).finding()->board() == next);
    }

    void pinsADraggedTileAndWorksOutTheRest()
    {
        Driver app;
        app.pastePicture(boardOf(m_puzzle.board));
        app.click(3, madeView);
        QVERIFY(!scanOf(app).canUndoPins());
        drag(app, 0, 1);
        QCOMPARE(nameAt(app, 1), "Row 1, column 2, the tile from row 1, column 2, pinned");
        const auto moved = std::get<sliding::Puzzle>(scanOf(app).finding()->puzzle);
        QCOMPARE(moved.target.tile(1), moved.board.tile(1));
        drag(app, 1, 0);
        QVERIFY(scanOf(app).finding()->puzzle == io::AnyPuzzle(m_puzzle));
        QVERIFY(app.clickButton("Undo"));
        app.awaitScan();
        VERIFY_CONTAINS(nameAt(app, 1), "pinned");
        // A nudge to the frame reads it again, and keeps the pins.
        picture::Corners corners = scanOf(app).corners();
        corners[0].x += 1;
        scanOf(app).setCorners(corners);
        app.awaitScan();
        VERIFY_CONTAINS(nameAt(app, 1), "pinned");
    }

    void movesAGroupByTheKeys()
    {
        Driver app;
        app.pastePicture(boardOf(m_puzzle.board));
        for (int tabs = 0; tabs < 20 && !app.shown<ui::MadeView>().at(0)->hasFocus(); ++tabs)
            app.press(Qt::Key_Tab);
        app.press(Qt::Key_Space);
        VERIFY_CONTAINS(nameAt(app, 0), "picked up");
        app.press(Qt::Key_Escape);
        QVERIFY(scanOf(app).isOpen() && !nameAt(app, 0).contains("picked up"));

        app.press(Qt::Key_Space, Qt::ShiftModifier);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        app.awaitScan();
        QCOMPARE(nameAt(app, 3), "Row 2, column 1, the tile from row 1, column 2, pinned");
        QCOMPARE(nameAt(app, 4), "Row 2, column 2, the tile from row 3, column 2, pinned");
        app.press(Qt::Key_Delete);
        app.awaitScan();
        QVERIFY(!nameAt(app, 3).contains("pinned"));
        app.control(Qt::Key_Z);
        app.control(Qt::Key_Z);
        app.awaitScan();
        app.press(Qt::Key_Return);
        TRY_SHOWS(app, "Step 1 of");
        QVERIFY(app.sliding().puzzle() == m_puzzle);
    }

    void marksDoubtsAndLetsAClickNameTheBlank()
    {
        Driver app;
        QImage night = landscape();
        QPainter(&night).fillRect(0, 0, 60, 60, Qt::black);
        app.pastePicture(boardOf(m_puzzle.board, night));
        VERIFY_CONTAINS(app.text(), "which tile is the blank");
        VERIFY_CONTAINS(nameAt(app, 8), "doubtful");
        for (const int cell : {1, 4}) {
            app.click(cell);
            app.type("0");
            app.awaitScan();
            QCOMPARE(scanOf(app).finding()->board().blank(), cell);
        }
        QVERIFY(!app.text().contains("which tile is the blank"));
    }

    void takesASolvedPictureAfterAllButNoOtherShuffle()
    {
        Driver app;
        app.pastePicture(boardOf(io::readPuzzle("2 7 4/6 8 1/0 5 3").board));
        app.pastePicture(boardOf(m_puzzle.board));
        QVERIFY(scanOf(app).made() && scanOf(app).finding()->puzzle == io::AnyPuzzle(m_puzzle));
        app.pastePicture(landscape());
        QVERIFY(!scanOf(app).made() && scanOf(app).solved());
        QVERIFY(scanOf(app).finding()->puzzle == io::AnyPuzzle(m_puzzle));
    }

    void canBeStopped()
    {
        Driver app;
        app.pastePicture(boardOf(m_puzzle.board));
        // No event is handled between these, so the work is still in hand however quick it is.
        scanOf(app).setCorners(scanOf(app).corners());
        const QList<QPushButton *> buttons = app.shown<QPushButton>();
        const auto stop = std::ranges::find(buttons, QString("Stop"), &QPushButton::text);
        QVERIFY(stop != buttons.end());
        (*stop)->click();
        app.awaitScan();
        QVERIFY(scanOf(app).wasStopped() && !app.clickButton("Stop"));
        scanOf(app).setCorners(scanOf(app).corners());
        app.awaitScan();
        QVERIFY(scanOf(app).finding()->isSure());
    }
};

CLOCKSLIDE_SUITE(MadePictureTest);

} // namespace clockslide::testing::made_picture_suite

#include "made_picture_test.moc"
