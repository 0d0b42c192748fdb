#include "tests/bench/bench.h"
#include "tests/support/command.h"
#include "tests/support/drawn_figures.h"

#include <QTemporaryDir>

namespace clockslide::bench {
namespace {

using drawing::Dice;
using testing::Drawn;

void countVerdicts(const QString &what, int count, const std::function<Drawn(Dice &, int)> &draw)
{
    std::array<int, 4> verdicts{};
    for (int seed = 0; seed < count; ++seed) {
        Dice dice(seed);
        Drawn drawn = draw(dice, seed);
        if (drawn.solved.isNull())
            degrade(drawn.scene, dice);
        ++verdicts[static_cast<int>(verdictOn(drawn))];
    }
    printRow(what.arg(count),
             QStringLiteral("%1 right, %2 doubted, %3 missed, %4 wrong")
                 .arg(verdicts[0])
                 .arg(verdicts[1])
                 .arg(verdicts[2])
                 .arg(verdicts[3]),
             "none wrong");
}

/// Mostly the usual sizes, and now and then any.
sliding::Size anySize(Dice &dice)
{
    const int width = dice.chance(0.05) ? 2 + dice.below(15) : 3 + dice.below(4);
    return {width, dice.chance(0.2) ? std::max(2, width - 1) : width};
}

/// The whole command, with a board among the text and clutter of a busy screen.
void timeReading(const QString &what, QSize size, int pitch, const QString &file, const QString &target)
{
    Dice dice(1);
    const sliding::Puzzle puzzle = testing::anyOrder(dice, {5, 5});
    QImage image = drawSurface(dice, drawing::Surface::Busy, size, Qt::lightGray, 60);
    QPainter painter(&image);
    QFont font = painter.font();
    font.setPixelSize(size.width() / 130);
    painter.setFont(font);
    painter.drawText(
        image.rect(), Qt::TextWordWrap,
        QStringLiteral("On 12 May, 3 of the 40 tiles were moved in 00:17 by a player with no hint. ").repeated(220));
    painter.drawImage(size.width() / 2, size.height() / 4, testing::drawPlainly(puzzle.board, pitch));
    painter.end();
    const QTemporaryDir folder;
    image.save(folder.filePath(file));

    testing::Command command({"read", folder.filePath(file)});
    double megabytes = 0;
    const double seconds = secondsFor([&] {
        for (command.start(); !command.waitForFinished(5);)
            megabytes = std::max(megabytes, testing::megabytesOf(command, "VmHWM"));
    });
    const bool isRight = command.readAllStandardOutput().trimmed() == io::puzzleLine(puzzle).toUtf8();
    printRow(what, figure(seconds, 2, " s, ") + figure(megabytes, 0, " MB") + (isRight ? "" : ", NOT READ"), target);
}

} // namespace

void measurePictures()
{
    timeReading("Reading a 1920x1080 screen full of text", {1920, 1080}, 108, "screen.png", "0.3 s");
    timeReading("The same, with digits of 9 pixels", {1920, 1080}, 30, "screen.png", "0.3 s");
    timeReading("The same on an 8K screen", {7680, 4320}, 30, "screen.png", "Read");
    timeReading("Reading a 12-megapixel JPEG", {4000, 3000}, 300, "photo.jpg", "1.5 s, 400 MB");
}

void measureDrawnPictures()
{
    const drawing::Typefaces faces(drawing::Repertoire::Unseen);
    printRow("Font families that are left out of training", QString::number(faces.families()));
    if (faces.families() == 0)
        return;
    countVerdicts("%1 numbered boards in unseen fonts and styles", 2000, [&](Dice &dice, int) {
        const sliding::Size size = anySize(dice);
        return testing::drawnBoard(dice, faces, size, dice.scale(10, size.width > 8 ? 20 : 50));
    });
    countVerdicts("%1 boards with numbers on pictures", 300,
                  [&](Dice &dice, int) { return testing::drawnPicturedBoard(dice, faces); });
    countVerdicts("%1 boards with a number absent", 300,
                  [&](Dice &dice, int) { return testing::drawnWithAbsentNumber(dice, faces); });
    countVerdicts("%1 figures of a start and a goal", 600,
                  [&](Dice &dice, int seed) { return testing::drawnFigure(dice, faces, seed % testing::figureKinds); });
    countVerdicts("%1 boards with a line hidden", 300,
                  [&](Dice &dice, int seed) { return testing::drawnHiddenLine(dice, faces, seed % 2 == 0); });
    countVerdicts("%1 clocks, likewise", 500, [&](Dice &dice, int seed) {
        return testing::drawnClock(dice, faces, 5 + seed % 9, dice.scale(10, 50));
    });
    countVerdicts("%1 keypads, sudokus and the like", 300, [&](Dice &dice, int seed) {
        return testing::drawnLookalike(dice, faces, seed % testing::lookalikeKinds, dice.scale(10, 30));
    });
    countVerdicts("%1 boards of picture tiles", 500,
                  [&](Dice &dice, int) { return testing::drawnTiles(dice, anySize(dice)); });
}

} // namespace clockslide::bench
