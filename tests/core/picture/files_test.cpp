#include "core/io/pictures/album.h"
#include "core/io/pictures/artwork.h"
#include "core/io/storage/saved_game.h"
#include "tests/support/command.h"
#include "tests/support/drawn_figures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <QJsonArray>
#include <QJsonDocument>

namespace clockslide::testing::files_suite {

class FilesTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    const sliding::Puzzle m_puzzle = io::readPuzzle("4 1 3/7 0 5/8 2 6");

    QString saved(const QImage &image, const QString &name) const
    {
        image.save(m_folder.filePath(name));
        return u'"' + m_folder.filePath(name) + u'"';
    }

private slots:
    void readsOnTheCommandLine()
    {
        const QString board = saved(drawPlainly(m_puzzle.board), "board.png");
        const Command::Result read = cli("read " + board);
        QCOMPARE(read.out, "3x3:4,1,3,7,0,5,8,2,6 -> 3x3:1,2,3,4,5,6,7,8,0\n");
        QVERIFY(read.exit == 0 && read.err.isEmpty());
        QCOMPARE(cli("read -", bytesOf(m_folder.filePath("board.png"))).out, read.out);
        QCOMPARE(cli("slide --optimal --file " + board).out, "DLUURDRD\n");
        QCOMPARE(cli("slide --target \"4 1 3/7 5 0/8 2 6\" --file " + board).out, "R\n");
        QCOMPARE(cli("clock --file " + board).exit, 2);

        const QString clock = saved(drawPlainly(io::readClock("23233314")), "clock.jpg");
        QCOMPARE(cli("read " + clock).out, "2,3,2,3,3,3,1,4\n");
        QCOMPARE(cli("clock --file " + clock).out, cli("clock 23233314").out);
    }

    void readsPictureTilesOnTheCommandLine()
    {
        drawing::Dice dice(1);
        const QImage original = drawLandscape(dice, {200, 200});
        const QString board = saved(drawTiles(original, m_puzzle.board, {50, 50}, 3, Qt::black), "tiles.png");
        QCOMPARE(cli("read " + board).exit, 2);
        QCOMPARE(cli("read " + board + " --solved " + saved(original, "solved.png")).out,
                 io::puzzleLine(m_puzzle) + u'\n');
    }

    void namesDoubtfulCells()
    {
        QImage image = drawPlainly(sliding::Board({4, 4}));
        QPainter(&image).fillRect(95, 35, 50, 50, Qt::white);
        const QString path = saved(image, "hidden.png");
        const Command::Result read = cli("read --json " + path);
        QCOMPARE(read.exit, 3);
        VERIFY_CONTAINS(read.err, "row 1, column 2");
        QVERIFY(QJsonDocument::fromJson(read.out.toUtf8())["doubtful"].toArray().contains(1));
        for (const QString &options : QStringList{"", "--json ", "--check R "}) {
            const Command::Result answer = cli("slide " + options + "--file " + path);
            QCOMPARE(answer.exit, 3);
            QCOMPARE(answer.out, "");
        }
    }

    void answersForTheGoalInThePicture()
    {
        sliding::Puzzle pair = io::readPuzzle("2 8 3/1 6 4/7 0 5 -> 1 2 3/8 0 4/7 6 5");
        pair.board.setNumbering({.absent = 1});
        pair.target.setNumbering({.absent = 1});
        const QString figure = saved(drawFigure({.arrow = 1}, {pair.board, pair.target}), "figure.png");
        const QString line = cli("read " + figure).out;
        QCOMPARE(line, "3x3:3,9,4,2,7,5,8,0,6 -> 3x3:2,3,4,9,0,5,8,7,6\n");
        QCOMPARE(cli("slide --notation numbers --file " + figure).out, "7 9 3 2 9\n");
        QCOMPARE(cli("slide", line.toUtf8()).out, "UULDR\n");
        QCOMPARE(QJsonDocument::fromJson(cli("read --json " + figure).out.toUtf8())["target_corners"].toArray().size(),
                 8);
    }

    void saysWhyItGivesNoReading()
    {
        const auto refusal = [](const QString &arguments) {
            const Command::Result result = cli("read " + arguments);
            return result.exit == 2 && result.out.isEmpty() ? result.err : QString();
        };
        const QImage board = drawPlainly(io::readPuzzle("5 1 2 3/9 6 0 4/10 7 11 8/12 13 14 15").board);
        VERIFY_CONTAINS(refusal(saved(board.copy(0, 0, 300, 222), "cut.png")), "cut off");
        drawing::Dice dice(1);
        const QString solved = saved(drawLandscape(dice, {200, 200}), "solved.png");
        VERIFY_CONTAINS(refusal(solved + " --solved " + solved), "already solved");
        VERIFY_CONTAINS(refusal(solved + " --size 4x4 --corners 0,0,200,0,200,200,0,200"), "Too few numbers");
        const QString phone = m_folder.filePath("phone");
        for (const auto &[brand, name] : {std::pair("heic", "HEIC"), {"avif", "AVIF"}}) {
            if (QImageReader::supportedImageFormats().contains(brand))
                continue;
            io::writeAtomically(phone, QByteArray("\0\0\0\x18"
                                                  "ftyp",
                                                  8) +
                                           brand + QByteArray(200, '\0'));
            VERIFY_CONTAINS(refusal(u'"' + phone + u'"'), name);
            VERIFY_CONTAINS(cli("slide --file \"" + phone + u'"').err, name);
        }
    }

