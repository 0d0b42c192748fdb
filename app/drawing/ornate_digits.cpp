#include "app/drawing/ornate_digits.h"

#include <QPen>
#include <QTransform>

namespace clockslide::drawing {
namespace {

/// Points from -10 to 10, with y down. A curve runs through those of each stroke.
using PenStroke = std::vector<QPointF>;
using Skeleton = std::vector<PenStroke>;

/// The first of each digit follows the game's lettering by eye, and the last is kept out of training.
const std::vector<Skeleton> &skeletonsOf(int value)
{
    static const std::array<std::vector<Skeleton>, 6> skeletons{{
        {{{{0, -10}, {0, 10}}, {{0, -9}, {-3, -6}}},
         {{{0, -10}, {0, 9}}, {{0, -10}, {-2, -6}, {-5, -4}}, {{-4, 9}, {4, 9}}},
         {{{0, -10}, {0, 10}}, {{-2, -9}, {2, -9}}, {{-2, 9}, {2, 9}}},
         {{{1, -10}, {0, 0}, {1, 10}}, {{1, -10}, {-4, -7}, {-4, -4}}, {{-2, 10}, {4, 8}}}},
        {{{{-7, -3}, {-6, -7}, {0, -9}, {6, -6}}, {{6, -6}, {-6, 6}}, {{-6, 6}, {0, 9}, {6, 7}, {7, 4}}},
         {{{-3, -3}, {-6, -6}, {0, -9}, {6, -5}, {1, 2}, {-6, 8}}, {{-6, 8}, {0, 7}, {5, 8}, {7, 5}}},
         {{{-6, -5}, {0, -10}, {6, -5}}, {{6, -5}, {-6, 7}}, {{-6, 7}, {7, 7}}},
         {{{-5, -2}, {-5, -8}, {3, -9}, {5, -3}, {-2, 3}, {-5, 9}}, {{-5, 9}, {-1, 6}, {3, 9}, {7, 6}}}},
        {{{{-6, -6}, {-1, -9}, {4, -8}, {7, -5}},
          {{7, -5}, {4, 0}},
          {{4, 0}, {7, 5}},
          {{7, 5}, {4, 8}, {-1, 9}, {-6, 6}},
          {{-3, 0}, {2, 0}},
          {{-0.5, -2.5}, {-0.5, 2.5}}},
         {{{-6, -6}, {0, -9}, {6, -6}, {4, -2}, {-1, 0}}, {{-1, 0}, {5, 1}, {7, 5}, {0, 9}, {-7, 5}}},
         {{{-5, -8}, {6, -8}}, {{6, -8}, {-1, -1}}, {{-1, -1}, {6, 1}, {6, 7}, {0, 9}, {-6, 6}}},
         {{{-4, -4}, {-4, -9}, {4, -9}, {4, -4}, {0, -1}}, {{0, -1}, {7, 2}, {4, 9}, {-4, 9}, {-6, 4}, {-3, 3}}}},
        {{{{0, -10}, {0, 10}}, {{0, -9}, {-4, -4}, {-6, 1}, {-3, 4}, {2, 4}, {5, 1}}},
         {{{2, -10}, {2, 10}}, {{2, -10}, {-8, 4}}, {{-8, 4}, {8, 4}}},
         {{{3, -6}, {3, 10}}, {{-2, -10}, {-4, -3}, {-8, 3}}, {{-8, 3}, {0, 2}, {8, 3}}},
         {{{3, -10}, {2, 0}, {3, 10}}, {{3, -10}, {-1, -3}, {-8, 2}}, {{-8, 2}, {-1, 4}, {6, 3}, {8, 0}}}},
        {{{{-1, -9}, {5, -8}}, {{-1, -9}, {-1, 3}}, {{-4, 0}, {2, 0}, {6, 4}, {3, 9}, {-4, 9}}},
         {{{-4, -8}, {1, -9}, {6, -8}}, {{-4, -8}, {-5, 0}}, {{-5, 0}, {1, -2}, {7, 3}, {2, 9}, {-6, 7}}},
         {{{-4, -9}, {5, -9}}, {{-4, -9}, {-4, -1}}, {{-4, -1}, {4, -1}, {6, 5}, {0, 10}, {-6, 6}, {-3, 4}}},
         {{{-3, -9}, {2, -7}, {6, -9}}, {{-3, -9}, {-6, -1}}, {{-6, -1}, {3, -1}, {6, 4}, {1, 9}, {-5, 9}}}},
        {{{{5, -8}, {-1, -9}, {-7, -4}, {-7, 4}, {0, 9}, {6, 5}, {4, 0}, {-2, 0}, {-6, 3}}},
         {{{2, -10}, {-3, -4}, {-6, 3}, {-2, 9}, {5, 7}, {5, 1}, {-1, -1}, {-5, 2}}},
         {{{6, -5}, {2, -9}, {-5, -7}, {-7, 2}, {-3, 9}, {5, 8}, {6, 1}, {0, -1}, {-3, 3}, {0, 5}}},
         {{{5, -9}, {-2, -7}, {-6, 0}, {-4, 8}, {3, 9}, {6, 3}, {1, -2}, {-6, 2}}}},
    }};
    return skeletons[value - 1];
}

/// A Catmull-Rom spline.
QPainterPath curveThrough(const PenStroke &points)
{
    QPainterPath path(points.front());
    const auto at = [&](int i) { return points[std::clamp(i, 0, static_cast<int>(points.size()) - 1)]; };
    for (int i = 0; i + 1 < std::ssize(points); ++i)
        path.cubicTo(at(i) + (at(i + 1) - at(i - 1)) / 6, at(i + 1) - (at(i + 2) - at(i)) / 6, at(i + 1));
    return path;
}

/// Lets a curved stroke run on into a hook. A straight one would be bent by it.
void addCurl(Dice &dice, PenStroke &stroke)
{
    if (stroke.size() < 3)
        return;
    QLineF way(stroke[stroke.size() - 2], stroke.back());
    const double turn = QLineF(stroke[stroke.size() - 3], way.p1()).angleTo(way) < 180 ? 1 : -1;
    for (int steps = 1 + dice.below(2); steps > 0; --steps) {
        const double length = dice.between(1.8, 3.5);
        way = QLineF::fromPolar(length, way.angle() + turn * dice.between(50, 95)).translated(way.p2());
        stroke.push_back(way.p2());
    }
}

/// The bend is smooth, so strokes that met still do.
QPainterPath bentOutline(Dice &dice, Skeleton skeleton, const QPen &pen)
{
    std::array<double, 8> bend{};
    std::ranges::generate(bend, [&] { return dice.about(1); });
    QPainterPath strokes;
    const double curliness = dice.chance(0.35) ? 0.5 : 0;
    for (PenStroke &stroke : skeleton) {
        for (int end = 0; end < 2; ++end) {
            std::ranges::reverse(stroke);
            if (dice.chance(curliness))
                addCurl(dice, stroke);
        }
        for (QPointF &point : stroke) {
            const double x = point.x();
            const double y = point.y();
            point += QPointF(1.6 * bend[0] * std::sin(y / 4 + 6 * bend[1]) + 0.3 * bend[2] * x + bend[3],
                             1.6 * bend[4] * std::sin(x / 4 + 6 * bend[5]) + 2 * bend[6] * std::cos(y / 6.4) +
                                 0.15 * bend[7] * x);
        }
        strokes.addPath(curveThrough(stroke));
    }
    // A broad nib makes strokes thick one way and thin the other.
    const double breadth = dice.chance(0.4) ? dice.between(1, 1.7) : 1;
    const QTransform nib = QTransform().rotate(dice.about(60)).scale(breadth, 1 / breadth);
    const QPainterPath outline = QPainterPathStroker(pen).createStroke(nib.inverted().map(strokes));
    return (nib * QTransform::fromScale(1 / 21.0, 1 / 21.0)).map(outline);
}

} // namespace

std::array<QPainterPath, 6> ornateDigits(Dice &dice, Repertoire repertoire)
{
    const QPen pen(Qt::black, dice.between(1.5, 3.3), Qt::SolidLine,
                   dice.oneOf(std::array{Qt::SquareCap, Qt::RoundCap}), Qt::MiterJoin);
    std::array<QPainterPath, 6> glyphs;
    for (int value = 1; value <= 6; ++value) {
        const std::vector<Skeleton> &skeletons = skeletonsOf(value);
        const int last = static_cast<int>(skeletons.size()) - 1;
        const int which = repertoire == Repertoire::Unseen ? last : dice.chance(0.3) ? 0 : dice.below(last);
        const QPainterPath glyph = bentOutline(dice, skeletons[which], pen);
        glyphs[value - 1] = dice.chance(0.3) ? withFlourish(dice, glyph) : glyph;
    }
    return glyphs;
}

QPainterPath withFlourish(Dice &dice, const QPainterPath &glyph)
{
    const QPointF at{dice.about(0.4), dice.about(0.5)};
    const double size = dice.between(0.05, 0.12);
    QPainterPath lines;
    if (dice.chance(0.6)) {
        lines.moveTo(-size, 0);
        lines.lineTo(size, 0);
        lines.moveTo(0, -size);
        lines.lineTo(0, size);
    } else if (dice.chance(0.5)) {
        lines.addRect(-size / 3, -size / 3, size / 1.5, size / 1.5);
    } else {
        lines.arcTo(-size, -size, 2 * size, 2 * size, 0, 250);
    }
    const QPainterPath outline = QPainterPathStroker(QPen(Qt::black, dice.between(0.03, 0.08))).createStroke(lines);
    return glyph.united(QTransform().rotate(dice.about(90)).map(outline).translated(at));
}

} // namespace clockslide::drawing
