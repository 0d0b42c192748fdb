#include "core/io/pictures/finding_wording.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"

namespace clockslide::io {
namespace {

using picture::Doubt;

QString placeOf(const picture::Finding &finding, int cell)
{
    const sliding::Size size = finding.board().size();
    const QString place =
        cell < size.cells() ? Text::tr("row %1, column %2") : Text::tr("row %1, column %2 of the target");
    return place.arg(size.row(cell % size.cells()) + 1).arg(size.column(cell) + 1);
}

QString nameOf(const picture::Finding &finding, int cell)
{
    if (const auto *clock = std::get_if<clocks::Clock>(&finding.puzzle))
        return ClockWording(*clock).name(cell);
    const int number = finding.numberAt(cell);
    return number == 0 ? Text::tr("the blank in %1").arg(placeOf(finding, cell))
                       : Text::tr("the %1 in %2").arg(number).arg(placeOf(finding, cell));
}

} // namespace

QString doubtText(Doubt doubt)
{
    switch (doubt) {
    case Doubt::Top:
        return Text::tr("No number is clearly at the top of the clock.");
    case Doubt::Rival:
        return Text::tr("The picture holds another puzzle too, or a part of one.");
    case Doubt::Order:
        return Text::tr("It is not clear which of the two boards is the start.");
    case Doubt::Edge:
        return Text::tr("The board may go on beyond the picture, or under something.");
    case Doubt::CutOff:
        return Text::tr("A row or a column of the board is cut off or covered.");
    case Doubt::Blank:
        return Text::tr("It is not clear which tile is the blank.");
    case Doubt::Solved:
        return Text::tr("This one is already solved.");
    case Doubt::Gaps:
        return Text::tr("Some of the clock's numbers may be cleared or hidden. Check how many it has.");
    }
    return {};
}

QStringList doubtsOf(const picture::Finding &finding)
{
    QStringList doubts;
    for (const Doubt doubt : finding.doubts)
        doubts += doubtText(doubt);
    QStringList doubtful;
    QStringList unseen;
    for (const int cell : finding.doubtfulCells) {
        if (!finding.isSeen(cell) && std::holds_alternative<sliding::Puzzle>(finding.puzzle))
            unseen += placeOf(finding, cell);
        else
            doubtful += nameOf(finding, cell);
    }
    if (!unseen.isEmpty())
        doubts += Text::tr("No number is seen in %1.").arg(unseen.join("; "));
    if (!doubtful.isEmpty())
        doubts += Text::tr("Doubtful: %1.").arg(doubtful.join("; "));
    return doubts;
}

} // namespace clockslide::io
