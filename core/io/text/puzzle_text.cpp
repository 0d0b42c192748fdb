#include "core/io/text/puzzle_text.h"

#include "core/io/text.h"
#include "core/io/text/grid.h"

#include <QMap>

namespace clockslide::io {

using namespace sliding;

namespace {

QString quotedAt(const QString &text, qsizetype row, qsizetype column)
{
    return Text::tr("%1 at row %2, column %3").arg(quoted(text), QString::number(row), QString::number(column));
}

Error notANumber(const QString &quotedText)
{
    return Error(Text::tr("%1 is not a whole number.").arg(quotedText));
}

bool isTileText(const QString &text)
{
    return text.isEmpty() || isWholeNumber(text) || isBlankMark(text);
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
                column += cell.text.isEmpty() ? 0 : 1;
                if (!isTileText(cell.text))
                    throw notANumber(quotedAt(cell.text, row + 1, column));
            }
        }
        throw;
    }
}

Board boardOf(const Grid &grid)
{
    const int cells = grid.size.cells();
    const auto at = [&](int cell) {
        return quotedAt(grid.cells[cell], grid.size.row(cell) + 1, grid.size.column(cell) + 1);
    };
    std::vector<int> tiles;
    for (const QString &text : grid.cells) {
        if (!isTileText(text))
            throw notANumber(at(static_cast<int>(tiles.size())));
        bool fits = true;
        const int tile = isWholeNumber(text) ? text.toInt(&fits) : 0;
        tiles.push_back(fits ? tile : cells + 1);
    }
    if (std::ranges::count(tiles, 0) == 0)
        std::ranges::replace(tiles, cells, 0);
    if (const std::optional<Board> board = Board::fromTiles(grid.size, tiles))
        return *board;

    int missing = 0;
    while (std::ranges::count(tiles, missing) > 0)
        ++missing;
    const QString lack =
        missing == 0 ? Text::tr("The blank is missing.") : Text::tr("Tile %1 is missing.").arg(missing);
    for (int cell = 0;; ++cell) {
        if (tiles[cell] >= cells)
            throw Error(Text::tr("%1 is too large for a %2 board. %3").arg(at(cell), sizeText(grid.size), lack));
        const auto first = static_cast<int>(std::ranges::find(tiles, tiles[cell]) - tiles.begin());
        if (first == cell)
            continue;
        const QString message = tiles[cell] == 0 ? Text::tr("There are two blanks: %1 and %2. %3")
                                                 : Text::tr("A tile appears twice: %1 and %2. %3");
        throw Error(message.arg(at(first), at(cell), lack));
    }
}

Board targetOf(const Section &section, Size size)
{
    std::optional<Board> target;
    try {
        target = boardOf(layOutOrBlameWord(section, size));
    } catch (const Error &error) {
        throw Error(Text::tr("In the target: %1").arg(error.message()));
    }
    if (target->size() != size)
        throw Error(Text::tr("The start is %1, but the target is %2.").arg(sizeText(size), sizeText(target->size())));
    return *target;
}

Board namedTarget(const QString &text, Size size)
{
    static const QMap<QString, Preset> presets{{"standard", Preset::Standard},
                                               {"blank-first", Preset::BlankFirst},
                                               {"snake", Preset::Snake},
                                               {"spiral", Preset::Spiral}};
    if (const auto preset = presets.find(text.trimmed().toLower()); preset != presets.end())
        return Board(size, *preset);
    const std::vector<Section> sections = scan(text);
    if (sections.empty() || boardSections(sections).size() != 1)
        throw Error(Text::tr("The target %1 is neither one board nor standard, blank-first, snake or spiral.")
                        .arg(quoted(text)));
    return targetOf(boardSections(sections).front(), size);
}

bool looksLikeBoard(const std::vector<Section> &sections)
{
    if (sections.size() != 1 || !sections.front().size.isEmpty())
        return !sections.empty();
    int longRows = 0;
    for (const Row &row : sections.front().rows) {
        longRows += row.filledCount() > 1 ? 1 : 0;
        for (const Cell &cell : row.cells) {
            const bool isThreeByThree = cell.text.size() == 9 && std::ranges::any_of(cell.text, [](QChar c) {
                                            return c == u'0' || isBlankMark(c);
                                        });
            if (isThreeByThree || isBlankMark(cell.text) || cell.text == u"0" || cell.text == u"00")
                return true;
        }
    }
    return longRows > 1;
}

void addValue(std::vector<int> &values, const QString &text, int row, qsizetype column)
{
    if (text.isEmpty())
        throw Error(Text::tr("A number is missing at row %1, column %2.").arg(row).arg(column));
    if (!isWholeNumber(text))
        throw notANumber(quotedAt(text, row, column));
    if (text.toInt() < 1)
        throw Error(Text::tr("%1 is out of range: a clock's values run from 1 to 2,147,483,647.")
                        .arg(quotedAt(text, row, column)));
    values.push_back(text.toInt());
}

