#include "core/io/text/board/framing.h"

#include "core/io/text.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"

#include <QSet>

#include <cmath>

namespace clockslide::io::reader {

using namespace sliding;

namespace {

/// One way to part a section into the boards' rows and the rest.
struct Framing {
    Section kept;
    std::vector<Row> above = {};
    std::vector<Row> below = {};
    bool dropsNumbering = false;
    bool isOfAList = false; ///< It takes cells off the ends of a flat list.
    std::size_t leastBoards = 1;
};

std::vector<int> numbersOf(const Row &row)
{
    return numbersIn(textOfRow(row));
}

int widthOf(const Section &section)
{
    return std::ranges::max_element(section.rows, {}, &Row::filledCount)->filledCount();
}

bool hasNoNumber(const Row &row)
{
    return std::ranges::none_of(row.cells, [](const Cell &cell) { return isWholeNumber(cell.text); });
}

/// Rows that are narrow, have no number, or stand among words may be a heading or a footing.
void addTrimmings(const Section &section, std::vector<Framing> &framings)
{
    constexpr std::ptrdiff_t mostAtEachEnd = 3; // More would allow longer headings, and multiply the framings to try.
    const std::vector<Row> &rows = section.rows;
    const int width = widthOf(section);
    const auto mayGo = [&](const Row &row) {
        const int cells = row.filledCount();
        const bool isNarrow = cells < width && (cells <= 2 || (cells <= 4 && 2 * cells < width));
        return !row.followsArrow &&
               (row.isWorded || hasNoNumber(row) || isNarrow || (width == 2 && &row == rows.data()));
    };
    const auto above = std::min(mostAtEachEnd, std::ranges::find_if_not(rows, mayGo) - rows.begin());
    const auto below = std::min(mostAtEachEnd, std::find_if_not(rows.rbegin(), rows.rend(), mayGo) - rows.rbegin());
    for (std::ptrdiff_t dropped = 1; dropped <= above + below && dropped < std::ssize(rows); ++dropped) {
        for (std::ptrdiff_t top = std::min(dropped, above); top >= 0 && dropped - top <= below; --top) {
            const auto end = rows.end() - (dropped - top);
            framings.push_back(
                {{section.size, {rows.begin() + top, end}}, {rows.begin(), rows.begin() + top}, {end, rows.end()}});
        }
    }
    // Each of two boards may have a heading of its own.
    for (const int narrow : {0, 1, 2}) {
        Framing framing{{section.size, {}}};
        framing.leastBoards = narrow == 0 ? 1 : 2;
        for (const Row &row : rows) {
            if (!row.followsArrow && (hasNoNumber(row) || (row.filledCount() <= narrow && narrow < width))) {
                framing.below.push_back(row);
            } else {
                std::ranges::move(std::exchange(framing.below, {}), std::back_inserter(framing.above));
                framing.kept.rows.push_back(row);
            }
        }
        if (!framing.above.empty())
            framings.push_back(framing);
    }
}

/// A data frame or a spreadsheet numbers its columns, its rows, or both.
void addWithoutNumbering(const Section &section, std::vector<Framing> &framings)
{
    const Row &top = section.rows.front();
    const bool hasHeading = section.rows.size() > 2 && (hasNoNumber(top) || isNumbering(textOfRow(top).split(u' ')));
    for (const int skipped : {1, 0}) {
        if (skipped == 1 && !hasHeading)
            continue;
        Framing framing{{section.size, {section.rows.begin() + skipped, section.rows.end()}}, {}, {}, true};
        if (skipped == 1)
            framings.push_back(framing);
        QStringList column;
        for (Row &row : framing.kept.rows) {
            const auto first = std::ranges::find_if(row.cells, &Cell::isFilled);
            column += first->text;
            row.cells.erase(row.cells.begin(), first + 1);
        }
        if (isNumbering(column) && widthOf(framing.kept) > 1 &&
            std::ranges::all_of(framing.kept.rows, [](const Row &row) { return row.filledCount() > 0; }))
            framings.push_back(framing);
    }
}

/// A flat list may have an index or a size before it, and a few figures after it.
void addShorterLists(const Section &section, std::optional<Size> expected, std::vector<Framing> &framings)
{
    if (section.rows.size() > 1 && widthOf(section) > 1)
        return;
    const std::vector<Cell> cells = section.flattened();
    const int line = section.rows.front().line;
    for (const auto &[before, after] : {std::pair(1, 0), {2, 0}, {1, 1}, {1, 2}, {1, 3}, {0, 1}, {0, 2}, {0, 3}}) {
        const auto count = std::ssize(cells) - before - after;
        const auto isSquare = [](double cellCount) {
            return cellCount >= 4 && std::sqrt(cellCount) == std::floor(std::sqrt(cellCount));
        };
        const auto area = static_cast<double>(count);
        if (!isSquare(area) && !isSquare(area / 2) && (!expected || expected->cells() != count))
            continue;
        Framing framing{{section.size, {{{cells.begin() + before, cells.end() - after}, line}}}, {}, {}, false, true};
        if (before > 0)
            framing.above.push_back({{cells.begin(), cells.begin() + before}, line, false, section.rows.front().depth});
        if (after > 0)
            framing.below.push_back({{cells.end() - after, cells.end()}, line});
        if (framing.kept.rows.front().filledCount() > 0 && (before == 0 || framing.above[0].filledCount() > 0))
            framings.push_back(framing);
    }
}

/// Whole boards in runs of digits may stand among an index, a name and an answer.
void addOnlyRuns(const Section &section, std::vector<Framing> &framings)
{
    constexpr qsizetype shortestBoard = 9;
    Framing framing{{section.size, {}}};
    for (const Row &row : section.rows) {
        for (const Cell &cell : row.cells) {
            if (cell.text.size() >= shortestBoard)
                framing.kept.rows.push_back({{cell}, row.line, false, 0, row.followsArrow});
            else if (cell.isFilled())
                (framing.kept.rows.empty() ? framing.above : framing.below).push_back({{cell}, row.line});
        }
    }
    if (!framing.kept.rows.empty() && framing.above.size() <= 2)
        framings.push_back(framing);
}

/// The digits of `7b8` are two tiles, and not one number.
bool isRowOf(const Board &board, const Row &row, const Section &kept)
{
    std::vector<int> numbers;
    for (const Cell &cell : row.cells) {
        if (isWholeNumber(cell.text))
            numbers.push_back(cell.text.toInt());
    }
    if (row.filledCount() == 1 && widthOf(kept) == 1 && std::ssize(kept.rows) == board.size().height) {
        numbers.clear();
        for (const QChar c : textOfRow(row)) {
            if (isDigit(c))
                numbers.push_back(c.digitValue());
        }
    }
    const auto writesZero = [](const Row &other) { return std::ranges::count(numbersOf(other), 0) > 0; };
    return couldExtend(board, numbers) &&
           (std::ranges::count(numbers, 0) == 0 || std::ranges::none_of(kept.rows, writesZero));
}

/// A size before a flat list that makes no square says nothing of which side is which.
void refuseUnclearSize(const std::vector<int> &numbers, qsizetype cells)
{
    if (numbers.size() == 2 && numbers[0] != numbers[1] && Size{numbers[0], numbers[1]}.isAllowed() &&
        qsizetype{numbers[0]} * numbers[1] == cells) {
        throw Error(Text::tr("“%1 %2” may mean %1 rows of %2, or %2 rows of %1. Write the rows as lines, or begin with "
                             "the width and the height, as in “%2x%1:”.")
                        .arg(numbers[0])
                        .arg(numbers[1]));
    }
}

/// Accounts for a row above the boards. False if it may be a part of them.
bool explainHeading(const Row &row, const Framing &framing, Boards &found)
{
    const Board &board = found.boards.front();
    const std::vector<int> numbers = numbersOf(row);
    const QString text = quoted(textOfRow(row));
    const bool isLoneNumber =
        numbers.size() == 1 && row.filledCount() == 1 && numbers[0] < 1000 && isWholeNumber(textOfRow(row));
    if (numbers.empty()) {
        if (framing.isOfAList && standsForBlank(textOfRow(row)))
            found.remarks.doubt(textOfRow(row));
        return true;
    }
    const bool isUnlikelySize = framing.isOfAList && numbers[0] > Size::maxSide / 2 && numbers[0] != board.size().width;
    if (std::ssize(numbers) == row.filledCount() && givesSize(board.size(), numbers) && !isUnlikelySize)
        return true;
    if (isLoneNumber && found.boards.size() == 2 && found.layout == Boards::Layout::Stacked && numbers[0] == 2)
        throw Error(Text::tr("The “2” may count two separate puzzles, or the boards may be a start and its target. For "
                             "separate puzzles use --batch; otherwise leave it out."));
    if (framing.isOfAList &&
        (board.size().cells() < 9 || numbers.size() > 1 || (numbers[0] == board.size().cells() && numbers[0] < 16)))
        return false;
    if (isLoneNumber) {
        // In a list, a tile may have been typed twice. Above a grid, a size may tell of a row that was lost.
        // The usual sets of 4x4 and 5x5 boards are bare lists with an index.
        const bool isOfASet = row.depth == 0 && (board.size().cells() == 16 || board.size().cells() == 25);
        const bool isTypedTwice = framing.isOfAList && framing.kept.rows.front().cells.front().text == textOfRow(row);
        const bool isAboveRuns = widthOf(framing.kept) == 1 && framing.kept.rows.size() <= 2;
        const bool isSure = framing.isOfAList
                                ? numbers[0] > board.size().cells() || isOfASet || isTypedTwice
                                : numbers[0] > Size::maxSide || numbers[0] <= 1 || row.isWorded || isAboveRuns;
        if (isSure)
            found.remarks.notes += Text::tr("%1 is taken as a count or an index.").arg(text);
        else
            found.remarks.doubt(textOfRow(row));
    } else if (isRowOf(board, row, framing.kept) ||
               (!row.isWorded && !hasNoNumber(row) && row.filledCount() >= board.size().width - 1 &&
                framing.kept.rows.size() > 1)) {
        return false;
    } else {
        found.remarks.leaveOut(textOfRow(row));
    }
    return true;
}

bool explainFooting(const Row &row, const Framing &framing, Boards &found)
{
    const Board &board = found.boards.back();
    const auto isBlank = [](const Cell &cell) { return standsForBlank(cell.text) && cell.text.size() == 1; };
    if (isRowOf(board, row, framing.kept) || (framing.isOfAList && (board.size().cells() < 9 || hasNoNumber(row))) ||
        std::ranges::any_of(row.cells, isBlank))
        return false;
    // After a flat list, one more tile is as likely a slip as a figure, unless an index shows that these are columns.
    const std::vector<int> numbers = numbersOf(row);
    if (framing.isOfAList && framing.above.empty() && !numbers.empty() && numbers[0] <= board.size().cells())
        found.remarks.doubt(textOfRow(row));
    else if (!numbers.empty())
        found.remarks.leaveOut(textOfRow(row));
    return true;
}

std::optional<Boards> tryFraming(const Framing &framing, std::optional<Size> expected, std::optional<Error> &fault)
{
    const Row *heading = framing.above.empty() ? nullptr : &framing.above.back();
    const std::vector<int> numbers = heading ? numbersOf(*heading) : std::vector<int>();
    const bool isFlat = framing.kept.rows.size() == 1 || widthOf(framing.kept) == 1;
    if (isFlat && !expected)
        refuseUnclearSize(numbers, std::max<qsizetype>(widthOf(framing.kept), std::ssize(framing.kept.rows)));
    Boards found;
    try {
        found = boardsFilling(framing.kept, expected);
    } catch (const Error &error) {
        // Under a line that gives the size or a count, the fault is in the board, and not that the line is short.
        if (!fault && !framing.isOfAList && framing.below.empty() && heading &&
            heading->line <= framing.kept.rows.front().line &&
            heading->filledCount() + 1 <
                widthOf(framing.kept) + (numbers.size() == 2 && numbers[0] == numbers[1] ? 1 : 0))
            fault = error;
        return std::nullopt;
    }
    // So many numbers are more likely a second board with a fault in it.
    std::size_t dropped = 0;
    for (const Row &row : framing.below)
        dropped += numbersOf(row).size();
    for (const Row &row : framing.above)
        dropped += row.depth > 0 ? numbersOf(row).size() : 0;
    if (found.boards.size() < framing.leastBoards || dropped >= 4 ||
        2 * std::ssize(framing.above) > found.boards.front().size().cells() + 2)
        return std::nullopt;
    // Letters that are tiles cannot be told from letters that are headings.
    const bool hasLetterTiles = std::ranges::any_of(framing.kept.rows, [](const Row &row) {
        return std::ranges::count_if(row.cells, [](const Cell &cell) {
                   return cell.text.size() == 1 && isLatinLetter(cell.text.front());
               }) > 1;
    });
    if ((hasLetterTiles &&
         (std::ranges::any_of(framing.above, hasNoNumber) || std::ranges::any_of(framing.below, hasNoNumber))) ||
        !std::ranges::all_of(framing.above, [&](const Row &row) { return explainHeading(row, framing, found); }) ||
        !std::ranges::all_of(framing.below, [&](const Row &row) { return explainFooting(row, framing, found); }))
        return std::nullopt;
    if (framing.dropsNumbering)
        found.remarks.notes += Text::tr("A row or a column is taken as a numbering, and left out.");
    return found;
}

} // namespace

Boards boardsWithin(const Section &section, std::optional<Size> expected)
{
    try {
        return boardsFilling(section, expected);
    } catch (const Error &asItStands) {
        std::vector<Framing> framings;
        addTrimmings(section, framings);
        addOnlyRuns(section, framings);
        addWithoutNumbering(section, framings);
        addShorterLists(section, expected, framings);
        std::optional<Error> fault;
        for (const Framing &framing : framings) {
            if (std::optional<Boards> found = tryFraming(framing, expected, fault))
                return *found;
        }
        throw fault.value_or(asItStands);
    }
}

bool couldExtend(const Board &board, const std::vector<int> &numbers)
{
    const Size size = board.size();
    const int largest = size.cells() + 2 * size.width + 1; // That is the next larger square.
    const auto isNew = [&](int number) { return number == 0 || (number >= size.cells() && number <= largest); };
    return !numbers.empty() && std::ranges::all_of(numbers, isNew) &&
           QSet<int>(numbers.begin(), numbers.end()).size() == std::ssize(numbers);
}

bool givesSize(Size size, const std::vector<int> &numbers)
{
    if (numbers.size() == 2)
        return Size{numbers[0], numbers[1]} == size || Size{numbers[1], numbers[0]} == size;
    return numbers.size() == 1 && ((size.width == size.height && numbers[0] == size.width) ||
                                   numbers[0] == size.cells() || numbers[0] == size.cells() - 1);
}

} // namespace clockslide::io::reader
