#include "core/io/text/board/grid.h"

#include "core/io/text.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/size_text.h"

#include <QSet>

#include <cassert>
#include <cmath>
#include <map>

namespace clockslide::io {

using sliding::Size;

namespace {

bool isBlank(const Cell &cell)
{
    return reader::standsForBlank(cell.text) || (isWholeNumber(cell.text) && cell.text.count(u'0') == cell.text.size());
}

bool hasBlank(const Section &section)
{
    return std::ranges::any_of(section.rows, [](const Row &row) { return std::ranges::any_of(row.cells, isBlank); });
}

/// Ties go to the longer row, as the shorter one may hold the gap.
int usualWidth(const Section &section)
{
    std::map<int, int, std::greater<>> rowsByWidth;
    for (const Row &row : section.rows)
        ++rowsByWidth[row.filledCount()];
    return std::ranges::max_element(rowsByWidth, {}, [](const auto &entry) { return entry.second; })->first;
}

void spellOutDigitRuns(Section &section)
{
    constexpr std::size_t mostRuns = 8;
    std::vector<Cell> cells = section.flattened();
    for (Cell &cell : cells)
        cell.text = cell.text.startsWith(u"0x") && cell.text.size() == 18 ? cell.text.sliced(2) : cell.text;
    const auto isRun = [&](const Cell &cell) {
        return cell.text.size() == cells[0].text.size() && cell.text.size() >= 3 && cell.text.size() <= 25 &&
               (isWholeNumber(cell.text) || reader::kindOfChunk(cell.text) == reader::Token::Kind::Run ||
                cell.text.count(u'.') == 1);
    };
    if (cells.size() > mostRuns || !std::ranges::all_of(cells, isRun))
        return;
    const int line = section.rows.front().line;
    const bool isOneLine = section.rows.size() == 1;
    section.rows.clear();
    for (const Cell &cell : cells) {
        section.rows.push_back({{}, line, true});
        for (const QChar digit : cell.text)
            section.rows.back().cells.push_back({digit, 0});
    }
    if (isOneLine && cells.size() == 2 && cells[0].text.size() == 4 && !hasBlank(section))
        throw Error(Text::tr(
            "The space may be the blank of a 3x3 board, or may part the rows of a 4x2 board. Write the blank as 0."));
}

/// The same for the same tile, be it a number or a letter; 0 for anything else.
int tileKey(const Cell &cell)
{
    const bool isLetter = cell.text.size() == 1 && reader::isLatinLetter(cell.text.front()) && !isBlank(cell);
    return isLetter ? 1000 + cell.text.front().toLower().unicode() : std::max(0, cell.text.toInt());
}

/// Goes by most tiles rather than all, so that a typing error is reported in the board that has it.
int boardsIn(const Section &section)
{
    std::map<int, int> counts;
    for (const Cell &cell : section.flattened()) {
        if (const int tile = tileKey(cell); tile > 0)
            ++counts[tile];
    }
    const auto isCommon = [&](int times) {
        const auto tiles = std::ranges::count_if(counts, [&](const auto &entry) { return entry.second >= times; });
        return tiles >= 3 && 3 * tiles >= std::ssize(counts);
    };
    return isCommon(3) ? 3 : isCommon(2) ? 2 : 1;
}

/// Cuts a section at the first row that mostly repeats earlier tiles; a flat list, in half.
std::vector<Section> twoBoards(const Section &section)
{
    const std::vector<Row> &rows = section.rows;
    if (rows.size() == 1 || usualWidth(section) == 1) {
        const std::vector<Cell> cells = section.flattened();
        const auto half = cells.begin() + std::ssize(cells) / 2;
        if (std::none_of(cells.begin(), half, std::mem_fn(&Cell::isFilled)))
            return {section};
        return {{section.size, {{{cells.begin(), half}}}}, {section.size, {{{half, cells.end()}}}}};
    }
    QSet<int> seen;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto isSeen = [&](const Cell &cell) { return seen.contains(tileKey(cell)); };
        if (row != rows.begin() && 2 * std::ranges::count_if(row->cells, isSeen) >= row->filledCount())
            return {{section.size, {rows.begin(), row}}, {section.size, {row, rows.end()}}};
        for (const Cell &cell : row->cells)
            seen.insert(tileKey(cell));
        seen.remove(0);
    }
    return {section};
}

/// If one more cell would make a board of `cells`, a sentence that names it.
QString whatIsLacking(const Section &section, qsizetype cells)
{
    const std::vector<Cell> given = section.flattened();
    QSet<int> lacking;
    for (int tile = 0; tile < cells && std::ssize(given) + 1 == cells; ++tile)
        lacking.insert(tile);
    for (const Cell &cell : given)
        lacking.remove(isBlank(cell) ? 0 : cell.text.toInt());
    if (lacking.size() != 1)
        return {};
    return u' ' + (lacking.contains(0) ? Text::tr("The blank is missing.")
                                       : Text::tr("Tile %1 is missing.").arg(*lacking.begin()));
}

Grid flatGrid(const Section &section, std::optional<Size> expected)
{
    Grid grid;
    for (const Cell &cell : section.flattened())
        grid.cells += cell.text;
    const qsizetype count = grid.cells.size();
    if (!section.size.isEmpty()) {
        grid.size = readSize(section.size);
        if (count != grid.size.cells()) {
            throw Error(Text::tr("A %1 board has %2 cells, but %n number(s) follow.", nullptr, static_cast<int>(count))
                            .arg(sizeText(grid.size))
                            .arg(grid.size.cells()) +
                        whatIsLacking(section, grid.size.cells()));
        }
    } else if (expected && expected->cells() == count) {
        grid.size = *expected;
    } else {
        const auto side = static_cast<int>(std::lround(std::sqrt(count)));
        if (count > qsizetype{Size::maxSide} * Size::maxSide)
            throw Error(Text::tr("There are %1 numbers, but the limit is 16 rows and 16 columns.").arg(count));
        if (const QString lack = whatIsLacking(section, qsizetype{side} * side); !lack.isEmpty() && count > 3)
            throw Error(Text::tr("The list is one number short of a %1 board.").arg(sizeText({side, side})) + lack);
        if (qsizetype{side} * side != count || side < Size::minSide) {
            throw Error(Text::tr("%n number(s) cannot fill a square board. Count the blank as 0; for a rectangle, "
                                 "begin with its size, as in “4x2:”.",
                                 nullptr, static_cast<int>(count)));
        }
        grid.size = {side, side};
    }
    return grid;
}

/// Where a cell stands along its row: from `begin` up to `end`.
struct Extent {
    qsizetype begin;
    qsizetype end;

