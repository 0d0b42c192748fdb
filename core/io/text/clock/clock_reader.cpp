#include "core/io/text/clock/clock_reader.h"

#include "core/io/text.h"
#include "core/io/text/clock/clock_doubts.h"
#include "core/io/text/clock/ring.h"
#include "core/io/text/clock/value_column.h"
#include "core/io/text/context/changes.h"
#include "core/io/text/context/order.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/parser/labels.h"
#include "core/io/text/parser/remarks.h"

namespace clockslide::io::reader {
namespace {

using Rows = std::vector<Row>;

bool isSingle(const Row &row)
{
    return row.filledCount() == 1;
}

const QString &firstCell(const Row &row)
{
    return row.trimmed().front().text;
}

qsizetype cellsOf(std::span<const Row> rows)
{
    qsizetype cells = 0;
    for (const Row &row : rows)
        cells += row.filledCount();
    return rows.size() == 1 && cells == 1 ? firstCell(rows.front()).size() : cells;
}

void checkSize(const Row &stated, qsizetype size, const QString &quotedText)
{
    if (textOfRow(stated) != QString::number(size))
        throw Error(Text::tr("%1 does not fit the clock, which has %n number(s).", nullptr, static_cast<int>(size))
                        .arg(quotedText));
}

Error missingAt(int row, qsizetype column)
{
    return Error(Text::tr("A number is missing at row %1, column %2.").arg(row).arg(column));
}

class ClockReader {
public:
    explicit ClockReader(const Source &source) : m_source(source), m_found(source.found()) {}

    Reading read()
    {
        m_remarks.account(m_found.asides);
        m_rows = chooseRows();
        dropHeadings();
        const std::vector<QStringView> cells = writtenCells(m_rows);
        m_cells = {cells.front().begin(), cells.back().end()};
        refuseChanges(m_source, {&m_cells, 1});
        refuseOtherClockOrder({m_source, {&m_cells, 1}});
        if (std::optional<Rows> ring = m_headingCells > 1 ? std::nullopt : unrolledRing(m_rows)) {
            takeRing(std::move(*ring));
        } else {
            dropNumbering();
            dropCount();
            takeValues();
            doubtTheLayout();
        }
        // So few numbers beside so many titles are the scraps of a list that was not understood.
        if (const auto titles = std::ranges::count(m_found.asides, Aside::Kind::Title, &Aside::kind);
            m_values.size() <= 2 && titles > 0 && numbersIn(m_found.asides.front().text).size() > 3)
            throw Error(whyNoBlock(m_found.asides));
        for (const Block *setting : m_settings) {
            if (!dimensionOf(setting->labels[0]) && (setting->isLoose || !setting->section.rows.front().isWorded) &&
                (!setting->isShort() || !setting->isLoose))
                m_remarks.doubt(setting->text);
            else if (!dimensionOf(setting->labels[0]))
                m_remarks.leaveOut(setting->text);
            else
                checkSize(setting->section.rows.front(), std::ssize(m_values),
                          quoted(setting->text.toString().simplified()));
        }
        for (const Aside &aside : m_found.asides) {
            if (aside.hasList && wordsOfLabel(aside.text).size() <= 1)
                m_remarks.doubt(aside.text);
        }
        m_remarks.tidy();
        return {clocks::Clock(m_values), false, m_remarks.doubts, m_remarks.notes};
    }

private:
    /// A drawing shows its top only if one number stands there, in the middle.
    void takeRing(Rows ring)
    {
        const Row &top = m_rows.front();
        const bool isSure = top.filledCount() % 2 == 1 && std::ranges::any_of(m_rows, [&](const Row &row) {
                                return row.trimmed().front().offset < top.trimmed().front().offset;
                            });
        m_rows = std::move(ring);
        takeValues();
        const QString values = quoted(joined(m_values, " "));
        if (isSure)
            m_remarks.notes += Text::tr("The numbers are read as a ring, clockwise from the top: %1.").arg(values);
        else
            m_remarks.doubts += Text::tr("The numbers may be the ring %1, but its top is not clear. Write them on one "
                                         "line, clockwise from the top.")
                                    .arg(values);
    }

