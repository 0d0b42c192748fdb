#include "core/io/text/board/tiles.h"

#include "core/io/text.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/size_text.h"

#include <cassert>

namespace clockslide::io::reader {

using namespace sliding;

namespace {

bool isPlainCell(const QString &text)
{
    return text.isEmpty() || isWholeNumber(text) || standsForBlank(text);
}

bool isLetter(const QString &text)
{
    return text.size() == 1 && isLatinLetter(text.front());
}

/// A stray word spoils the shape too, and is the better thing to report.
Grid layOutOrBlameWord(const Section &section, std::optional<Size> expected)
{
    try {
        return layOut(section, expected);
    } catch (const Error &) {
        for (qsizetype row = 0; row < std::ssize(section.rows); ++row) {
            qsizetype column = 0;
            for (const Cell &cell : section.rows[row].cells) {
                column += cell.isFilled() ? 1 : 0;
                if (!isPlainCell(cell.text) && !isLetter(cell.text))
                    throw Error(notANumber(quotedAt(cell.text, row + 1, column)));
            }
        }
        throw;
    }
}

/// The letters count on from 9, or from 0 if there are no other numbers. The blank must be written.
std::optional<Board> boardInLetters(const Grid &grid, Remarks &remarks)
{
    const bool hasNumbers = std::ranges::any_of(grid.cells, [](const QString &text) { return text.toInt() > 0; });
    if (std::ranges::any_of(grid.cells, [](const QString &text) { return text.toInt() > 9; }))
        return std::nullopt;
    std::vector<int> tiles;
    for (const QString &text : grid.cells) {
        const int letter = isLetter(text) ? text.front().toLower().unicode() - u'a' + (hasNumbers ? 10 : 1) : -1;
        const bool isTile = letter > 0 && (letter < grid.size.cells() || !standsForBlank(text));
        tiles.push_back(isTile ? letter : isPlainCell(text) ? std::max(0, text.toInt()) : -1);
    }
    std::optional<Board> board = Board::fromTiles(grid.size, tiles);
    if (board)
        remarks.notes += Text::tr("The letters are tiles, with A as %1.").arg(hasNumbers ? 10 : 1);
    return board;
}

Error faultIn(const Grid &grid, const std::vector<int> &tiles)
{
    const int cells = grid.size.cells();
    const auto at = [&](int cell) {
        return quotedAt(grid.cells[cell], grid.size.row(cell) + 1, grid.size.column(cell) + 1);
    };
    if (const auto word = std::ranges::find(tiles, -1); word != tiles.end())
        return Error(notANumber(at(static_cast<int>(word - tiles.begin()))));
    int missing = 0;
    while (std::ranges::count(tiles, missing) > 0)
        ++missing;
    QString lack = missing == 0 ? Text::tr("The blank is missing.") : Text::tr("Tile %1 is missing.").arg(missing);
    for (int cell = 0;; ++cell) {
        if (tiles[cell] >= cells)
            return Error(Text::tr("%1 is too large for a %2 board. %3").arg(at(cell), sizeText(grid.size), lack));
        const auto first = static_cast<int>(std::ranges::find(tiles, tiles[cell]) - tiles.begin());
        if (first == cell)
            continue;
        if (tiles[cell] != 0)
            return Error(Text::tr("A tile appears twice: %1 and %2. %3").arg(at(first), at(cell), lack));
        return Error(Text::tr("There are two blanks: %1 and %2. %3").arg(at(first), at(cell), lack));
    }
}

/// Any one letter may be the blank, if nothing else is. O, I and l are mistyped digits as often, so they may not.
void takeLetterAsBlank(const Grid &grid, std::vector<int> &tiles, Remarks &remarks)
{
    const auto cell = std::ranges::find(tiles, -1) - tiles.begin();
    if (std::ranges::count(tiles, -1) != 1 || std::ranges::count(tiles, 0) > 0 || !isLetter(grid.cells[cell]) ||
        QStringView(u"OoIl").contains(grid.cells[cell]))
        return;
    tiles[cell] = 0;
    remarks.notes += Text::tr("%1 is taken as the blank.").arg(quoted(grid.cells[cell]));
}

/// A mark comes before a number that no tile could have, that before 0, and 0 before the number of the last cell.
std::optional<int> blankCellOf(const Grid &grid, const std::vector<int> &tiles)
{
    const int cells = grid.size.cells();
    const auto rankOf = [&](int cell) {
        const int tile = tiles[cell];
        if (tile == 0)
            return isWholeNumber(grid.cells[cell]) ? 2 : 4;
        const bool isOutOfPlay = tile > cells && (tile == 99 || tile == 255 || tile == 999 || tile == 9999);
        return isOutOfPlay ? 3 : tile == cells ? 1 : 0;
    };
    int blank = 0;
    for (int cell = 1; cell < cells; ++cell)
        blank = rankOf(cell) > rankOf(blank) ? cell : blank;
    const auto isMark = [&](int cell) { return cell != blank && rankOf(cell) == 4; };
    for (int cell = 0; cell < cells; ++cell) {
        if (isMark(cell))
            return std::nullopt;
    }
    return rankOf(blank) > 0 ? std::optional(blank) : std::nullopt;
}

void remarkOnTheBlank(const Board &board, const QString &written, Remarks &remarks)
{
    remarks.blanks += written;
    const bool isFromZero = board.numbering().first == 0;
    // These also stand for a value that was lost, and then 0 is the blank.
    const bool mayBeLost =
        QStringList{"", "\"\"", "?", "??", "na", "nan", "np.nan"}.contains(written, Qt::CaseInsensitive);
    if (isFromZero && mayBeLost)
        remarks.doubts += Text::tr("There is both a 0 and a cell with no number. If the tiles are numbered from 0, "
                                   "write the blank as _. If 0 is the blank, fill in tile %1.")
                              .arg(board.size().cells() - 1);
    else if (isFromZero)
        remarks.notes += Text::tr("The tiles are numbered from 0, and %1 is the blank.").arg(quoted(written));
    else if (written.toInt() > board.size().cells())
        remarks.notes += Text::tr("%1 is taken as the blank.").arg(quoted(written));
}

} // namespace

Board boardOf(const Section &section, std::optional<Size> expected, Remarks &remarks)
{
    const Grid grid = layOutOrBlameWord(section, expected);
    const int cells = grid.size.cells();
    std::vector<int> tiles; // Here -1 is a cell that is no number.
    for (const QString &text : grid.cells) {
        bool fits = true;
        const int tile = isWholeNumber(text) ? text.toInt(&fits) : isPlainCell(text) ? 0 : -1;
        tiles.push_back(fits ? tile : cells + 1);
    }
    if (std::ranges::count(tiles, -1) > 0) {
        if (const std::optional<Board> board = boardInLetters(grid, remarks))
            return *board;
        takeLetterAsBlank(grid, tiles, remarks);
    }
    const std::optional<int> blank = blankCellOf(grid, tiles);
    if (!blank)
        throw faultIn(grid, tiles);
    std::vector<int> numbers = tiles;
    numbers[*blank] = 0;
    const std::optional<Board> board = boardOfNumbers(grid.size, numbers, *blank);
    if (!board)
        throw faultIn(grid, std::ranges::count(tiles, 0) > 0 ? tiles : numbers);
    remarkOnTheBlank(*board, grid.cells[*blank], remarks);
    return *board;
}

std::optional<Board> boardOfNumbers(Size size, std::vector<int> numbers, int blank)
{
    assert(std::ssize(numbers) == size.cells() && blank >= 0 && blank < size.cells());
    numbers[blank] = -1;
    const int first = std::ranges::count(numbers, 0) > 0 ? 0 : 1;
    Numbering numbering{first, first};
    while (std::ranges::count(numbers, numbering.absent) > 0)
        ++numbering.absent;
    numbering.absent = numbering.suits(size.cells()) ? numbering.absent : 0;
    for (int cell = 0; cell < size.cells(); ++cell)
        numbers[cell] = cell == blank ? 0 : numbering.tileOf(numbers[cell], size.cells()).value_or(-1);
    std::optional<Board> board = Board::fromTiles(size, numbers);
    if (board)
        board->setNumbering(numbering);
    return board;
}

} // namespace clockslide::io::reader