    void halvesALargePictureAsItIsDecoded()
    {
        for (const char *name : {"large.jpg", "large.png"}) {
            saved(drawPlainly(m_puzzle.board, 300, 50), name);
            const io::DecodedPicture small = io::openPicture(m_folder.filePath(name), 200'000);
            QCOMPARE(small.reduction, 4);
            QCOMPARE(small.image.size(), QSize(250, 250));
        }
    }

    void refusesBadPicturesAndClues()
    {
        const QString board = saved(drawPlainly(m_puzzle.board), "board.png");
        const auto refusal = [&](const QString &arguments, const QByteArray &input = {}) {
            const Command::Result result = cli("read " + arguments, input);
            return result.exit == 2 && result.out.isEmpty() ? result.err : QString();
        };
        VERIFY_CONTAINS(refusal("-", bytesOf(m_folder.filePath("board.png")).left(300)), "damaged");
        VERIFY_CONTAINS(refusal("-", "1 2 3/4 5 6/7 8 0"), "not a picture");
        VERIFY_CONTAINS(refusal("-", "P5 30000 30000 255\nand no more"), "256 megapixels");
        VERIFY_CONTAINS(refusal(board + " --corners 0,0,9,9,9,0,0,9"), "clockwise");
        VERIFY_CONTAINS(refusal(board + " --corners 0,0,nan,0,9,9,0,9"), "clockwise");
        VERIFY_CONTAINS(refusal(board + " --size 17x3"), "16");
    }

    void turnsAPhotoAsItsTagSays()
    {
        QImageWriter writer(m_folder.filePath("turned.tiff"));
        writer.setTransformation(QImageIOHandler::TransformationRotate90);
        QVERIFY(writer.write(drawPlainly(m_puzzle.board).transformed(QTransform().rotate(-90))));
        QVERIFY(io::openPicture(writer.fileName()).image == drawPlainly(m_puzzle.board));
    }

    void turnsPngAndWebpAsJpegIsTurned()
    {
        const QImage image = drawPlainly(m_puzzle.board).copy(0, 0, 240, 160);
        const auto encoded = [&](const char *format) {
            QBuffer buffer;
            image.save(&buffer, format, 100);
            return buffer.data();
        };
        const auto decoded = [](const QByteArray &bytes) {
            QBuffer buffer;
            buffer.setData(bytes);
            buffer.open(QIODevice::ReadOnly);
            return io::decodePicture(buffer).image;
        };
        for (char orientation = 1; orientation <= 8; ++orientation) {
            // One tag, the orientation, in a TIFF directory of 26 bytes.
            const QByteArray exif =
                QByteArray::fromHex("4d4d002a00000008 0001 0112 0003 00000001 00") + orientation + QByteArray(6, '\0');
            const QImage wanted =
                decoded(encoded("JPEG").insert(2, QByteArray::fromHex("ffe10022 457869660000") + exif));
            // The chunk's checksum is wrong, which a decoder forgives in one that it does not need.
            const QByteArray png =
                encoded("PNG").insert(33, QByteArray::fromHex("0000001a") + "eXIf" + exif + QByteArray(4, '\0'));
            const QByteArray webp = encoded("WEBP") + "EXIF" + QByteArray::fromHex("1a000000") + exif;
            for (const QImage &turned : {decoded(png), decoded(webp)}) {
                QCOMPARE(turned.size(), wanted.size());
                for (int i = 0; i < 200; ++i) {
                    const QPoint at(i * 7 % turned.width(), i * 13 % turned.height());
                    QVERIFY(std::abs(qGray(turned.pixel(at)) - qGray(wanted.pixel(at))) < 30);
                }
            }
        }
    }

    void keepsPicturesByName()
    {
        const io::Album album(m_folder.filePath("album"));
        const QImage image = drawPlainly(m_puzzle.board);
        const QString odd = "../树: <b>a</b>";
        album.keep(odd, image);
        album.keep(" Tree ", image);
        QVERIFY(image.save(m_folder.filePath("album/other.png")));
        QCOMPARE(album.names(), QStringList({odd, "Tree"}));
        QVERIFY(album.picture(odd) == image);
        VERIFY_CONTAINS(errorOf([&] { album.keep("Tree", image); }), "already");
        for (const QString &name : {odd, QString("Tree"), QString()})
            album.forget(name);
        QCOMPARE(QDir(m_folder.filePath("album")).entryList(QDir::Files), QStringList("other.png"));
    }

    void opensAGameWithItsPicture()
    {
        const QByteArray bytes = bytesOf(samplePath("picture-1.clockslide"));
        const io::AnyGame game = io::readGame(bytes);
        const Artwork &artwork = *io::asGame(game).artwork();
        QVERIFY(artwork.hole == 0 && artwork.cellOf(1) == 1);
        QVERIFY(io::imageOf(artwork).pixelColor(24, 8).red() > 200);
        QCOMPARE(io::writeGame(game), bytes);
        VERIFY_CONTAINS(errorOf([&] { io::readGame(QByteArray(bytes).replace("\"hole\":0", "\"hole\":4")); }),
                        "“picture”");
        QVERIFY(io::imageOf({"no JPEG", 0}).isNull());
    }
};

CLOCKSLIDE_SUITE(FilesTest);

} // namespace clockslide::testing::files_suite

#include "files_test.moc"
