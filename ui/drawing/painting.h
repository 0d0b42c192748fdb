#pragma once

#include "ui/drawing/theme.h"

#include <QPainter>

namespace clockslide::ui {

// The small shapes that many views draw. Each leaves the painter with its own pen and brush.

void paintBox(QPainter &painter, const QRectF &box, double radius, const QBrush &fill, const QPen &edge = Qt::NoPen);

/// A box with a text in its middle, in the painter's font.
void paintTag(QPainter &painter, const QRectF &box, double radius, const QBrush &fill, const QString &text,
              const QColor &ink, const QPen &edge = Qt::NoPen);

/// Draws an arrow key. `way` is one unit long, and is where its arrow points.
void paintKeyCap(QPainter &painter, QPointF middle, double side, QPointF way);

} // namespace clockslide::ui
