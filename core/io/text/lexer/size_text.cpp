#include "core/io/text/lexer/size_text.h"

#include "core/io/text.h"
#include "core/io/text/lexer/characters.h"

#include <QRegularExpression>

namespace clockslide::io {

using sliding::Size;

void checkSize(qsizetype width, qsizetype height)
{
    if (std::max(width, height) > Size::maxSide)
        throw Error(Text::tr("The board is %1x%2, but the limit is 16 rows and 16 columns.").arg(width).arg(height));
    if (std::min(width, height) < Size::minSide)
        throw Error(Text::tr("The board is %1x%2, but it needs at least 2 rows and 2 columns.").arg(width).arg(height));
}

Size readSize(const QString &text)
{
    static const QRegularExpression pattern(R"(^\s*(\d{1,9})(?: ?[xX×] ?(\d{1,9}))?\s*$)");
    const QRegularExpressionMatch match = pattern.match(normalised(text));
    if (!match.hasMatch())
        throw Error(Text::tr("%1 is not a size from 2x2 to 16x16.").arg(quoted(text)));
    const Size size{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    checkSize(size.width, size.height);
    return size;
}

QString sizeText(Size size)
{
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

} // namespace clockslide::io
