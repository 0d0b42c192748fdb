#include "core/io/text/parser/remarks.h"

#include "core/io/text.h"

namespace clockslide::io::reader {
namespace {

constexpr qsizetype mostListed = 4; // More would bury the first, which is the likeliest to matter.

QString excerpt(QStringView text)
{
    return quoted(text.left(200).toString().simplified());
}

/// Past those that are listed, a remark is only counted. A text may have many thousands.
template <class Make>
void remark(QStringList &list, const Make &make)
{
    list += list.size() < 4 * mostListed ? make() : QString();
}

} // namespace

void Remarks::leaveOut(QStringView text)
{
    remark(notes, [&] { return Text::tr("%1 is left out.").arg(excerpt(text)); });
}

void Remarks::doubt(QStringView text)
{
    remark(doubts,
           [&] { return Text::tr("%1 may be a part of the puzzle. Correct it, or take it out.").arg(excerpt(text)); });
}

QString skippedAsTitle(QStringView text)
{
    return Text::tr("%1 starts with a word, so it is skipped as a title.").arg(excerpt(text));
}

void Remarks::account(const std::vector<Aside> &asides)
{
    const Aside *lastEntry = nullptr;
    const auto indexOf = [](const Aside &aside) { return std::min(aside.text.toDouble(), 1e9); };
    for (const Aside &aside : asides) {
        if (aside.kind == Aside::Kind::Index) {
            const bool isNext = lastEntry && indexOf(aside) == indexOf(*lastEntry) + 1;
            if (isNext && !aside.hasEntry && aside.line == lastEntry->line + 1)
                throw Error(Text::tr("Entry %1 of the list has no number.").arg(excerpt(aside.text)));
            if (lastEntry && aside.hasEntry && !isNext && indexOf(aside) > 1)
                throw Error(
                    Text::tr("In the numbering of the list, %1 follows %2. An entry is missing or out of order.")
                        .arg(excerpt(aside.text), excerpt(lastEntry->text)));
            if (!lastEntry)
                remark(notes, [] { return Text::tr("The numbering of a list is left out."); });
            lastEntry = aside.hasEntry ? &aside : lastEntry;
        } else {
            remark(notes, [&] {
                return (aside.kind == Aside::Kind::Comment ? Text::tr("%1 is a comment.")
                                                           : Text::tr("%1 is taken as a title."))
                    .arg(excerpt(aside.text));
            });
        }
    }
}

void Remarks::tidy()
{
    for (QStringList *list : {&notes, &doubts}) {
        const qsizetype counted = list->removeAll(QString());
        list->removeDuplicates();
        if (const qsizetype more = counted + std::max<qsizetype>(0, list->size() - mostListed); more > 0)
            *list = list->mid(0, mostListed) << Text::tr("Further remarks of this kind: %1.").arg(more);
    }
}

QString whyNoBlock(const std::vector<Aside> &asides)
{
    if (asides.empty())
        return {};
    const Aside &longest = *std::ranges::max_element(asides, {}, [](const Aside &aside) { return aside.text.size(); });
    return longest.text.front().isLetter() ? skippedAsTitle(longest.text) : notANumber(excerpt(longest.text));
}

std::vector<QStringView> writtenCells(const std::vector<Row> &rows)
{
    std::vector<QStringView> cells;
    for (const Row &row : rows) {
        for (const Cell &cell : row.cells) {
            if (!cell.written.isEmpty())
                cells.push_back(cell.written);
        }
    }
    return cells;
}

QString textOfRow(const Row &row)
{
    QStringList cells;
    for (const Cell &cell : row.trimmed().first(std::min<std::size_t>(row.trimmed().size(), 300))) {
        if (cell.isFilled())
            cells += cell.text;
    }
    return cells.join(u' ');
}

QString quotedAt(const QString &text, qsizetype row, qsizetype column)
{
    return Text::tr("%1 at row %2, column %3").arg(quoted(text), QString::number(row), QString::number(column));
}

QString notANumber(const QString &quotedText)
{
    return Text::tr("%1 is not a whole number.").arg(quotedText);
}

} // namespace clockslide::io::reader