    /// The one list of the text; or, if each number has a label of its own, all of them.
    Rows chooseRows()
    {
        std::vector<const Block *> lists;
        for (const Block &block : m_found.blocks) {
            if (!block.section.size.isEmpty() || (std::ranges::any_of(block.section.rows, &Row::followsArrow) &&
                                                  (&block != m_found.blocks.data() || block.section.rows.size() > 1)))
                throw Error(Text::tr(
                    "The text has an arrow or a size, as a sliding puzzle has. A clock is only a list of numbers."));
            if (!block.isShort() && !numbersIn(block.text.right(2000)).empty())
                lists.push_back(&block);
        }
        if (std::ranges::any_of(lists, [](const Block *block) { return !block->isLoose; }))
            std::erase_if(lists, [](const Block *block) { return block->isLoose; });
        if (lists.size() > 1)
            throw Error(
                Text::tr("There are two lists, %1 and %2, and a clock is one. For several clocks, use --batch.")
                    .arg(quoted(textOfRow(lists[0]->section.rows[0])), quoted(textOfRow(lists[1]->section.rows[0]))));
        Rows rows;
        constexpr std::size_t mostSettings =
            50; // Past so many, each is a number of the clock, and needs no looking up.
        for (const Block &block : m_found.blocks) {
            const bool isSetting = lists.empty() ? m_found.blocks.size() > 1 && m_found.blocks.size() < mostSettings &&
                                                       dimensionOf(block.labels[0]) == Dimension::Size
                                                 : &block != lists.front();
            if (isSetting && m_settings.size() < mostSettings) {
                refuseBrokenColumn(block, lists);
                m_settings.push_back(&block);
            } else if (isSetting) {
                m_remarks.doubt(block.text);
            } else {
                std::ranges::copy(block.section.rows, std::back_inserter(rows));
                if (&block == m_found.blocks.data() || !lists.empty())
                    doubtLooseWords(block, m_remarks);
            }
        }
        if (rows.empty())
            throw Error((Text::tr("There is no clock in the text.") + u' ' + whyNoBlock(m_found.asides)).trimmed());
        return rows;
    }

    /// Numbers on lines of their own, with a word between them, are one list with a fault in it.
    static void refuseBrokenColumn(const Block &block, const std::vector<const Block *> &lists)
    {
        if (lists.empty() || block.section.rows.front().isWorded || lists.front()->section.rows.back().isWorded)
            return;
        const Block &later = &block > lists.front() ? block : *lists.front();
        if (isSingle(lists.front()->section.rows.back()) && lists.front()->section.rows.size() > 1)
            throw Error(notANumber(quoted(later.labels[1].toString())));
    }

    void dropRows(const std::function<bool(const Row &)> &goes, bool isExplained)
    {
        if (std::ranges::all_of(m_rows, goes))
            return;
        std::erase_if(m_rows, [&](const Row &row) {
            if (goes(row) && !isExplained)
                m_remarks.leaveOut(textOfRow(row));
            return goes(row);
        });
    }

    /// Takes out letters above the list, the other arguments of a call, and a number at the end of a title.
    void dropHeadings()
    {
        const auto hasNumber = [](const Row &row) {
            return std::ranges::any_of(
                row.cells, [](const Cell &cell) { return isDigit(cell.text.isEmpty() ? u' ' : cell.text.front()); });
        };
        const auto first = std::ranges::find_if(m_rows, hasNumber);
        const QStringView heading = m_found.blocks.front().labels[1];
        const QStringView footing = m_found.lastLabel;
        if (m_rows.size() > 1 && isSingle(m_rows.back())) { // A number with a unit or a slip in it looks like a title.
            for (const QStringView beside : {heading, footing}) {
                if (!beside.isEmpty() && isDigit(beside.front()) && numbersIn(beside).size() == 1 &&
                    wordsOfLabel(beside).size() <= 1 && numbersIn(beside)[0] * 2 <= std::ssize(m_rows) + 1)
                    throw Error(notANumber(quoted(beside.toString())));
            }
        }
        const QStringView above = m_found.blocks.front().labels[2];
        if (m_rows.size() > 1 && isSingle(m_rows.front()) && wordsOfLabel(above).size() == 1 &&
            !numbersIn(heading).empty())
            m_remarks.doubt(heading); // Under the name of a column, it may be the first value.
        if (first != m_rows.begin())
            m_headingCells = m_rows.front().filledCount();
        else if (!heading.isEmpty() && heading.back().isLetterOrNumber() && !heading.contains(u' '))
            m_headingCells = heading.count(u',') + heading.count(u';') + heading.count(u'\t') + 1;
        const auto isHeading = [](const QString &text) {
            return text.front().isLetter() && (text.size() == 1 || kindOfChunk(text) != Token::Kind::Sign) &&
                   placeholderLength(text) == 0;
        };
        const int firstLine = first == m_rows.end() ? 0 : first->line;
        dropRows([&](const Row &row) { return row.line < firstLine && isHeading(firstCell(row)); }, true);
        const int deepest = std::ranges::max_element(m_rows, {}, &Row::depth)->depth;
        if (std::ranges::any_of(m_rows, [&](const Row &row) { return row.depth == deepest && row.filledCount() > 2; }))
            dropRows([&](const Row &row) { return row.depth < deepest && row.filledCount() <= 2; }, false);
        const std::span<const Row> below = std::span(m_rows).subspan(1);
        if (m_rows.front().isWorded && m_rows.front().filledCount() <= 2 && m_rows.front().depth == 0 &&
            !below.empty() && !below.front().isWorded && cellsOf(below) > 2) {
            const bool isColumn = below.size() > 1 && below.front().filledCount() <= m_rows.front().filledCount();
            const QStringView text = m_found.blocks.front().text;
            const QString title = text.left(text.indexOf(u'\n')).left(200).toString().simplified();
            if (dimensionOf(m_found.blocks.front().labels[0]) == Dimension::Size) {
                checkSize(m_rows.front(), cellsOf(below), quoted(title));
                m_rows.erase(m_rows.begin());
            } else if (isColumn) {
                m_remarks.doubts += firstMayBeATitles(title);
            } else {
                m_remarks.notes += Text::tr("%1 is taken as a title.").arg(quoted(title));
                m_rows.erase(m_rows.begin());
            }
        }
    }

