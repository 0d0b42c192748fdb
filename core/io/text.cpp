#include "core/io/text.h"

#include <QRegularExpression>

namespace clockslide {

QString faultMessage(const std::exception &fault)
{
    if (dynamic_cast<const std::bad_alloc *>(&fault))
        return Text::tr("There is too little memory to go on.");
    if (const auto *error = dynamic_cast<const Error *>(&fault))
        return error->message();
    return Text::tr("The work was given up after a fault in Clockslide: %1").arg(QString::fromUtf8(fault.what()));
}

QString quoted(const QString &text, qsizetype longest)
{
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
