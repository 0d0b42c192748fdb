#include "core/io/text/scanner.h"

#include "core/io/text.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/text/reader/chunks.h"
#include "core/io/text/reader/remarks.h"
#include "core/io/text/reader/source.h"

#include <QHash>

namespace clockslide::io {
namespace {

QString plainForm(char32_t code)
{
    constexpr qsizetype longest = 4; // A ligature of a whole phrase is a word either way, and would swell the text.
    const QChar::Category category = QChar::category(code);
    if (category == QChar::Other_Format || QChar::isMark(code))
        return {};
    if (category == QChar::Number_DecimalDigit)
        return QString::number(QChar::digitValue(code));
    const QString own = QString::fromUcs4(&code, 1);
    const QString plain = own.normalized(QString::NormalizationForm_KC);
    return plain.size() <= longest ? plain : own;
}

QStringList doubtsOfRefused(const QString &text)
{
    reader::Remarks remarks;
    try {
        const reader::Source source(text);
        remarks.account(source.found().asides);
        for (const reader::Block &block : source.found().blocks) {
            const Row &top = block.section.rows.front();
            if (top.trimmed().front().text.size() > 1 && top.trimmed().front().text.front().isLetter())
                remarks.skipAsTitle(reader::textOfRow(top));
        }
    } catch (const Error &) {
        return {}; // The text is too long to have been read at all.
    }
    remarks.tidy();
    return remarks.doubts;
}

} // namespace

/// It goes character by character, as Qt takes quadratic time over a whole text of compatibility forms.
QString normalised(QString text)
{
    if (std::ranges::all_of(std::as_const(text), [](QChar c) { return c.unicode() < 128; }))
        return text;
    QString plain;
    plain.reserve(text.size());
    QHash<char32_t, QString> known;
    for (const char32_t code : text.toUcs4()) {
        if (code < 128) {
            plain += QChar(code);
            continue;
        }
        auto form = known.constFind(code);
        if (form == known.constEnd())
            form = known.insert(code, plainForm(code));
        plain += *form;
    }
    return plain;
}

std::vector<Section> scan(const QString &text)
{
    const reader::Source source(text);
    std::vector<Section> sections;
    for (const reader::Block &block : source.found().blocks) {
        for (const Row &row : block.section.rows) {
            const bool isFirst = &row == block.section.rows.data();
            const bool isRelabelled = isFirst && !sections.empty() && sections.back().rows.back().line == row.line;
            if (sections.empty() || row.followsArrow || isRelabelled || (isFirst && !block.section.size.isEmpty()))
                sections.push_back({isFirst ? block.section.size : QString(), {}});
            sections.back().rows.push_back(row);
        }
    }
    for (const reader::Naming &naming : source.found().namings) {
        if (naming.followsCells && naming.label.isEmpty() && sections.size() == 1)
            throw Error(Text::tr("A target should follow, but %1 is no board.").arg(quoted(naming.value.toString())));
    }
    return sections;
}

QString doubtAbout(const QString &text)
{
    try {
        return readText(text, Wanted::BoardFirst).doubts.join(u' ');
    } catch (const Error &) {
        return doubtsOfRefused(text).join(u' ');
    }
}

bool isWholeNumber(const QString &text)
{
    return !text.isEmpty() && std::ranges::all_of(text, reader::isDigit);
}

bool isBlankMark(const QString &text)
{
    return (text.size() == 1 || (text.size() == 2 && text[0] == text[1])) && QStringView(u"_.xX*").contains(text[0]);
}

} // namespace clockslide::io
