#pragma once

#include <QPainterPath>

class QPainter;

namespace clockslide::ui {

// The next click has a ring and a bright badge, and the later ones dark badges. They show on any picture, and they are
// opaque, since not every desktop can blend a window with what is under it.

/// A band just inside the cell's edge.
QPainterPath ringRound(const QRectF &cell);
void paintRing(QPainter &painter, const QRectF &cell);

QPainterPath badgeIn(const QRectF &box);
void paintBadge(QPainter &painter, const QRectF &box, int number, bool isNext);

} // namespace clockslide::ui