    /// A table of two columns whose first counts up is a numbered list. So is one of two rows.
    void dropNumbering()
    {
        constexpr qsizetype fewestToTell = 4; // A shorter count may be chance.
        const bool areTwoRows = m_rows.size() == 2 && m_rows[0].filledCount() == m_rows[1].filledCount();
        const bool areTwoColumns = std::ranges::all_of(m_rows, [](const Row &row) { return row.filledCount() <= 2; }) &&
                                   !std::ranges::all_of(m_rows, isSingle);
        QStringList numbering = areTwoRows ? textOfRow(m_rows[0]).split(u' ') : QStringList();
        for (const Row &row : areTwoColumns && !areTwoRows ? std::span(m_rows) : std::span<Row>())
            numbering += firstCell(row);
        QStringList lastColumn;
        for (const Row &row : areTwoColumns ? std::span(m_rows) : std::span<Row>())
            lastColumn += row.trimmed().back().text;
        const bool isLast = lastColumn.size() > fewestToTell && isNumbering(lastColumn) && !isNumbering(numbering);
        if (!isLast && (numbering.size() < fewestToTell || !isNumbering(numbering)))
            return;
        if (areTwoRows) {
            m_rows.erase(m_rows.begin());
        } else {
            for (Row &row : m_rows) {
                if (isSingle(row))
                    throw missingAt(row.line, 2);
                row.cells = {isLast ? row.trimmed().front() : row.trimmed().back()};
            }
        }
        m_remarks.notes += Text::tr("A row or a column is taken as a numbering, and left out.");
    }

    void dropCount()
    {
        if (Row &row = m_rows.front(); m_rows.size() == 1 && row.trimmed().size() == 2 && firstCell(row).size() <= 3) {
            if (const Cell run = row.trimmed().back(); run.text.size() >= 5 && areDealtDigits(run.text)) {
                m_remarks.notes += Text::tr("%1 is taken as a count or an index.").arg(quoted(firstCell(row)));
                row.cells = {run};
            }
        }
        if (m_rows.size() < 2 || !isSingle(m_rows.front()) || !isWholeNumber(firstCell(m_rows.front())) ||
            m_rows.front().isWorded)
            return;
        const std::span<const Row> below = std::span(m_rows).subspan(1);
        const QString &number = firstCell(m_rows.front());
        const bool counts = number.toInt() == cellsOf(below) && cellsOf(below) > 2;
        const bool isColumn = std::ranges::all_of(below, isSingle) && (below.size() > 1 || cellsOf(below) <= 2);
        if (counts && !isColumn) {
            m_remarks.notes += Text::tr("%1 is taken as a count or an index.").arg(quoted(number));
            m_rows.erase(m_rows.begin());
        } else if (counts || (!isColumn && below.size() == 1 && cellsOf(below) > 2)) {
            throw Error(Text::tr("%1 on the first line may be a count or an index, or the clock's first number. Take "
                                 "it out, or write the clock on one line.")
                            .arg(quoted(number)));
        }
    }

