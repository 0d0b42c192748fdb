#include "ui/drawing/painting.h"

namespace clockslide::ui {

void paintBox(QPainter &painter, const QRectF &box, double radius, const QBrush &fill, const QPen &edge)
{
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void paintTag(QPainter &painter, const QRectF &box, double radius, const QBrush &fill, const QString &text,
              const QColor &ink, const QPen &edge)
{
    paintBox(painter, box, radius, fill, edge);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintKeyCap(QPainter &painter, QPointF middle, double side, QPointF way)
{
    const QPointF along = way * side * 0.28;
    const QPointF across(-along.y(), along.x());
    painter.setPen(QPen(theme().text, std::max(1.5, side / 18), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().control);
    painter.drawRoundedRect(QRectF(middle - QPointF(side, side) / 2, QSizeF(side, side)), side / 7, side / 7);
    painter.drawLine(middle - along, middle + along);
    painter.drawPolyline(QPolygonF({along * 0.3 - across * 0.7, along, along * 0.3 + across * 0.7}).translated(middle));
}

} // namespace clockslide::ui
