#include "core/io/text.h"

#include <QRegularExpression>

namespace clockslide {

QString quoted(const QString &text)
{
    constexpr int longest = 40;
    static const QRegularExpression control(R"(\p{Cc})");
    QString shown =
        text.size() > longest ? text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…' : text;
    return Text::tr("“%1”").arg(shown.replace(control, QChar(QChar::ReplacementCharacter)));
}

QString joined(const std::vector<int> &numbers, const QString &separator, int base)
{
    QStringList parts;
    for (const int number : numbers)
        parts += QString::number(number + base);
    return parts.join(separator);
}

} // namespace clockslide
