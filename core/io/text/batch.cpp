#include "core/io/text/batch.h"

#include "core/io/text.h"
#include "core/io/text/board/board_reader.h"
#include "core/io/text/board/target_words.h"
#include "core/io/text/context/order.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/parser/labels.h"
#include "core/io/text/parser/remarks.h"
#include "core/io/text/parser/source.h"

#include <QRegularExpression>

namespace clockslide::io {

namespace {

bool isBoard(const QString &text)
{
    try {
        reader::boardsIn(reader::Source(text));
        return true;
    } catch (const Error &) {
        return false;
    }
}

/// Whether a line with no puzzle says something that would make other puzzles of the lines below it.
bool bearsOnPuzzles(const reader::Source &line, Wanted wanted)
{
    const reader::Prose prose(line, {});
    try {
        (wanted == Wanted::Board ? reader::refuseOtherBoardOrder : reader::refuseOtherClockOrder)(prose);
    } catch (const Error &) {
        return true;
    }
    return wanted == Wanted::Board && (!line.namedBlanks().empty() || reader::speaksOfATarget(prose));
}

/// Many digits with hardly a word are no title. To skip them would move every later answer up a line.
bool isAMistypedPuzzle(const reader::Aside &aside)
{
    constexpr qsizetype fewestDigits = 5;
    return aside.kind == reader::Aside::Kind::Title && reader::isDigit(aside.text.front()) &&
           reader::dateLength(aside.text) == 0 && !aside.text.contains(u':') &&
           std::ranges::count_if(aside.text, reader::isDigit) >= fewestDigits &&
           2 * std::ranges::count_if(aside.text, reader::isDigit) > aside.text.size();
}

/// The tiles of a line that could be one row of a board; otherwise none.
QStringList rowIn(const reader::Blocks &found)
{
    if (found.blocks.size() != 1 || found.blocks[0].section.rows.size() != 1 || !found.blocks[0].section.size.isEmpty())
        return {};
    const Row &row = found.blocks[0].section.rows[0];
    if (row.isWorded || row.filledCount() > sliding::Size::maxSide)
        return {};
    const QStringList cells = reader::textOfRow(row).split(u' ');
    if (std::ranges::any_of(cells, [](const QString &cell) { return cell.size() > 5; }))
        return {};
    const bool isRun = cells.size() == 1 && cells[0].size() >= 3 && cells[0].size() <= 5;
    return isRun ? cells[0].split(QString(), Qt::SkipEmptyParts) : cells;
}

} // namespace

void BatchSplitter::add(qint64 number, const QString &line)
{
    QStringList cells;
    qsizetype clockSize = 0;
    try {
        const reader::Source source(line);
        const reader::Blocks &found = source.found();
        const auto isSetting = [](const reader::Block &block) {
            return block.isShort() && block.section.rows[0].isWorded;
        };
        if (found.blocks.empty() && std::ranges::any_of(found.asides, isAMistypedPuzzle)) {
            finish();
            handOn(number, line);
            return;
        }
        if (found.blocks.empty() || source.isCommentedOut() ||
            (m_wanted == Wanted::Board && std::ranges::all_of(found.blocks, isSetting))) {
            if (!source.isCommentedOut() && bearsOnPuzzles(source, m_wanted)) {
                constexpr qsizetype longest = 2000;
                finish();
                m_remarks =
                    ((std::exchange(m_areRemarksUsed, false) ? QString() : m_remarks) + u'\n' + line).left(longest);
                return;
            }
            reader::Remarks remarks;
            if (found.blocks.empty())
                remarks.account(found.asides);
            else
                remarks.leaveOut(line);
            remarks.tidy();
            const bool isArrow = QStringList{"->", "-->", "=>", "→", "↓"}.contains(line.trimmed());
            const reader::Meaning meaning = reader::meaningOf(normalised(line));
            addWording({number, line, false}, remarks.doubts + remarks.notes,
                       isArrow || meaning.role == reader::Role::Target);
            if (meaning.first != meaning.role && meaning.isTerse)
                m_roles = meaning.first == reader::Role::Target && m_wanted == Wanted::Board
                              ? QStringLiteral("goal, start\n")
                              : QString();
            static const QRegularExpression idColumn(R"re(^"?(id|index|no\.?|number|case|level|#)"?[,;\t])re",
                                                     QRegularExpression::CaseInsensitiveOption);
            m_hasIdColumn |= line.contains(idColumn);
            return;
        }
        clockSize = found.blocks[0].cellCount() == 1 ? found.blocks[0].text.size() : found.blocks[0].cellCount();
        cells = m_wanted == Wanted::Board ? rowIn(found) : QStringList();
    } catch (const Error &) {
        cells.clear(); // The listener meets the same error, and reports it.
    }
    if (m_wanted != Wanted::Board) {
        addClock({number, line, true}, clockSize);
    } else if (cells.isEmpty()) {
        const QString label = m_held.size() == 1 && !m_held[0].isRow ? m_held[0].line + u'\n' : QString();
        finish();
        handOn(number, label + line);
    } else {
        addRow({number, line, true}, cells);
    }
}

/// Words end a board, unless they announce its target. Rules and empty lines may stand between its rows.
void BatchSplitter::addWording(const Held &wording, const QStringList &reasons, bool leadsToTarget)
{
    if (leadsToTarget && m_held.size() > 1 && std::ranges::all_of(m_held, &Held::isRow)) {
        m_held.push_back(wording);
        m_tiles.clear();
    } else if (std::ranges::any_of(wording.line, [](QChar c) { return c.isLetterOrNumber(); })) {
        finish();
        if (leadsToTarget && m_wanted == Wanted::Board)
            m_held.push_back(wording); // The reader doubts a board that stands under it.
    }
    if (!reasons.isEmpty())
        m_listener.skipped(wording.number, reasons.join(u' '));
}

void BatchSplitter::addRow(const Held &row, const QStringList &cells)
{
    const QSet<QString> tiles(cells.begin(), cells.end());
    const bool isDistinct = tiles.size() == cells.size();
    if (m_held.size() == 1 && m_held[0].isRow && m_width == 2 && cells.size() > 2 &&
        m_tiles.contains(QString::number(cells.size()))) {
        skipAsHeading(m_held[0]); // It gives the rows and the columns.
        m_held.clear();
    }
    const bool fitsWidth = cells.size() == m_width || (m_width > 2 && cells.size() == m_width - 1);
    const bool continues = !m_held.empty() && m_held.size() <= std::size_t{2} * sliding::Size::maxSide && isDistinct &&
                           (!m_held.back().isRow || (fitsWidth && !m_tiles.intersects(tiles)));
    const QString label = m_held.size() == 1 && !m_held[0].isRow ? m_held[0].line + u'\n' : QString();
    if (!continues)
        finish();
    if (cells.size() == 1 && cells[0].size() <= 2 && isWholeNumber(cells[0])) {
        finish();
        skipAsHeading(row);
        return;
    }
    const bool mayBeARow = cells.size() == 4 && (m_hasGrids || tiles.contains("4"));
    if ((!continues || !label.isEmpty()) && cells.size() != 2 &&
        (!isDistinct || cells.size() == 1 || (!mayBeARow && isBoard(row.line)))) {
        finish();
        handOn(row.number, label + row.line);
        return;
    }
    m_width = m_held.empty() || !m_held.back().isRow ? cells.size() : m_width;
    m_held.push_back(row);
    m_tiles += tiles;
}

/// One digit, or the size of the clock below it, would be a clock too small for anybody to ask about.
void BatchSplitter::addClock(const Held &line, qsizetype cells)
{
    constexpr qsizetype smallestDealt = 5;
    if (!m_held.empty() && cells >= smallestDealt &&
        (m_held[0].line.trimmed().size() == 1 || m_held[0].line.toInt() == cells))
        skipAsHeading(std::exchange(m_held, {})[0]);
    finish();
    if (line.line.trimmed().size() <= 2 && isWholeNumber(line.line.trimmed()))
        m_held.push_back(line);
    else
        handOn(line.number, line.line);
}

/// Alone, an index before a small board could be a tile too many. Here the lines above bear it out.
void BatchSplitter::handOn(qint64 number, QString line)
{
    static const QRegularExpression firstCell(R"re(^\s*"?(\d+)"?[,;\t ])re");
    constexpr std::size_t indexAndTiles = 10;
    const int first = firstCell.match(line).captured(1).toInt();
    const bool isIndexed = m_wanted == Wanted::Board && (first == m_index + 1 || first == number) &&
                           line.size() < 100 && reader::numbersIn(line).size() == indexAndTiles;
    m_index = isIndexed ? first : m_index;
    if (isIndexed || m_hasIdColumn)
        line.replace(firstCell, R"(\1: )");
    handOnWithRemarks(number, m_roles + line);
}

void BatchSplitter::handOnWithRemarks(qint64 number, const QString &text)
{
    m_areRemarksUsed = true;
    m_listener.puzzle(number, text + m_remarks);
}

void BatchSplitter::skipAsHeading(const Held &row)
{
    m_hasGrids = true;
    m_listener.skipped(row.number,
                       Text::tr("%1 is taken as a count, a size or an index.").arg(quoted(row.line.simplified())));
}

/// Rows that make no board together are answered one by one, as the lines of any batch are.
void BatchSplitter::finish()
{
    const std::vector<Held> held = std::exchange(m_held, {});
    m_tiles.clear();
    QString text;
    for (const Held &one : held)
        text += one.line + u'\n';
    if (held.size() > 1 && isBoard(text)) {
        m_hasGrids = true;
        handOnWithRemarks(held.front().number, text);
        return;
    }
    for (const Held &one : held) {
        if (one.isRow)
            handOn(one.number, one.line);
    }
}

} // namespace clockslide::io
