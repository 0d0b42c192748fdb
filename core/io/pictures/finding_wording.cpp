#include "core/io/pictures/finding_wording.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"

namespace clockslide::io {
namespace {

QString nameOf(const picture::Finding &finding, int cell)
{
    if (const auto *clock = std::get_if<clocks::Clock>(&finding.puzzle))
        return ClockWording(*clock).name(cell);
    const sliding::Board &board = std::get<sliding::Puzzle>(finding.puzzle).board;
    const QString place =
        Text::tr("row %1, column %2").arg(board.size().row(cell) + 1).arg(board.size().column(cell) + 1);
    return cell == board.blank() ? Text::tr("the blank in %1").arg(place)
                                 : Text::tr("the %1 in %2").arg(board.tile(cell)).arg(place);
}

} // namespace

QStringList doubtsOf(const picture::Finding &finding)
{
    QStringList cells;
    for (const int cell : finding.doubtfulCells)
        cells += nameOf(finding, cell);
    QStringList doubts;
    if (!cells.isEmpty())
        doubts += Text::tr("Doubtful: %1.").arg(cells.join("; "));
    if (finding.isTopDoubtful)
        doubts += Text::tr("No number is plainly at the top of the clock.");
    if (finding.hasRival)
        doubts += Text::tr("The picture holds another puzzle too.");
    return doubts;
}

} // namespace clockslide::io
