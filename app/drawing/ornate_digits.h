#pragma once

#include "app/drawing/typefaces.h"

#include <array>

namespace clockslide::drawing {

/// The digits 1 to 6 in pen strokes that are bent at random, each about 1 high and made to fill a circle round the
/// origin. The two repertoires share no strokes.
std::array<QPainterPath, 6> ornateDigits(Dice &dice, Repertoire repertoire);

/// Adds a small cross, a diamond or a curl, which says nothing of the digit.
QPainterPath withFlourish(Dice &dice, const QPainterPath &glyph);

} // namespace clockslide::drawing
