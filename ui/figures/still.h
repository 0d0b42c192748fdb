#pragma once

#include "ui/figures/board_figure.h"

namespace clockslide::ui {

/// The room that a board's label takes above it.
inline constexpr double labelHeight = 30;

/// Paints a board under its label, which may be wider than the board by up to `width`.
void paintLabelled(QPainter &painter, BoardFigure &figure, const sliding::Board &board, const QString &label,
                   QPointF corner, double width);

/// Paints the dial, and the route on it unless that is empty.
void paintClock(QPainter &painter, const QRectF &area, const clocks::Clock &clock, const Moves &route);

/// The side of a square in which a dial of this clock is easily read.
int dialSideFor(const clocks::Clock &clock);

/// A board's start and target, labelled; or a clock, with its route if it has a solution. Throws as checkDrawable().
QImage stillOf(const Subject &subject);

} // namespace clockslide::ui
