#include "app/cli/commands.h"
#include "app/cli/picture_input.h"
#include "core/io/files.h"
#include "core/io/pictures/finding_wording.h"

#include <QFile>
#include <QJsonArray>

namespace clockslide::cli {
namespace {

io::DecodedPicture pictureAt(const QString &path)
{
    if (path != u"-")
        return io::openPicture(path);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        throw Error(Text::tr("The picture is damaged."));
    const WaitingForInput waiting;
    return io::decodePicture(input);
}

QJsonArray jsonOf(const picture::Corners &corners)
{
    QJsonArray array;
    for (const picture::Point &corner : corners)
        array << qRound(corner.x) << qRound(corner.y);
    return array;
}

QJsonObject jsonOf(const picture::Finding &finding, const QString &line)
{
    std::array<std::vector<int>, 2> doubtful;
    for (const int cell : finding.doubtfulCells)
        doubtful[cell / finding.cells()].push_back(cell % finding.cells());
    QJsonObject object{{"status", finding.isSure() ? "sure" : "doubtful"},
                       {"line", line},
                       {"corners", jsonOf(finding.corners)},
                       {"doubtful", io::jsonArrayOf(doubtful[0])},
                       {"doubts", QJsonArray::fromStringList(io::doubtsOf(finding))}};
    if (const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle)) {
        object["puzzle"] = "sliding";
        object["width"] = puzzle->size().width;
        object["height"] = puzzle->size().height;
        object["start"] = io::jsonArrayOf(puzzle->board.numbers());
        object["target"] = io::jsonArrayOf(puzzle->target.numbers());
    } else {
        object["puzzle"] = "clock";
        object["values"] = io::jsonArrayOf(std::get<clocks::Clock>(finding.puzzle).values());
    }
    if (finding.targetCorners) {
        object["target_corners"] = jsonOf(*finding.targetCorners);
        object["target_doubtful"] = io::jsonArrayOf(doubtful[1]);
    }
    return object;
}

} // namespace

Exit runRead(const QStringList &arguments)
{
    Options options(Text::tr("Usage: clockslide-cli read PICTURE [OPTION...]\n"
                             "Prints the puzzle in a screenshot or a photo; - is standard input. Exit status: 0 sure, "
                             "3 doubtful, 2 none."),
                    arguments);
    addPictureOptions(options);
    options.add("size", Text::tr("The board's size, or how many numbers the clock has."), "WxH|N");
    options.add("json", Text::tr("Write one JSON object a puzzle."));
    if (!options.parse())
        return Exit::Answered;
    if (options.words().size() != 1)
        throw Error(Text::tr("Name one picture."));

    const picture::Clues clues = options.has("size") ? cluesOfSize(options.text("size")) : picture::Clues();
    const picture::Finding finding = findPuzzle(pictureAt(options.words().front()), options, clues);
    const QString line = lineOf(finding.puzzle);
    if (options.has("json"))
        printJson(jsonOf(finding, line));
    else
        printLine(line);
    for (const QString &doubt : io::doubtsOf(finding))
        tell(doubt);
    return finding.isSure() ? Exit::Answered : Exit::Unfinished;
}

} // namespace clockslide::cli
