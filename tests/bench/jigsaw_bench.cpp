#include "core/io/pictures/picture_file.h"
#include "core/picture/jigsaw/jigsaw_reader.h"
#include "tests/bench/bench.h"
#include "tests/support/command.h"
#include "tests/support/drawn_jigsaws.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace clockslide::bench {
namespace {

using drawing::BoardOrder;
using drawing::Genre;

/// The thresholds were tuned on seeds below this.
constexpr std::uint64_t firstJigsawSeed = 1'000'000;

std::optional<picture::Finding> putTogether(const QImage &image)
{
    const auto jigsaw = picture::findJigsaw(io::readerModels().seams, io::pixelsOf(image));
    return jigsaw ? std::optional(findingOf(*jigsaw, assemble(*jigsaw))) : std::nullopt;
}

/// The genres take turns, and one board in seven is oblong.
void countJigsaws(const drawing::Art &art, int least, int most, int count, const QString &target)
{
    std::array<int, 3> right{};
    int sure = 0;
    int wrongAndSure = 0;
    int missed = 0;
    for (int i = 0; i < count; ++i) {
        const int side = least + i / 3 % (most - least + 1);
        const BoardOrder order{{side, i % 7 != 0 ? side : side == 3 ? 4 : side - 1}, Genre(i % 3)};
        const drawing::TiledBoard board = testing::jigsawShot(firstJigsawSeed * least + i, art, order);
        const std::optional<picture::Finding> finding = putTogether(board.image);
        const bool isRight = finding && testing::isPutTogether(*finding, board);
        right[i % 3] += isRight ? 1 : 0;
        missed += finding ? 0 : 1;
        (isRight ? sure : wrongAndSure) += finding && finding->isSure() ? 1 : 0;
    }
    const QString sizes = least == most ? QString("%1x%1").arg(least) : QString("%1x%1 to %2x%2").arg(least).arg(most);
    printRow(QString("%1 boards of %2, with no solved picture").arg(count).arg(sizes),
             QString("%1 right, %2 of them sure, %3 wrong and sure")
                 .arg(right[0] + right[1] + right[2])
                 .arg(sure)
                 .arg(wrongAndSure),
             target);
    printRow("  Right photos, paintings and cartoons; not found",
             QString("%1, %2, %3; %4").arg(right[0]).arg(right[1]).arg(right[2]).arg(missed));
}

void countFalseBoards(const QString &what, const std::function<QImage(int)> &draw)
{
    constexpr int count = 100;
    int taken = 0;
    for (int i = 0; i < count; ++i)
        taken += putTogether(draw(i)) ? 1 : 0;
    printRow(what.arg(count), QString("%1 taken for a shuffled board").arg(taken), "none");
}

/// The whole command, which looks for numbers first.
void timeJigsaw(const drawing::Art &art, int side, const QString &target)
{
    const QTemporaryDir folder;
    std::vector<double> times;
    for (int i = 0; i < 9; ++i) {
        const QString file = folder.filePath("screen.png");
        testing::jigsawShot(firstJigsawSeed + i, art, {{side, side}, Genre(i % 3)}, QSize(1920, 1080)).image.save(file);
        times.push_back(secondsFor([&] { testing::Command({"read", file}).finish(); }));
    }
    std::ranges::sort(times);
    printRow(QString("Putting a %1x%1 together from 1920x1080").arg(side),
             figure(times[times.size() / 2], 2, " s; the slowest of nine ") + figure(times.back(), 2, " s"), target);
}

} // namespace

void measureJigsaws()
{
    const drawing::Art art(CLOCKSLIDE_SOURCE "/app/drawing/art-packages.txt",
                           QCoreApplication::applicationDirPath() + "/../art", drawing::Repertoire::Unseen);
    printRow("Photos, paintings and cartoons left out of training", QString("%1, %2, %3")
                                                                        .arg(art.files(Genre::Photo))
                                                                        .arg(art.files(Genre::Painting))
                                                                        .arg(art.files(Genre::Cartoon)));
    if (art.files(Genre::Photo) == 0)
        return;
    timeJigsaw(art, 5, "2 s");
    timeJigsaw(art, 7, "10 s");
    countJigsaws(art, 3, 5, 500, "400, half, none");
    countJigsaws(art, 6, 6, 60, {});
    countJigsaws(art, 7, 7, 60, {});
    countFalseBoards("%1 pictures with no puzzle", [&](int i) {
        drawing::Dice dice(firstJigsawSeed + i);
        return art.draw(dice, Genre(i % 3), {900, 700});
    });
    for (const auto &[what, content] : {std::pair("%1 pages of thumbnails", BoardOrder::Content::Thumbnails),
                                        {"%1 solved boards", BoardOrder::Content::Solved}}) {
        countFalseBoards(what, [&, content = content](int i) {
            const int side = 3 + i / 3 % 3;
            return testing::jigsawShot(firstJigsawSeed + i, art,
                                       {.size = {side, side}, .genre = Genre(i % 3), .content = content})
                .image;
        });
    }
}

} // namespace clockslide::bench
