#pragma once

#include "app/drawing/dice.h"

#include <QImage>

// Procedural backgrounds for the drawings. The same dice give the same picture.

namespace clockslide::drawing {

enum class Surface { Flat, Shaded, Cloudy, Wood, Busy, Striped, Chequered };

/// A picture of a surface whose colours stray from `base` by about `strength`, of 255.
QImage drawSurface(Dice &dice, Surface surface, QSize size, const QColor &base, double strength);

/// A picture such as a puzzle's tiles are cut from, with no two parts alike.
QImage drawLandscape(Dice &dice, QSize size);

/// Flat art in the given colours, whose shapes are about `grain` pixels across.
QImage drawCartoon(Dice &dice, QSize size, const std::vector<QColor> &colours, double grain);

} // namespace clockslide::drawing
