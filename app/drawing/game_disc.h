#pragma once

#include "app/drawing/game_style.h"

#include <QImage>

class QPainter;

namespace clockslide::drawing {

/// How far a disc's glow and ornaments reach, in its radii.
inline constexpr double discReach = 1.45;

/// One disc seen from above with its digit upright, on a clear ground that reaches to discReach. A value of 0 is a
/// cleared disc. The node decides the details in which discs differ.
QImage drawGameDisc(const GameStyle &style, int node, int value, int side);

/// The same colour, with an opacity from 0 to 1.
QColor faded(QColor colour, double opacity);

/// Marks that point to the origin, between two radii. Their lengths vary by the share `ragged`.
void paintTicks(QPainter &painter, Dice &dice, int count, double inner, double outer, double ragged);

} // namespace clockslide::drawing
