#include "ui/guide/click_marks.h"

#include "ui/drawing/theme.h"

#include <QPainter>

namespace clockslide::ui {

QPainterPath ringRound(const QRectF &cell)
{
    const double width = std::clamp(0.07 * std::min(cell.width(), cell.height()), 3.0, 10.0);
    QPainterPath path;
    path.addRect(cell.toRect());
    path.addRect(cell.adjusted(width, width, -width, -width).toRect());
    return path;
}

void paintRing(QPainter &painter, const QRectF &cell)
{
    painter.save();
    painter.setClipPath(ringRound(cell));
    painter.setPen(QPen(theme().ink, 2));
    painter.setBrush(theme().accent);
    painter.drawPath(ringRound(cell));
    painter.restore();
}

QPainterPath badgeIn(const QRectF &box)
{
    QPainterPath path;
    path.addRoundedRect(box, 45, 45, Qt::RelativeSize);
    return path;
}

void paintBadge(QPainter &painter, const QRectF &box, int number, bool isNext)
{
    const QColor fill = isNext ? theme().accent : theme().ink;
    const QColor mark = isNext ? theme().ink : QColor(Qt::white);
    painter.setPen(QPen(mark, 1.5));
    painter.setBrush(fill);
    painter.drawPath(badgeIn(box.adjusted(0.5, 0.5, -0.5, -0.5)));
    painter.setFont(boldFont((number < 10 ? 0.85 : 0.6) * std::min(box.width(), box.height())));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
}

} // namespace clockslide::ui