    bool meets(Extent other) const { return begin < other.end && other.begin < end; }
};

enum class Measure { Cells, Characters };

std::vector<Extent> extentsOf(const Row &row, Measure measure)
{
    std::vector<Extent> extents;
    for (qsizetype i = 0; i < std::ssize(row.cells); ++i) {
        const Cell &cell = row.cells[i];
        if (cell.isFilled())
            extents.push_back(measure == Measure::Cells ? Extent{i, i + 1}
                                                        : Extent{cell.offset, cell.offset + cell.text.size()});
    }
    return extents;
}

/// The column that a short row leaves out, if the full rows line up and the short one lines up with them.
std::optional<int> missingColumn(const Section &section, const Row &shortRow, int width, Measure measure)
{
    std::vector<Extent> columns;
    for (const Row &row : section.rows) {
        const std::vector<Extent> extents = extentsOf(row, measure);
        if (std::ssize(extents) != width)
            continue;
        if (columns.empty())
            columns = extents;
        for (int i = 0; i < width; ++i) {
            if (!columns[i].meets(extents[i]))
                return std::nullopt;
            columns[i] = {std::min(columns[i].begin, extents[i].begin), std::max(columns[i].end, extents[i].end)};
        }
    }
    const std::vector<Extent> extents = extentsOf(shortRow, measure);
    int gap = 0;
    while (gap < width - 1 && extents[gap].meets(columns[gap]))
        ++gap;
    for (int i = 0; i < width - 1; ++i) {
        const auto meets = [&](Extent column) { return column.meets(extents[i]); };
        if (!meets(columns[i < gap ? i : i + 1]) || std::ranges::count_if(columns, meets) != 1)
            return std::nullopt;
    }
    if (measure == Measure::Cells && columns[gap].begin >= std::ssize(shortRow.cells))
        return std::nullopt;
    return gap;
}

std::optional<int> blankColumn(const Section &section, const Row &row, int width)
{
    if (const std::optional<int> column = missingColumn(section, row, width, Measure::Cells))
        return column;
    // With a comma after each number, the last row may lack only the last comma.
    const std::span<const Cell> cells = row.trimmed();
    if (std::ssize(cells) == width)
        return static_cast<int>(std::ranges::find_if_not(cells, &Cell::isFilled) - cells.begin());
    if (row.hasDelimiter || hasBlank(section))
        return std::nullopt;
    return missingColumn(section, row, width, Measure::Characters);
}

Grid rowGrid(const Section &section)
{
    const int width = usualWidth(section);
    checkSize(width, std::ssize(section.rows));
    Grid grid{{width, static_cast<int>(section.rows.size())}, {}};
    for (const Row &row : section.rows) {
        const qsizetype first = grid.cells.size();
        for (const Cell &cell : row.cells) {
            if (cell.isFilled())
                grid.cells += cell.text;
        }
        const int count = row.filledCount();
        if (count == width)
            continue;
        const std::optional<int> column = count == width - 1 ? blankColumn(section, row, width) : std::nullopt;
        if (!column) {
            throw Error(
                Text::tr("Row %1 (%2) has %n number(s), but the others have %3. Write the blank as 0.", nullptr, count)
                    .arg(QString::number(first / width + 1), quoted(grid.cells.mid(first).join(u' ')),
                         QString::number(width)) +
                whatIsLacking(section, grid.size.cells()));
        }
        grid.cells.insert(first + *column, QString());
    }
    return grid;
}

/// People write rows by columns too, and pouring the cells into that shape would solve another puzzle.
void refuseTurnedSize(const Section &section)
{
    const Size size = readSize(section.size);
    if (size.width != size.height && std::ssize(section.rows) == size.width && usualWidth(section) == size.height) {
        throw Error(Text::tr("The size says %1, but the rows make %2. A size is the width, then the height.")
                        .arg(sizeText(size), sizeText({size.height, size.width})));
    }
}

/// A list that an editor has wrapped: a square number of cells in a few long lines that make no grid.
bool isWrappedList(const Section &section)
{
    const auto count = std::ssize(section.flattened());
    const auto side = std::lround(std::sqrt(count));
    const auto rows = std::ssize(section.rows);
    const int width = usualWidth(section);
    return side * side == count && rows < side && section.rows.front().filledCount() > 2 && rows * width != count &&
           (hasBlank(section) || rows * width != count + 1);
}

} // namespace

std::vector<Section> boardSections(std::vector<Section> sections)
{
    if (sections.empty())
        throw Error(Text::tr("There is no board in the text."));
    int boards = 0;
    for (Section &section : sections) {
        spellOutDigitRuns(section);
        boards += boardsIn(section);
    }
    if (boards > 2)
        throw Error(Text::tr("The text holds more than a start and a target, or repeats many tiles. For separate "
                             "puzzles, use --batch."));
    return boards > std::ssize(sections) ? twoBoards(sections.front()) : sections;
}

Grid layOut(const Section &section, std::optional<Size> expected)
{
    assert(!section.rows.empty());
    const bool isSized = !section.size.isEmpty();
    if (isSized)
        refuseTurnedSize(section);
    if (section.rows.size() == 1 || usualWidth(section) == 1 || isWrappedList(section) ||
        (isSized && std::ssize(section.rows) != readSize(section.size).height))
        return flatGrid(section, expected);
    if (isSized && std::ssize(section.flattened()) == readSize(section.size).cells())
        return flatGrid(section, expected);
    Grid grid = rowGrid(section);
    return isSized && grid.size != readSize(section.size) ? flatGrid(section, expected) : grid;
}

} // namespace clockslide::io
