#include "core/io/text/board/pairs.h"

#include "core/io/text.h"

namespace clockslide::io::reader {

using namespace sliding;

namespace {

/// Brackets and arrows cut a line into rows. This joins them again.
std::vector<Row> wholeLines(const Section &section)
{
    std::vector<Row> lines;
    for (const Row &row : section.rows) {
        if (lines.empty() || lines.back().line != row.line)
            lines.push_back(row);
        else
            std::ranges::copy(row.cells, std::back_inserter(lines.back().cells));
    }
    return lines;
}

/// The left and the right halves of the lines. `isMarked` is set if the text itself shows the cut.
std::vector<Section> halves(const Section &section, bool &isMarked)
{
    const std::vector<Row> lines = wholeLines(section);
    const Row &full = *std::ranges::max_element(lines, {}, &Row::filledCount);
    const int width = (full.filledCount() + 1) / 2;
    if (lines.size() < 2 || width < 2 || width > Size::maxSide || full.filledCount() % 2 != 0)
        return {};
    std::vector<int> offsets;
    std::vector<qsizetype> gaps; // Each stands before its cell.
    for (qsizetype end = full.trimmed().front().offset; const Cell &cell : full.cells) {
        if (cell.isFilled()) {
            offsets.push_back(cell.offset);
            gaps.push_back(cell.offset - std::exchange(end, cell.offset + cell.written.size()));
        }
    }
    const qsizetype middleGap = std::exchange(gaps[width], 0);
    const bool arrowsAreInside =
        std::ranges::any_of(section.rows, &Row::followsArrow) && std::ranges::all_of(lines, [&](const Row &line) {
            return line.filledCount() >= 2 * width - 2 && !line.followsArrow;
        });
    isMarked = arrowsAreInside || (full.depth == 0 && middleGap >= std::ranges::max(gaps) + 2);
    std::vector<Section> sides(2, {section.size, {}});
    for (const Row &line : lines) {
        // A line with a gap for a blank cannot be cut by counting.
        const bool isFull = line.filledCount() == 2 * width;
        std::array<Row, 2> parts{Row{{}, line.line, line.hasDelimiter}, Row{{}, line.line, line.hasDelimiter}};
        for (int filled = 0; const Cell &cell : line.cells) {
            const bool isRight = isFull ? filled >= width : 2 * cell.offset > offsets[width - 1] + offsets[width];
            filled += cell.isFilled() ? 1 : 0;
            parts[isRight ? 1 : 0].cells.push_back(cell);
        }
        if (parts[0].filledCount() == 0 || parts[1].filledCount() == 0)
            return {};
        sides[0].rows.push_back(parts[0]);
        sides[1].rows.push_back(parts[1]);
    }
    return sides;
}

std::vector<Section> cutAtArrows(const Section &section)
{
    std::vector<Section> parts;
    for (const Row &row : section.rows) {
        if (parts.empty() || row.followsArrow)
            parts.push_back({parts.empty() ? section.size : QString(), {}});
        parts.back().rows.push_back(row);
    }
    return parts;
}

Boards boardsOf(const std::vector<Section> &parts, std::optional<Size> expected, Boards::Layout layout)
{
    Boards found{{}, layout};
    for (const Section &part : parts)
        std::ranges::copy(writtenCells(part.rows), std::back_inserter(found.cells));
    for (const Section &part : boardSections(parts)) {
        try {
            found.boards.push_back(
                boardOf(part, found.boards.empty() ? expected : found.boards.front().size(), found.remarks));
        } catch (const Error &error) {
            throw found.boards.empty() ? error : Error(Text::tr("In the target: %1").arg(error.message()));
        }
    }
    return found;
}

} // namespace

Boards boardsFilling(const Section &section, std::optional<Size> expected)
{
    const std::vector<Section> parts = cutAtArrows(section);
    const auto inOrder = [&] {
        return boardsOf(parts, expected, parts.size() > 1 ? Boards::Layout::Arrow : Boards::Layout::Stacked);
    };
    bool isMarked = false;
    const std::vector<Section> sides = halves(section, isMarked);
    if (sides.empty())
        return inOrder();
    const auto sideBySide = [&] { return boardsOf(sides, expected, Boards::Layout::SideBySide); };
    // The likelier way goes first, and its fault is the one reported.
    const auto otherWay = [&]() -> std::optional<Boards> {
        try {
            return isMarked ? inOrder() : sideBySide();
        } catch (const Error &) {
            return std::nullopt;
        }
    };
    Boards found;
    try {
        found = isMarked ? sideBySide() : inOrder();
    } catch (const Error &) {
        if (std::optional<Boards> other = otherWay())
            return *other;
        throw;
    }
    // Two short lines can make sense both ways.
    if (found.boards.size() == 2 && !isMarked && parts.size() == 1 && section.rows.front().depth < 2 &&
        otherWay().value_or(found).boards != found.boards)
        found.remarks.doubts +=
            Text::tr("Each line may be one board, or the two may stand side by side. Write them as “start -> target”.");
    return found;
}

} // namespace clockslide::io::reader
