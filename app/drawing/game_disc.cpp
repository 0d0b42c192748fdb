#include "app/drawing/game_disc.h"

#include <QPainter>

#include <numbers>

namespace clockslide::drawing {
namespace {

QColor blended(const QColor &from, const QColor &to, double share)
{
    const auto part = [&](int one, int other) { return qRound(one + (other - one) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QPointF onCircle(double turns, double radius)
{
    return QPointF(std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)) * radius;
}

class DiscPainter {
public:
    DiscPainter(QImage &image, const GameStyle &style, int node)
        : m_painter(&image), m_style(style), m_shared(style.seed + 1), m_own(style.seed + 100 + node)
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_painter.translate(image.width() / 2.0, image.height() / 2.0);
        m_painter.scale(image.width() / (2 * discReach), image.height() / (2 * discReach));
    }

    void paint(int value)
    {
        const bool isOrnate = m_style.disc == GameStyle::Disc::Ornate;
        const QColor colour = value > 0 ? m_style.colours[(value - 1) % 6] : colourWhenCleared();
        const QColor pale = m_shared.chance(0.75) ? m_shared.near(QColor(165, 215, 250), 40)
                                                  : blended(colour, Qt::white, m_shared.between(0, 0.8));
        if (value == 0) {
            m_painter.setOpacity(m_style.emptyRing);
            if (m_shared.chance(0.2))
                fillRadially({{0.97, faded(m_shared.near(Qt::darkGray, 120), 0.6)}, {1, Qt::transparent}});
            isOrnate &&m_shared.chance(0.5) ? paintOrnate(pale) : paintRing(colour, 1, m_style.ringWidth, 0.2);
            return;
        }
        isOrnate ? paintOrnate(pale) : paintPlain(colour);
        paintDigit(value, colour);
        for (int flares = isOrnate ? m_own.below(3) : 0; flares > 0; --flares)
            paintFlare();
    }

private:
    QColor colourWhenCleared()
    {
        return m_shared.chance(0.25) ? m_own.oneOf(m_style.colours) : m_shared.near(QColor(170, 190, 220), 50);
    }

    void fillRadially(const QGradientStops &stops)
    {
        QRadialGradient gradient({0, 0}, discReach);
        for (const auto &[radius, colour] : stops)
            gradient.setColorAt(std::clamp(radius / discReach, 0.0, 1.0), colour);
        m_painter.fillRect(QRectF(-discReach, -discReach, 2 * discReach, 2 * discReach), gradient);
    }

    void paintRing(const QColor &colour, double radius, double width, double glow)
    {
        const double spread = width / 2 + m_shared.between(0.08, 0.3);
        if (glow > 0)
            fillRadially({{radius - spread, faded(colour, 0)},
                          {radius, faded(colour, 0.7 * glow)},
                          {radius + spread, faded(colour, 0)}});
        m_painter.setPen(QPen(colour, width));
        m_painter.drawEllipse(QPointF(), radius, radius);
    }

    void paintPlain(const QColor &colour)
    {
        const bool isColoured = m_style.digit == GameStyle::Digit::Coloured;
        const double strength = isColoured ? m_shared.between(0.2, 0.55) : m_shared.between(0.45, 1);
        const QColor rim = blended(colour, Qt::white, m_shared.chance(0.3) ? m_shared.between(0.2, 0.9) : 0);
        if (m_style.disc == GameStyle::Disc::Halo) {
            fillRadially(
                {{0, faded(colour, strength)}, {0.8, faded(colour, strength * 0.8)}, {1.25, faded(colour, 0)}});
        } else if (m_style.disc == GameStyle::Disc::Filled) {
            const QColor body = blended(Qt::black, colour, m_style.digit == GameStyle::Digit::Dark ? 1 : strength);
            fillRadially({{0, blended(body, Qt::black, m_shared.chance(0.5) ? 0 : m_shared.between(0, 0.4))},
                          {0.98, body},
                          {1.02, faded(colour, 0.6 * m_style.glow * strength)},
                          {m_shared.between(1.15, discReach), faded(colour, 0)}});
            if (m_shared.chance(0.6))
                paintRing(rim, 1, m_style.ringWidth, 0);
        } else {
            const QColor inside = faded(blended(Qt::black, colour, m_shared.between(0, 0.3)), m_shared.between(0, 1));
            fillRadially({{0.97, inside}, {1, faded(inside, 0)}});
            paintRing(rim, 1, m_style.ringWidth, m_style.glow);
        }
        if (m_shared.chance(0.2))
            paintRing(faded(rim, m_shared.between(0.3, 0.9)), m_shared.between(0.75, 0.88), 0.03, 0);
        if (m_shared.chance(0.15)) {
            m_painter.setPen(QPen(rim, m_shared.between(0.02, 0.05)));
            paintTicks(m_painter, m_own, 8 + m_shared.below(24), 1.05, 1.25, 0.3);
        }
    }

    /// A band whose brightness changes round the disc, as polished metal's does.
    void paintBand(const QColor &colour, double radius, double width, double most)
    {
        QConicalGradient gradient({0, 0}, m_own.between(0, 360));
        for (int stop = 0; stop <= 10; ++stop)
            gradient.setColorAt(stop / 10.0, faded(colour, most * std::pow(m_own.between(0, 1), 2)));
        m_painter.setPen(QPen(gradient, width));
        m_painter.drawEllipse(QPointF(), radius, radius);
    }

    void paintOrnate(const QColor &colour)
    {
        const QColor gold = m_shared.near(QColor(225, 205, 120), 40);
        const QColor steel = m_shared.near(QColor(190, 200, 225), 30);
        paintBand(steel, m_shared.between(0.68, 0.85), m_shared.between(0.1, 0.28), m_shared.between(0.1, 0.9));
        paintBand(steel, m_shared.between(1.08, 1.17), m_shared.between(0.08, 0.2), m_shared.between(0, 0.7));
        paintBand(m_own.chance(0.6) ? gold : colour, m_shared.between(0.6, 0.8), m_shared.between(0.03, 0.08), 1);
        m_painter.setPen(QPen(faded(steel, m_shared.between(0, 0.5)), 0.015));
        paintTicks(m_painter, m_own, 20 + m_shared.below(30), m_shared.between(0.4, 1), 1.3, 0.5);
        paintRing(faded(colour, m_shared.between(0.7, 1)), 1, m_style.ringWidth, 0.6 * m_style.glow);
        paintBand(Qt::white, 1, m_style.ringWidth * 0.8, 1);
        m_painter.setPen(QPen(faded(gold, m_shared.between(0.2, 0.9)), m_shared.between(0.015, 0.04)));
        paintTicks(m_painter, m_own, m_shared.below(20), m_shared.between(0.65, 1), 1.42, 0.7);
    }

    void paintFlare()
    {
        m_painter.save();
        m_painter.rotate(m_own.between(0, 360));
        m_painter.translate(0, -1);
        m_painter.scale(m_own.between(0.25, 0.6), m_own.between(0.12, 0.26));
        QRadialGradient gradient({0, 0}, 1);
        gradient.setStops({{0.4, Qt::white}, {1, QColor(200, 220, 255, 0)}});
        m_painter.fillRect(QRectF(-1, -1, 2, 2), gradient);
        m_painter.restore();
    }

    QBrush mottled(const QColor &colour)
    {
        const QColor tarnish = m_shared.near(QColor(125, 100, 80), 35);
        const int side = 4 + m_shared.below(6);
        QImage patches(side, side, QImage::Format_ARGB32);
        const double own = m_style.mottling * m_own.between(0.5, 1.3);
        for (int i = 0; i < side * side; ++i) {
            const bool isDull = m_own.chance(0.6 * own);
            const QColor patch =
                blended(colour, isDull ? tarnish : Qt::white, m_own.between(0, 1) * (isDull ? 1 : 0.25));
            patches.setPixelColor(i % side, i / side, faded(patch, isDull ? m_own.between(0.55, 1) : 1));
        }
        QBrush brush(patches);
        brush.setTransform(QTransform::fromScale(2.0 / side, 2.0 / side));
        return brush;
    }

    void paintDigit(int value, const QColor &colour)
    {
        QPainterPath path = value <= 6 ? m_style.glyphs[value - 1] : m_style.face.value().write(QString::number(value));
        const double size = m_style.digitHeight * (value > 9 ? 0.7 : 1);
        const QPointF offset{m_shared.about(0.1), m_shared.about(0.14)};
        path = QTransform::fromScale(size, size).map(path).translated(offset);
        const double paleness = m_style.disc == GameStyle::Disc::Ornate ? 0 : m_shared.between(0, 0.45);
        const QColor ink = m_style.digit == GameStyle::Digit::Dark    ? QColor(15, 15, 25)
                           : m_style.digit == GameStyle::Digit::White ? blended(Qt::white, colour, paleness / 2)
                                                                      : blended(colour, Qt::white, paleness);
        if (m_shared.chance(0.5) && m_style.digit != GameStyle::Digit::Dark) {
            const QColor edge = m_shared.chance(0.25) ? faded(Qt::black, 0.7) : faded(colour, 0.35 * m_style.glow);
            m_painter.strokePath(path,
                                 QPen(edge, m_shared.between(0.06, 0.2), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        }
        if (m_shared.chance(0.2) && m_style.digit != GameStyle::Digit::Dark) {
            const double bloom = m_shared.between(0.08, 0.16);
            for (int layer = 1; layer <= 3; ++layer)
                m_painter.strokePath(
                    path, QPen(faded(colour, 0.2), bloom * layer, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        }
        m_painter.fillPath(path, m_style.mottling > 0 ? mottled(ink) : QBrush(ink));
    }

    QPainter m_painter;
    const GameStyle &m_style;
    Dice m_shared; ///< For what all discs have alike.
    Dice m_own;
};

} // namespace

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

void paintTicks(QPainter &painter, Dice &dice, int count, double inner, double outer, double ragged)
{
    const double first = dice.between(0, 1);
    for (int tick = 0; tick < count; ++tick) {
        const double turns = first + 1.0 * tick / count;
        painter.drawLine(onCircle(turns, inner), onCircle(turns, outer - (outer - inner) * dice.between(0, ragged)));
    }
}

QImage drawGameDisc(const GameStyle &style, int node, int value, int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    DiscPainter(image, style, node).paint(value);
    return image;
}

} // namespace clockslide::drawing
