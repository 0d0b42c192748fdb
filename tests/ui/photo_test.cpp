#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "ui/sliding/photo/crop_view.h"
#include "ui/sliding/photo/gallery.h"

#include <QPainter>

namespace clockslide::testing::photo {

class PhotoTest : public QObject {
    Q_OBJECT

    /// Blue, but for its red right third.
    static QImage flag()
    {
        QImage image(900, 300, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(600, 0, 300, 300, Qt::red);
        return image;
    }

    static void choose(Driver &app)
    {
        app.paste("1 2 3/4 5 6/7 0 8");
        QVERIFY(app.clickButton("New game") && app.clickButton("Photo") && app.clickButton("Choose a picture"));
        app.pastePicture(flag());
    }

    static bool isRedAt(Driver &app, QPoint point)
    {
        const QColor colour = app.window().grab().toImage().pixelColor(point);
        return colour.red() > 240 && colour.blue() < 20 && colour.green() < 20;
    }

private slots:
    void keepsAnUntouchedPhotoOverARestart()
    {
        Driver app;
        choose(app);
        app.press(Qt::Key_Return);
        app.paste("1 2/0 3");
        app.close();
        app.open();
        app.control(Qt::Key_Z);
        QVERIFY(app.sliding().picture().photo());
    }

    void keepsItsShapePeeksAndIsRevealed()
    {
        Driver app;
        app.settings().animates.set(false);
        choose(app);
        app.press(Qt::Key_Return);
        const QRectF cell = app.shown<ui::CellView>().at(0)->cellRect(0);
        QVERIFY(std::abs(cell.width() / cell.height() - 3) < 0.05);
        app.solveBoard(1);
        app.click(8);
        QVERIFY(app.sliding().isWonByPlayer() && isRedAt(app, app.centreOf(8)));
        app.control(Qt::Key_Z);
        const QPoint gap = app.centreOf(8);
        app.control(Qt::Key_N);
        while (app.sliding().puzzle().board.blank() != 8)
            app.type("rd");
        QVERIFY(app.sliding().picture().photo() && !isRedAt(app, gap));
        QTest::keyPress(app.window().windowHandle(), Qt::Key_V);
        QVERIFY(isRedAt(app, gap));
        QTest::keyRelease(app.window().windowHandle(), Qt::Key_V);
        QVERIFY(!isRedAt(app, gap));
        QCOMPARE(app.history().summary("3x3 photo"_kind).wins, 1);
    }

    void cropsHidesNumbersAndTravelsInASavedGame()
    {
        Driver app;
        choose(app);
        const ui::CropView *crop = app.shown<ui::CropView>().at(0);
        const QRectF frame = crop->frame().translated(crop->mapTo(&app.window(), QPointF()));
        app.drag({frame.topLeft().toPoint(), QPointF(frame.left() + 0.7 * frame.width(), frame.top()).toPoint()});
        QVERIFY(app.clickButton("Numbers on the tiles") && app.clickButton("Start"));
        app.workspace().saveGame(app.path("photo.clockslide"));

        Driver other;
        other.openFile(app.path("photo.clockslide"));
        QVERIFY(other.sliding().puzzle() == app.sliding().puzzle());
        const QImage picture = other.sliding().picture().image();
        QVERIFY(std::abs(1.0 * picture.width() / picture.height() - 0.9) < 0.02);
        const ui::CellView *board = other.shown<ui::CellView>().at(0);
        const QPoint label =
            board->mapTo(&other.window(),
                         board->cellRect(other.sliding().puzzle().board.cellsByTile()[4]).topLeft().toPoint()) +
            QPoint(8, 8);
        QVERIFY(!isRedAt(other, label));
        other.settings().showsNumbers.set(app.settings().showsNumbers());
        QVERIFY(isRedAt(other, label));
    }

    void savesThePictureOfRelease1WithTheGame()
    {
        Driver app;
        QVERIFY(flag().save(app.path("flag.png")));
        app.control(Qt::Key_2);
        app.settings().picture.set(app.path("flag.png"));
        app.settings().tileLook.set(static_cast<int>(ui::TileLook::Picture));
        QTRY_VERIFY(!app.sliding().picture().image().isNull());
        app.workspace().saveGame(app.path("photo.clockslide"));
        const auto artwork = io::asGame(io::readGame(bytesOf(app.path("photo.clockslide")))).artwork();
        QVERIFY(artwork && artwork->isPhoto);
    }

    void drawsPicturesWhoseTilesAllDiffer()
    {
        const sliding::Board target({5, 5});
        for (int index = 0; index < ui::galleryNames().size(); ++index) {
            const ui::TileArt art{ui::galleryPicture(index, 240), std::make_shared<Artwork>(Artwork{{}, 0, true})};
            QList<QImage> pieces;
            for (int tile = 1; tile < 25; ++tile)
                pieces += art.piece(tile, target).scaled(4, 4, {}, Qt::SmoothTransformation);
            for (int pair = 0; pair < 24 * 24; ++pair) {
                int difference = 0;
                for (int byte = 0; byte < 64; ++byte)
                    difference += std::abs(pieces[pair / 24].constBits()[byte] - pieces[pair % 24].constBits()[byte]);
                QVERIFY2(pair / 24 == pair % 24 || difference > 300,
                         qPrintable(QString("%1 %2 %3").arg(index).arg(pair).arg(difference)));
            }
        }
    }
};

CLOCKSLIDE_SUITE(PhotoTest);

} // namespace clockslide::testing::photo

#include "photo_test.moc"
