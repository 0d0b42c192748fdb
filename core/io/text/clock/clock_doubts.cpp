#include "core/io/text/clock/clock_doubts.h"

#include "core/io/text.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/parser/labels.h"

namespace clockslide::io::reader {
namespace {

bool isAfterAStop(const Block &block)
{
    return block.cells.end() < block.postscript.begin() &&
           !QStringView(block.cells.end(), block.postscript.begin()).trimmed().isEmpty();
}

} // namespace

QString firstMayBeATitles(const QString &text)
{
    return Text::tr("The number in %1 may be the clock's first, or belong to a title. Put a colon before the clock.")
        .arg(quoted(text));
}

bool areDealtDigits(const QString &digits)
{
    return std::ranges::all_of(
        digits, [&](QChar digit) { return digit.digitValue() >= 1 && 2 * digit.digitValue() <= digits.size() + 1; });
}

bool mayBeGroupsOfDigits(const std::vector<Row> &rows)
{
    const Row &row = rows.front();
    if (rows.size() > 1 || row.depth > 0 || row.filledCount() < 2 || row.filledCount() > 64)
        return false;
    const QStringList groups = textOfRow(row).split(u' ');
    const qsizetype length = groups[groups.size() > 2 ? 1 : 0].size();
    const bool areEven =
        std::all_of(groups.begin() + 1, groups.end() - 1, [&](const QString &group) { return group.size() == length; });
    const bool arePairs = length == 2 && groups.size() >= 4 && groups.size() <= 10 && groups.front().size() == 2 &&
                          groups.count(groups.front()) < groups.size();
    const bool isLong = length >= 3 || (groups.size() == 2 && groups[1].size() == 3 && groups[0].size() == 2);
    return areEven && (isLong || arePairs) && groups.back().size() <= length + 1 &&
           areDealtDigits(groups.join(QString()));
}

void doubtLooseWords(const Block &block, Remarks &remarks)
{
    static const WordList closings("clockwise cw please pls thanks thank from starting in is are was were which and "
                                   "going read how what can could i it the solve");
    static const WordList openings("clock* numbers values digits nums solve* are is reads shows has have got see "
                                   "with as of on at in for to this it me like here top ring dial py exe out");
    const QStringList after = wordsOfLabel(block.postscript.left(100));
    if (!after.isEmpty() && isLatinLetter(block.postscript.front()) && block.text.back().isDigit() &&
        block.cellCount() > 1 && !closings.has(after.front()) && !isAfterAStop(block))
        remarks.doubt(block.postscript);
    if (block.postscript.startsWith(u".."))
        remarks.doubt(block.postscript);
    const Row &first = block.section.rows.front();
    const QString last = wordsOfLabel(block.labels[0]).value(wordsOfLabel(block.labels[0]).size() - 1);
    const bool isRun = block.cellCount() == 1 && !block.isShort();
    if (first.isWorded && first.depth == 0 && !block.labels[0].contains(u':') && !block.labels[0].contains(u'=') &&
        !isRun && !block.labels[0].endsWith(u'-') && !openings.has(last) && !last.endsWith(u'是') &&
        !last.endsWith(u'は') && !last.endsWith(u'为') && first.filledCount() > 2)
        remarks.doubts +=
            firstMayBeATitles(block.labels[0].right(200).toString() + u' ' + first.trimmed().front().text);
}

} // namespace clockslide::io::reader
