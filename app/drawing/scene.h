#pragma once

#include "app/drawing/typefaces.h"
#include "core/sliding/size.h"

#include <QImage>

// Synthetic pictures of puzzles, with their ground truth. The dice and the installed fonts decide each one.

namespace clockslide::drawing {

/// A cell with no number.
inline constexpr int emptyCell = -1;

/// A drawn puzzle, and the truth about it.
struct Scene {
    struct Number {
        int value;
        QPointF middle;
        QPointF across; ///< These two are as long as the digits are high.
        QPointF down;
    };

    QImage image;
    std::vector<Number> numbers;     ///< One for each cell or node.
    std::vector<QRectF> otherDigits; ///< Of timers and the like.
    QPolygonF corners;
    QString style;
};

/// Any numbers on a grid, in a random look, among words and timers. The digits are about `height` pixels high.
Scene drawBoard(Dice &dice, const Typefaces &faces, sliding::Size size, const std::vector<int> &numbers, double height);

/// Any numbers, written over the pieces of a picture that may have their own colour in it.
Scene drawPicturedBoard(Dice &dice, const Typefaces &faces, sliding::Size size, const std::vector<int> &numbers,
                        double height);

/// Any numbers on a ring, clockwise from the top.
Scene drawRing(Dice &dice, const Typefaces &faces, const std::vector<int> &numbers, double height);

/// As a screenshot that was scaled and compressed, or as a photo from an angle.
void degrade(Scene &scene, Dice &dice);

} // namespace clockslide::drawing
