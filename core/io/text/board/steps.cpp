#include "core/io/text/board/steps.h"

#include "core/io/text.h"
#include "core/io/text/board/tiles.h"

namespace clockslide::io::reader {

using namespace sliding;

namespace {

using Lines = std::vector<std::vector<Cell>>;

Lines linesOf(const std::vector<Row> &rows)
{
    constexpr qsizetype shortestRun = 3;
    Lines lines;
    for (int number = 0; const Row &row : rows) {
        if (std::exchange(number, row.line) != row.line)
            lines.emplace_back();
        for (const Cell &cell : row.cells) {
            const bool isRun = cell.text.size() >= shortestRun && cell.text.size() <= 16 && cell.text.count(u'9') < 2 &&
                               std::ranges::any_of(cell.text, [](QChar c) { return c.isDigit(); });
            for (const QString &text :
                 isRun ? cell.text.split(QString(), Qt::SkipEmptyParts) : QStringList(cell.text)) {
                if (!text.isEmpty())
                    lines.back().push_back({text});
            }
        }
    }
    return lines;
}

bool isOneSlideApart(const Board &before, const Board &after)
{
    return before.isOneClickFrom(after) && before.numbering() == after.numbering();
}

/// The lines are bands of `size.height`, and each band is boards side by side.
std::vector<Board> stepsOfSize(const Lines &lines, Size size, Remarks &remarks)
{
    std::vector<Board> boards;
    if (lines.size() % size.height != 0)
        return {};
    for (auto band = lines.begin(); band != lines.end(); band += size.height) {
        const auto isUneven = [&](const std::vector<Cell> &line) { return line.size() != band->size(); };
        if (band->size() % size.width != 0 || std::any_of(band, band + size.height, isUneven))
            return {};
        for (std::ptrdiff_t left = 0; left < std::ssize(*band); left += size.width) {
            Section section;
            for (auto line = band; line != band + size.height; ++line)
                section.rows.push_back({{line->begin() + left, line->begin() + left + size.width}});
            try {
                boards.push_back(boardOf(section, std::nullopt, remarks));
            } catch (const Error &) {
                return {};
            }
            if (boards.size() > 1 && (boards.back().size() != boards.front().size() ||
                                      !isOneSlideApart(boards[boards.size() - 2], boards.back())))
                return {};
        }
    }
    return boards;
}

} // namespace

std::vector<Board> stepsIn(const std::vector<Row> &rows, Remarks &remarks)
{
    const Lines lines = linesOf(rows);
    Lines flat(1);
    for (const std::vector<Cell> &line : lines)
        std::ranges::copy(line, std::back_inserter(flat.front()));
    for (int width = Size::minSide; width <= Size::maxSide; ++width) {
        for (int height = 1; height <= Size::maxSide; ++height) {
            // A height of 1 stands for flat lists, which are square.
            Remarks found;
            const std::vector<Board> boards =
                height == 1 ? stepsOfSize(flat, {width * width, 1}, found) : stepsOfSize(lines, {width, height}, found);
            if (boards.size() > 2) {
                remarks.add(found);
                return boards;
            }
        }
    }
    return {};
}

} // namespace clockslide::io::reader
