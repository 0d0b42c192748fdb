#pragma once

#include <QPointF>

class QPainter;

namespace clockslide::ui {

/// Draws an arrow key. `way` is one unit long, and is where its arrow points.
void paintKeyCap(QPainter &painter, QPointF middle, double side, QPointF way);

} // namespace clockslide::ui
