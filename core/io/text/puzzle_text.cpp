#include "core/io/text/puzzle_text.h"

#include "core/io/text.h"
#include "core/io/text/board/board_reader.h"
#include "core/io/text/board/roles.h"
#include "core/io/text/board/target_words.h"
#include "core/io/text/clock/clock_reader.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/size_text.h"
#include "core/io/text/parser/source.h"

#include <cassert>

namespace clockslide::io {

using namespace sliding;

namespace {

/// A clock has no blank, so a sign of one makes a board the likelier.
bool holdsABlank(const Row &row)
{
    return std::ranges::any_of(row.cells, [](const Cell &cell) {
        const bool isRunWithBlank = cell.text.size() >= 3 && (cell.text.contains(u'0') || !isWholeNumber(cell.text));
        return isRunWithBlank || reader::standsForBlank(cell.text) || cell.text == u"0" || cell.text == u"00";
    });
}

/// A clock is one list, so a grid, a size, an arrow or a second list settles it.
bool isPlainlyABoard(const reader::Blocks &found)
{
    int lists = 0;
    return std::ranges::any_of(found.blocks, [&](const reader::Block &block) {
        const std::vector<Row> &rows = block.section.rows;
        const auto wideRows = std::ranges::count_if(rows, [](const Row &row) { return row.filledCount() > 2; });
        return !block.section.size.isEmpty() || wideRows > 2 || std::ranges::any_of(rows, &Row::followsArrow) ||
               (!block.isShort() && !block.isLoose && ++lists > 1);
    });
}

/// Text that is plainly a board gets a board's error, even if its numbers would also make a clock.
Reading eitherIn(const reader::Source &source, bool prefersBoard)
{
    const reader::Blocks &found = source.found();
    if (found.blocks.empty())
        throw Error((Text::tr("There is no puzzle in the text.") + u' ' + reader::whyNoBlock(found.asides)).trimmed());
    const bool isPlain = isPlainlyABoard(found);
    const bool isBoardFirst =
        prefersBoard || isPlain || std::ranges::any_of(found.blocks, [](const reader::Block &block) {
            const std::vector<Row> &rows = block.section.rows;
            const auto isWide = [](const Row &row) { return row.filledCount() > 1; };
            return std::ranges::any_of(rows, holdsABlank) || (rows.size() > 1 && std::ranges::all_of(rows, isWide));
        });
    try {
        return isBoardFirst ? reader::boardsIn(source) : reader::clockIn(source);
    } catch (const Error &likelier) {
        if (isPlain)
            throw;
        try {
            return isBoardFirst ? reader::clockIn(source) : reader::boardsIn(source);
        } catch (const Error &) {
            throw likelier;
        }
    }
}

void takeTarget(Reading &reading, const QString &text)
{
    Puzzle &puzzle = std::get<Puzzle>(reading.puzzle);
    if (std::exchange(reading.hasTarget, true))
        throw Error(Text::tr("There are two targets: one in the text, and one in --target."));
    if (const std::optional<Preset> preset = reader::presetDescribed(normalised(text), puzzle.board)) {
        puzzle.target = puzzle.board.arranged(*preset);
        return;
    }
    const reader::Source source(text);
    std::optional<Reading> given;
    try {
        if (!source.found().blocks.empty())
            given = reader::boardsIn(source, puzzle.size(), reader::Role::Target);
    } catch (const Error &error) {
        throw Error(Text::tr("In the target: %1").arg(error.message()));
    }
    if (!given || given->hasTarget)
        throw Error(Text::tr("The target %1 is neither one board nor standard, blank-first, snake or spiral.")
                        .arg(quoted(text)));
    puzzle.target = std::get<Puzzle>(given->puzzle).board;
    reader::checkSameTiles(puzzle);
    reading.doubts += given->doubts;
    reading.notes += given->notes;
}

QStringList cellsOf(const Board &board)
{
    QStringList cells;
    for (const int number : board.numbers())
        cells += QString::number(number);
    if (board.numbering().first == 0)
        cells[board.blank()] = u'_';
    return cells;
}

QString boardLine(const Board &board)
{
    return sizeText(board.size()) + u':' + cellsOf(board).join(u',');
}

QString alignedRows(const QStringList &cells, int width)
{
    assert(!cells.isEmpty() && width > 0);
    const qsizetype digits = std::ranges::max_element(cells, {}, &QString::size)->size();
    QString text;
    for (int i = 0; i < cells.size(); ++i)
        text += cells[i].rightJustified(digits) + ((i + 1) % width == 0 ? u'\n' : u' ');
    return text;
}

/// A number that is passed over looks just like a typing error, until a target bears it out.
void refuseAbsentNumber(const Board &board)
{
    if (board.numbering().absent > 0)
        throw Error(Text::tr("Tile %1 is missing, and there is a tile %2. That may be a typing error. If the game has "
                             "no %1, state the target, as a second board or with --target. For example: %3")
                        .arg(board.numbering().absent)
                        .arg(std::ranges::max(board.numbers()))
                        .arg("-> " + boardLine(board.inOrder())));
}

} // namespace

Reading readText(const QString &text, Wanted wanted, const std::optional<QString> &target)
{
    const reader::Source source(text);
    Reading reading = wanted == Wanted::Clock   ? reader::clockIn(source)
                      : wanted == Wanted::Board ? reader::boardsIn(source)
                                                : eitherIn(source, wanted == Wanted::BoardFirst);
    const auto isAssigned = [](const reader::Block &block) {
        return !block.isShort() && block.labels[0].contains(u'=');
    };
    if (source.isCommentedOut() && std::ranges::any_of(source.found().blocks, isAssigned))
        reading.doubts += Text::tr("The only puzzle is in code that is commented out. Take the comment's marks away.");
    else if (source.isCommentedOut())
        reading.notes += Text::tr("The puzzle stands in a comment, and is read since there is no other.");
    if (target && std::holds_alternative<Puzzle>(reading.puzzle))
        takeTarget(reading, *target);
    if (const auto *puzzle = std::get_if<Puzzle>(&reading.puzzle); puzzle && !reading.hasTarget)
        refuseAbsentNumber(puzzle->board);
    return reading;
}

Reading refuseDoubts(Reading reading)
{
    if (!reading.doubts.isEmpty())
        throw Error(reading.doubts.join(u' '));
    return reading;
}

clocks::Clock readClock(const QString &text)
{
    return std::get<clocks::Clock>(refuseDoubts(readText(text, Wanted::Clock)).puzzle);
}

Puzzle readPuzzle(const QString &text, const std::optional<QString> &target)
{
    return std::get<Puzzle>(refuseDoubts(readText(text, Wanted::Board, target)).puzzle);
}

QString clockLine(const clocks::Clock &clock)
{
    // A lone number would be read as one node a digit; on one node, every value is the same clock.
    if (clock.size() == 1 && clock.value(0) > 9)
        return QStringLiteral("1");
    // Without brackets, numbers that are all long could be groups of digits.
    const QString line = joined(clock.values(), ",");
    const bool areLong = clock.size() > 1 &&
                         std::ranges::count_if(clock.values(), [](int value) { return value < 10; }) <= 2 &&
                         std::ranges::max(clock.values()) > std::max(9, clock.size());
    return areLong ? u'[' + line + u']' : line;
}

QString puzzleLine(const Puzzle &puzzle)
{
    return boardLine(puzzle.board) + " -> " + boardLine(puzzle.target);
}

QString gridText(const std::vector<int> &numbers, int width)
{
    return alignedRows(joined(numbers, " ").split(u' '), width);
}

QString gridText(const Board &board)
{
    return alignedRows(cellsOf(board), board.size().width);
}

QString puzzleGrids(const Puzzle &puzzle)
{
    return gridText(puzzle.board) + "->\n" + gridText(puzzle.target);
}

} // namespace clockslide::io
