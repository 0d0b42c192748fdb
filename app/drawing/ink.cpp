#include "app/drawing/ink.h"

namespace clockslide::drawing {
namespace {

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QPen roundPen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QBrush shine(Dice &dice, const QRectF &box, const QColor &colour)
{
    QLinearGradient gradient(box.topLeft(), box.bottomLeft() + QPointF(dice.about(2 * box.height()), 0));
    const int stops = 2 + dice.below(5);
    for (int stop = 0; stop < stops; ++stop)
        gradient.setColorAt(stop / (stops - 1.0), dice.near(colour, 90));
    return gradient;
}

} // namespace

Ink::Ink(Dice &dice, const Typeface &face, Effect effect)
    : m_face(face), m_effect(effect), m_stretch(dice.chance(0.3) ? dice.scale(0.75, 1.25) : 1),
      m_spacing(dice.chance(0.3) ? dice.between(-0.08, 0.1) : 0), m_depth(dice.between(0.025, 0.07)),
      m_hasLeadingZero(dice.chance(0.05)), m_hasBarForOne(dice.chance(0.05)), m_underlinesSixAndNine(dice.chance(0.03)),
      m_isFaint(dice.chance(effect == Effect::Carved ? 0.6 : 0.1))
{
}

QColor Ink::colourOn(Dice &dice, const QColor &ground) const
{
    const int grey = qGray(ground.rgb());
    for (;;) {
        const QColor colour = m_isFaint ? dice.near(ground, 70) : dice.colour();
        const int apart = std::abs(qGray(colour.rgb()) - grey);
        const int tint = std::max({std::abs(colour.red() - ground.red()), std::abs(colour.green() - ground.green()),
                                   std::abs(colour.blue() - ground.blue())});
        if (m_isFaint ? apart > 22 : apart > 80 || (apart > 25 && tint > 130))
            return colour;
    }
}

QPainterPath Ink::shape(int number) const
{
    QString text = QString::number(number).rightJustified(m_hasLeadingZero ? 2 : 1, u'0');
    if (m_hasBarForOne)
        text.replace(u'1', u'I');
    QPainterPath path = m_face.write(text, m_spacing);
    if (m_underlinesSixAndNine && (number == 6 || number == 9))
        path.addRect(-0.3, 0.6, 0.6, 0.08);
    return QTransform::fromScale(m_stretch, 1).map(path);
}

void Ink::paint(QPainter &painter, Dice &dice, const QPainterPath &path, double height, const QColor &colour) const
{
    const double depth = m_depth * height;
    const QColor opposite = qGray(colour.rgb()) > 110 ? Qt::black : Qt::white;
    QBrush fill = colour;
    switch (m_effect) {
    case Effect::Plain:
        break;
    case Effect::Outlined:
        painter.strokePath(path, roundPen(opposite, 2 * depth));
        break;
    case Effect::Shadowed:
        painter.fillPath(path.translated(depth, depth), withAlpha(opposite, 0.6));
        break;
    case Effect::Shiny:
        fill = shine(dice, path.boundingRect(), colour);
        [[fallthrough]];
    case Effect::Carved: {
        const QPointF light(depth * 0.6, depth * (m_stretch < 1 ? -0.8 : 0.8));
        painter.fillPath(path.translated(light), withAlpha(Qt::white, dice.between(0.15, 0.7)));
        painter.fillPath(path.translated(-light), withAlpha(Qt::black, dice.between(0.3, 0.7)));
        break;
    }
    case Effect::Glowing:
        for (int ring = 3; ring > 0; --ring)
            painter.strokePath(path, roundPen(withAlpha(colour, 0.17), 2 * ring * depth));
        fill = colour.lighter(100 + static_cast<int>(m_depth * 1500));
        break;
    case Effect::Hollow:
        painter.strokePath(path, roundPen(colour, std::max(depth, 0.8)));
        return;
    case Effect::Extruded:
        for (int step = 6; step > 0; --step)
            painter.fillPath(path.translated(step * depth / 3, step * depth / 3), colour.darker(170));
        break;
    case Effect::Lined:
        painter.fillPath(path, colour);
        fill = QBrush(withAlpha(opposite, 0.5), Qt::HorPattern);
    }
    painter.fillPath(path, fill);
}

} // namespace clockslide::drawing
