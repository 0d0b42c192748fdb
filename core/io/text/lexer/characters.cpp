#include "core/io/text/lexer/characters.h"

#include "core/io/text/lexer/chunks.h"

#include <QHash>

#include <algorithm>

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

bool isWholeNumber(const QString &text)
{
    return !text.isEmpty() && std::ranges::all_of(text, reader::isDigit);
}

bool isBlankMark(const QString &text)
{
    return (text.size() == 1 || (text.size() == 2 && text[0] == text[1])) && QStringView(u"_.xX*").contains(text[0]);
}

} // namespace clockslide::io
