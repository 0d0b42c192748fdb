#include "core/io/text/lexer/forms.h"

#include "core/io/text/lexer/chunks.h"

#include <QList>

namespace clockslide::io::reader {
namespace {

/// A `#` that begins a line is the blank, and no comment, if it fills that line up to the width of a row beside it.
void markHashesAsBlanks(QString &text)
{
    constexpr qsizetype longestRow = 200;
    if (!text.contains(u'#'))
        return;
    const QString whole = text;
    const QList<QStringView> lines = QStringView(whole).split(u'\n');
    const auto isRow = [&](qsizetype index) {
        const QStringView line = lines.value(index);
        return line.size() < longestRow && !hasLetters(line);
    };
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        if (!line.startsWith(u'#') || line.size() < 3 || isDigit(line[1]) || !isRow(index))
            continue;
        const std::vector<int> numbers = numbersIn(line);
        const auto fills = [&](qsizetype other) {
            const QStringView row = lines.value(other);
            if (!isRow(other) || row.trimmed().startsWith(u'#'))
                return false;
            const std::vector<int> beside = numbersIn(row);
            const bool isNew = std::ranges::count(beside, numbers.front()) == 0 || beside.size() > 5;
            return isNew && std::ranges::count(beside, 0) == 0 &&
                   std::ssize(beside) + row.count(u'#') == std::ssize(numbers) + line.count(u'#');
        };
        if (!numbers.empty() && std::ranges::count(numbers, 0) == 0 && (fills(index - 1) || fills(index + 1))) {
            for (const QChar &c : line)
                text[&c - whole.constData()] = c == u'#' ? u'_' : c;
        }
    }
}

/// They run in this order. Each must take time in proportion to the text, and leave other forms as they are.
constexpr std::array rewrites{&markHashesAsBlanks};

} // namespace

void rewriteForms(QString &text)
{
    for (const auto rewrite : rewrites)
        rewrite(text);
}

} // namespace clockslide::io::reader