    void takeValues()
    {
        const bool isRun = m_rows.size() == 1 && isSingle(m_rows.front()) && isWholeNumber(firstCell(m_rows.front()));
        const bool areGroups = mayBeGroupsOfDigits(m_rows);
        const qsizetype count = cellsOf(m_rows);
        if (count > clocks::Clock::maxNodes)
            throw Error(Text::tr("The clock has %1 numbers, but the limit is 100,000 nodes.").arg(count));
        for (const Row &row : m_rows) {
            qsizetype column = 0;
            for (const Cell &cell : row.trimmed()) {
                for (qsizetype at = 0; at < (isRun || areGroups ? cell.text.size() : 1); ++at)
                    addValue(isRun || areGroups ? cell.text.sliced(at, 1) : cell.text, row.line, ++column);
            }
        }
        const Row &row = m_rows.front();
        if (areGroups && (row.hasDelimiter || firstCell(row).size() < 3)) {
            const QString groups = textOfRow(row);
            m_remarks.doubts +=
                Text::tr("%1 may be one number a digit, or a few large numbers. Write %2 for the first, or [%3] for "
                         "the second.")
                    .arg(quotedInFull(m_cells), QString(groups).remove(u' '), QString(groups).replace(u' ', u','));
        } else if (areGroups) {
            m_remarks.notes +=
                Text::tr("Each digit is taken as one number, %1 in all. For larger numbers, put the list in brackets.")
                    .arg(m_values.size());
        }
    }

    void addValue(const QString &text, int row, qsizetype column)
    {
        if (text.isEmpty())
            throw missingAt(row, column);
        if (!isWholeNumber(text))
            throw Error(notANumber(quotedAt(text, row, column)));
        if (text.toInt() < 1)
            throw Error(Text::tr("%1 is out of range: a clock's values run from 1 to 2,147,483,647.")
                            .arg(quotedAt(text, row, column)));
        m_values.push_back(text.toInt());
    }

    /// An empty cell at the edge of a row or in a column shows only as an oddity of the layout.
    void doubtTheLayout()
    {
        const Row &first = m_rows.front();
        if (m_rows.size() == 1 && first.hasDelimiter && !first.cells.front().isFilled() &&
            first.cells.back().isFilled())
            throw missingAt(first.line, 1);
        if (m_rows.size() > 1 && m_headingCells > 1 && m_headingCells == std::ssize(first.cells))
            throw Error(
                Text::tr("The text is a table of %1 columns, and a clock is one list. Keep one row or one column.")
                    .arg(m_headingCells));
        if (m_rows.size() == 1 && !first.cells.back().isFilled() && m_headingCells == std::ssize(first.cells) &&
            first.cells.front().isFilled())
            throw missingAt(first.line, first.filledCount() + 1);
        if (m_rows.size() < 2 || first.line == m_rows.back().line)
            return;
        if (!std::ranges::all_of(m_rows, isSingle) || firstCell(first).size() > 4) {
            const auto goesOn = [](const Row &row) { return row.depth > 0 || !row.cells.back().isFilled(); };
            if (m_cells.contains(u'[') || !std::all_of(m_rows.begin(), m_rows.end() - 1, goesOn))
                m_remarks.doubts += Text::tr("The lines from %1 on may be one clock, or one each. Write one clock on "
                                             "one line; for one clock a line, use --batch.")
                                        .arg(quoted(textOfRow(first)));
            return;
        }
        const int spacing = m_rows[1].line - first.line;
        const auto gap =
            std::ranges::adjacent_find(m_rows, [&](const Row &a, const Row &b) { return b.line - a.line != spacing; });
        if (gap != m_rows.end() && !gap->isWorded)
            m_remarks.doubts +=
                Text::tr("Line %1 has no number, so the clock may lack one. Fill it in, or take the line out.")
                    .arg(spacing > 1 ? first.line + 1 : gap->line + 1);
    }

    const Source &m_source;
    const Blocks &m_found;
    QStringView m_cells;
    std::vector<const Block *> m_settings;
    Rows m_rows;
    qsizetype m_headingCells = 0; ///< If a table names its columns, an empty cell at the end is no mere comma.
    std::vector<int> m_values;
    Remarks m_remarks;
};

} // namespace

Reading clockIn(const Source &source)
{
    const std::optional<QString> column = valueColumnOf(source.text());
    if (!column)
        return ClockReader(source).read();
    refuseOtherClockOrder({source, {}});
    Reading reading = ClockReader(Source(*column)).read();
    reading.notes += Text::tr("The table's other columns are left out.");
    return reading;
}

} // namespace clockslide::io::reader
