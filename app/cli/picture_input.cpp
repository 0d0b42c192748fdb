#include "app/cli/picture_input.h"

#include "core/io/pictures/picture_file.h"
#include "core/io/text.h"
#include "core/io/text/grid.h"
#include "core/picture/projection.h"

namespace clockslide::cli {
namespace {

picture::Corners cornersIn(const QString &text, const QImage &image)
{
    const QStringList parts = text.split(u',');
    bool isSound = parts.size() == 8;
    const auto numberAt = [&](int index, int side) {
        bool isNumber = false;
        const double number = parts.value(index).toDouble(&isNumber);
        isSound &= isNumber && number >= -side && number <= 2 * side;
        return number;
    };
    picture::Corners corners;
    for (int i = 0; i < 4; ++i)
        corners[i] = {numberAt(2 * i, image.width()), numberAt(2 * i + 1, image.height())};
    if (!isSound || !picture::areConvex(corners))
        throw Error(
            Text::tr(
                "--corners needs the X and Y of four corners in the picture, clockwise from the top left, and not %1.")
                .arg(quoted(text)));
    return corners;
}

} // namespace

void addPictureOptions(Options &options)
{
    options.add("solved", Text::tr("Match the picture's tiles to this picture of the solved puzzle."), "PICTURE");
    options.add("corners", Text::tr("The puzzle's corners in the picture, clockwise from the top left."),
                "X,Y,X,Y,X,Y,X,Y");
}

QString lineOf(const io::AnyPuzzle &puzzle)
{
    const auto *board = std::get_if<sliding::Puzzle>(&puzzle);
    return board ? io::puzzleLine(*board) : io::clockLine(std::get<clocks::Clock>(puzzle));
}

picture::Clues cluesOfSize(const QString &text)
{
    picture::Clues clues;
    if (const int nodes = text.toInt(); nodes >= 2 && nodes <= picture::mostNodes)
        clues.nodes = nodes;
    else
        clues.size = io::readSize(text);
    return clues;
}

picture::Finding findPuzzle(const QImage &image, const Options &options, picture::Clues clues)
{
    if (options.has("corners"))
        clues.corners = cornersIn(options.text("corners"), image);
    if (options.has("solved")) {
        const QImage solved = io::openPicture(options.text("solved"));
        if (const auto finding = picture::readTiles(io::pixelsOf(image), std::array{io::pixelsOf(solved)}, clues))
            return *finding;
        throw Error(Text::tr("No board in the picture matches the solved one. If there is one, give its size and "
                             "corners to the read command."));
    }
    if (const auto finding = picture::readNumbers(io::digitModel(), io::pixelsOf(image), clues))
        return *finding;
    throw Error(clues.allowsBoard() ? Text::tr("No puzzle was found in the picture. If there is one, give its size and "
                                               "corners to the read command. Picture tiles need --solved.")
                                    : Text::tr("No clock was found in the picture."));
}

} // namespace clockslide::cli
