#include "ui/figures/lettering.h"

#include "ui/drawing/theme.h"

#include <QFontMetricsF>
#include <QPainter>

namespace clockslide::ui {

QFont Lettering::font() const
{
    QFont chosen = boldFont(pixels);
    chosen.setBold(isBold);
    chosen.setHintingPreference(QFont::PreferNoHinting);
    return chosen;
}

void paintText(QPainter &painter, const QRectF &box, const QString &text, Lettering lettering)
{
    constexpr double smallest = 5;
    const int flags = static_cast<int>(lettering.alignment.toInt()) | Qt::TextWordWrap | Qt::TextDontClip;
    for (;; --lettering.pixels) {
        painter.setFont(lettering.font());
        const QRectF needed = painter.boundingRect(box, flags, text);
        if (lettering.pixels <= smallest || (needed.width() <= box.width() && needed.height() <= box.height()))
            break;
    }
    painter.setPen(theme().text);
    painter.drawText(box, flags, text);
}

QStringList linesOf(const QStringList &words, double width, const Lettering &lettering)
{
    const QFontMetricsF metrics(lettering.font());
    const double space = metrics.horizontalAdvance(u' ');
    QStringList lines;
    double used = 0;
    for (const QString &word : words) {
        const double advance = metrics.horizontalAdvance(word);
        if (lines.isEmpty() || used + space + advance > width) {
            lines += word;
            used = advance;
        } else {
            lines.last() += u' ' + word;
            used += space + advance;
        }
    }
    return lines;
}

} // namespace clockslide::ui