QString boardLine(const Board &board)
{
    return sizeText(board.size()) + u':' + joined(board.tiles(), ",");
}

clocks::Clock clockIn(const QString &text)
{
    const std::vector<Section> sections = scan(text);
    if (sections.empty())
        throw Error(Text::tr("There is no clock in the text."));
    if (sections.size() > 1 || !sections.front().size.isEmpty())
        throw Error(
            Text::tr("The text has an arrow or a size, as a sliding puzzle has. A clock is only a list of numbers."));
    const std::vector<Row> &rows = sections.front().rows;
    std::vector<int> values;
    for (const Row &row : rows) {
        const std::span<const Cell> cells = row.trimmed();
        qsizetype column = 0;
        if (rows.size() == 1 && cells.size() == 1 && isWholeNumber(cells.front().text)) {
            for (const QChar digit : cells.front().text)
                addValue(values, digit, row.line, ++column);
            break;
        }
        for (const Cell &cell : cells) {
            if (cell.isFilled() || row.hasDelimiter)
                addValue(values, cell.text, row.line, ++column);
        }
    }
    if (std::ssize(values) > clocks::Clock::maxNodes)
        throw Error(Text::tr("The clock has %1 numbers, but the limit is 100,000 nodes.").arg(values.size()));
    return clocks::Clock(values);
}

Puzzle puzzleIn(const QString &text, const std::optional<QString> &target)
{
    const std::vector<Section> sections = boardSections(scan(text));
    const Board start = boardOf(layOutOrBlameWord(sections.front(), std::nullopt));
    if (sections.size() == 1)
        return {start, target ? namedTarget(*target, start.size()) : Board(start.size())};
    if (target)
        throw Error(Text::tr("There are two targets: one in the text, and one in --target."));
    return {start, targetOf(sections.back(), start.size())};
}

/// A row that was taken for a title is the likely cause of whatever goes wrong after it.
template <class Read>
auto blamingTitles(const QString &text, const Read &read)
{
    try {
        return read();
    } catch (const Error &error) {
        throw Error((doubtAbout(text) + u' ' + error.message()).trimmed());
    }
}

} // namespace

clocks::Clock readClock(const QString &text)
{
    return blamingTitles(text, [&] { return clockIn(text); });
}

Puzzle readPuzzle(const QString &text, const std::optional<QString> &target)
{
    return blamingTitles(text, [&] { return puzzleIn(text, target); });
}

AnyPuzzle readAnyPuzzle(const QString &text, bool preferBoard)
{
    const std::vector<Section> sections = scan(text);
    if (sections.empty())
        throw Error((doubtAbout(text) + u' ' + Text::tr("There is no puzzle in the text.")).trimmed());
    if (looksLikeBoard(sections))
        return readPuzzle(text);
    try {
        return preferBoard ? AnyPuzzle(readPuzzle(text)) : readClock(text);
    } catch (const Error &preferred) {
        try {
            return preferBoard ? AnyPuzzle(readClock(text)) : readPuzzle(text);
        } catch (const Error &) {
            throw preferred;
        }
    }
}

Reading readText(const QString &text, Wanted wanted)
{
    Reading reading{wanted == Wanted::Clock   ? AnyPuzzle(readClock(text))
                    : wanted == Wanted::Board ? readPuzzle(text)
                                              : readAnyPuzzle(text, wanted == Wanted::BoardFirst)};
    reading.hasTarget = std::holds_alternative<Puzzle>(reading.puzzle) && boardSections(scan(text)).size() == 2;
    if (const QString doubt = doubtAbout(text); !doubt.isEmpty())
        reading.doubts += doubt;
    return reading;
}

bool holdsCells(const QString &text)
{
    return !scan(text).empty();
}

QString clockLine(const clocks::Clock &clock)
{
    // A lone number would be read as one node a digit; on one node, every value is the same clock.
    return clock.size() == 1 && clock.value(0) > 9 ? QStringLiteral("1") : joined(clock.values(), ",");
}

QString puzzleLine(const Puzzle &puzzle)
{
    return boardLine(puzzle.board) + " -> " + boardLine(puzzle.target);
}

QString gridText(const std::vector<int> &numbers, int width)
{
    const qsizetype digits = QString::number(std::ranges::max(numbers)).size();
    QString text;
    for (int i = 0; i < std::ssize(numbers); ++i)
        text += QString::number(numbers[i]).rightJustified(digits) + ((i + 1) % width == 0 ? u'\n' : u' ');
    return text;
}

QString puzzleGrids(const Puzzle &puzzle)
{
    const int width = puzzle.size().width;
    return gridText(puzzle.board.tiles(), width) + "->\n" + gridText(puzzle.target.tiles(), width);
}

} // namespace clockslide::io
