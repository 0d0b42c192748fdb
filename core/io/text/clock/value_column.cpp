#include "core/io/text/clock/value_column.h"

#include "core/io/text.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"

namespace clockslide::io::reader {
namespace {

QStringList fieldsOf(QStringView line, QChar delimiter)
{
    QStringList fields(1);
    bool isQuoted = false;
    for (const QChar c : line) {
        isQuoted ^= c == u'"';
        if (c == delimiter && !isQuoted)
            fields.emplace_back();
        else if (c != u'"')
            fields.back() += c;
    }
    for (QString &field : fields)
        field = kindOfChunk(field.trimmed()) == Token::Kind::Number ? plainNumber(field.trimmed()) : field.trimmed();
    return fields;
}

/// The columns under the first line that has the delimiter, if that line has no number.
std::vector<QStringList> columnsOf(QStringView text, QChar delimiter)
{
    constexpr qsizetype mostColumns = 12; // A wider table is not searched, which bounds the time for a line.
    std::vector<QStringList> columns;
    for (const QStringView line : text.tokenize(text.contains(u'\n') ? u'\n' : u'\r')) {
        if (std::ranges::none_of(line, [](QChar c) { return c.isLetterOrNumber(); }))
            continue;
        if (line.count(delimiter) > 4 * mostColumns)
            return {};
        const QStringList fields = fieldsOf(line, delimiter);
        const bool hasNumber = std::ranges::any_of(fields, isWholeNumber);
        if (columns.empty() || (columns.front().isEmpty() && !hasNumber)) {
            if (hasNumber || fields.size() > mostColumns || numbersIn(line).size() > 2)
                return {};
            columns.assign(fields.size(), {});
        } else if (fields.size() > std::ssize(columns)) {
            return {};
        } else {
            for (qsizetype column = 0; column < std::ssize(columns); ++column)
                columns[column] += fields.value(column);
        }
    }
    return columns;
}

} // namespace

std::optional<QString> valueColumnOf(QStringView text)
{
    constexpr qsizetype fewestToTell = 4; // A shorter count may be chance.
    for (const QChar delimiter : QStringView(u",;\t|")) {
        if (!text.contains(delimiter))
            continue;
        std::vector<QStringList> columns = columnsOf(text, delimiter);
        const auto numberCount = [](const QStringList &column) { return std::ranges::count_if(column, isWholeNumber); };
        const auto remarks =
            std::erase_if(columns, [&](const QStringList &column) { return numberCount(column) == 0; });
        const auto numbering = std::ranges::find_if(columns, [&](const QStringList &column) {
            return numberCount(column) == column.size() && isNumbering(column);
        });
        if (columns.size() == 2 && numbering != columns.end())
            columns.erase(numbering);
        if (remarks == 0 || columns.size() != 1 || numberCount(columns[0]) < fewestToTell)
            continue;
        const QStringList &values = columns.front();
        if (const auto word = std::ranges::find_if_not(values, isWholeNumber); word != values.end())
            throw Error(Text::tr("%1 in row %2 of the table is not a whole number.")
                            .arg(quoted(*word), QString::number(word - values.begin() + 1)));
        return u'[' + values.join(u',') + u']';
    }
    return std::nullopt;
}

} // namespace clockslide::io::reader
