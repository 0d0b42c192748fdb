#include "app/cli/picture_input.h"

#include "app/cli/console.h"
#include "core/io/pictures/finding_wording.h"
#include "core/io/text.h"
#include "core/io/text/lexer/size_text.h"
#include "core/picture/base/homography.h"
#include "core/picture/jigsaw/jigsaw_reader.h"

namespace clockslide::cli {
namespace {

picture::Corners cornersIn(const QString &text, const io::DecodedPicture &picture)
{
    const QStringList parts = text.split(u',');
    bool isSound = parts.size() == 8;
    const auto numberAt = [&](int index, int side) {
        bool isNumber = false;
        const double number = parts.value(index).toDouble(&isNumber) / picture.reduction;
        isSound &= isNumber && number >= -side && number <= 2 * side;
        return number;
    };
    picture::Corners corners;
    for (int i = 0; i < 4; ++i)
        corners[i] = {numberAt(2 * i, picture.image.width()), numberAt(2 * i + 1, picture.image.height())};
    if (!isSound || !picture::areConvex(corners))
        throw Error(
            Text::tr(
                "--corners needs the X and Y of four corners in the picture, clockwise from the top left, and not %1.")
                .arg(quoted(text)));
    return corners;
}

picture::Finding findTiles(const QImage &image, const QImage &solved, const picture::Clues &clues)
{
    if (const auto finding = picture::readTiles(io::pixelsOf(image), std::array{io::pixelsOf(solved)}, clues))
        return *finding;
    throw Error(Text::tr("No board in the picture matches the solved one. If there is one, give its size and "
                         "corners to the read command."));
}

picture::Finding findUnaided(const QImage &image, const picture::Clues &clues)
{
    const picture::Pixels pixels = io::pixelsOf(image);
    const std::optional<picture::Finding> numbers = picture::readNumbers(io::readerModels(), pixels, clues);
    if (const auto jigsaw = picture::findJigsawInstead(numbers, io::readerModels().seams, pixels, clues))
        return picture::findingOf(*jigsaw, picture::assemble(*jigsaw));
    if (numbers)
        return *numbers;
    throw Error(clues.allowsBoard() ? Text::tr("No puzzle was found in the picture. If there is one, give its size and "
                                               "corners to the read command.")
                                    : Text::tr("No clock was found in the picture."));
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

picture::Finding findPuzzle(const io::DecodedPicture &picture, const Options &options, picture::Clues clues)
{
    using picture::Doubt;
    if (options.has("corners"))
        clues.corners = cornersIn(options.text("corners"), picture);
    picture::Finding finding = options.has("solved")
                                   ? findTiles(picture.image, io::openPicture(options.text("solved")).image, clues)
                                   : findUnaided(picture.image, clues);
    if (finding.doubts.contains(Doubt::CutOff))
        throw Error(io::doubtText(Doubt::CutOff) + u' ' + Text::tr("Take a picture of the whole board."));
    if (finding.doubts.contains(Doubt::Solved) && finding.original)
        throw Error(io::doubtText(Doubt::Solved) + u' ' + Text::tr("Name a picture of the shuffled board."));
    if (2 * std::ssize(finding.unseenCells) > finding.cells() && !finding.targetCorners)
        throw Error(Text::tr("Too few numbers are seen there, and the tiles make no picture. If you have a picture of "
                             "the solved puzzle, give it with --solved."));
    for (picture::Point &corner : finding.corners)
        corner = corner * picture.reduction;
    for (picture::Point &corner :
         finding.targetCorners ? std::span<picture::Point>(*finding.targetCorners) : std::span<picture::Point>())
        corner = corner * picture.reduction;
    return finding;
}

std::optional<io::Reading> sureReadingOf(QIODevice &file, const Options &options, io::Wanted wanted)
{
    using Kind = picture::Clues::Kind;
    const picture::Finding finding =
        findPuzzle(io::decodePicture(file), options, {wanted == io::Wanted::Clock ? Kind::Clock : Kind::Board});
    io::Reading reading{finding.puzzle, finding.hasTarget()};
    const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle);
    if (puzzle && options.has("target"))
        reading = io::readText(io::gridText(puzzle->board), wanted, options.text("target"));
    tell(Text::tr("Read from the picture: %1").arg(lineOf(reading.puzzle)));
    if (finding.isSure())
        return reading;
    for (const QString &doubt : io::doubtsOf(finding))
        tell(doubt);
    tell(Text::tr(
        "No answer is given for a doubtful picture. Compare that reading with it, and give the puzzle as text."));
    return std::nullopt;
}

} // namespace clockslide::cli
