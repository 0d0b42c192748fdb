#include "app/drawing/surfaces.h"

#include <QPainter>

namespace clockslide::drawing {
namespace {

QPointF anywhere(Dice &dice, QSize size)
{
    return {dice.between(0, size.width()), dice.between(0, size.height())};
}

/// Random colours, stretched smoothly over the picture.
void addNoise(QPainter &painter, Dice &dice, QSize grains, const QColor &base, double strength)
{
    QImage noise(grains.expandedTo({2, 2}), QImage::Format_RGB32);
    for (int y = 0; y < noise.height(); ++y) {
        for (int x = 0; x < noise.width(); ++x)
            noise.setPixel(x, y, dice.near(base, strength).rgb());
    }
    painter.drawImage(painter.window(), noise);
}

void addShapes(QPainter &painter, Dice &dice, int count, const QColor &base, double strength)
{
    const QSize size = painter.window().size();
    for (int i = 0; i < count; ++i) {
        const QColor colour = dice.near(base, strength);
        const QPointF at = anywhere(dice, size);
        const QSizeF extent{dice.scale(3, size.width() / 3.0 + 4), dice.scale(3, size.height() / 3.0 + 4)};
        const bool isFilled = dice.chance(0.5);
        painter.setPen(isFilled ? QPen(Qt::NoPen) : QPen(colour, dice.scale(0.7, 5)));
        painter.setBrush(isFilled ? QBrush(colour) : QBrush());
        switch (dice.below(4)) {
        case 0:
            painter.drawRect(QRectF(at, extent));
            break;
        case 1:
            painter.drawEllipse(QRectF(at, extent));
            break;
        case 2:
            painter.drawArc(QRectF(at, extent), i * 997 % 5760, dice.below(4000));
            break;
        default:
            painter.drawPolygon(QPolygonF(
                {at, at + QPointF(extent.width(), dice.about(40)), at + QPointF(dice.about(40), extent.height())}));
        }
    }
}

void addBands(QPainter &painter, Dice &dice, bool bothWays, const QColor &colour)
{
    const int reach = painter.window().width() + painter.window().height();
    const int step = 3 + dice.below(14);
    painter.rotate(dice.between(0, 90));
    painter.setOpacity(0.5);
    for (int at = -reach; at < reach; at += 2 * step) {
        painter.fillRect(at, -reach, step, 2 * reach, colour);
        if (bothWays)
            painter.fillRect(-reach, at, 2 * reach, step, colour);
    }
}

} // namespace

QImage drawSurface(Dice &dice, Surface surface, QSize size, const QColor &base, double strength)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(base);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    switch (surface) {
    case Surface::Flat:
        break;
    case Surface::Shaded:
        addNoise(painter, dice, {2, 2}, base, strength);
        break;
    case Surface::Cloudy:
        addNoise(painter, dice, size / dice.scale(10, 60), base, strength);
        painter.setOpacity(0.4);
        addNoise(painter, dice, size / dice.scale(3, 10), base, strength);
        break;
    case Surface::Wood: {
        const QSize grains{2 + dice.below(12), static_cast<int>(size.height() / dice.between(1, 5))};
        addNoise(painter, dice, dice.chance(0.5) ? grains : grains.transposed(), base, strength);
        break;
    }
    case Surface::Busy:
        addNoise(painter, dice, size / 50, base, strength);
        addShapes(painter, dice, std::min(size.width() * size.height() / 1200 + 3, 300), base, strength * 1.5);
        break;
    case Surface::Striped:
    case Surface::Chequered:
        addBands(painter, dice, surface == Surface::Chequered, dice.near(base, strength));
    }
    return image;
}

QImage drawLandscape(Dice &dice, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    addNoise(painter, dice, {5, 5}, dice.near(Qt::gray, 40), 90);
    for (int i = 0; i < 30; ++i)
        addShapes(painter, dice, 3, dice.colour(), 40);
    return image;
}

QImage drawCartoon(Dice &dice, QSize size, const std::vector<QColor> &colours, double grain)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(dice.oneOf(colours));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen outline =
        dice.chance(0.35) ? QPen(dice.colour().darker(400), grain * dice.scale(0.01, 0.06)) : Qt::NoPen;
    for (int left = 4 + static_cast<int>(0.8 * size.width() * size.height() / (grain * grain)); left > 0; --left) {
        const QPointF at = anywhere(dice, size);
        const double angle = dice.chance(0.5) ? 0 : dice.between(0, 180);
        painter.setTransform(QTransform::fromTranslate(at.x(), at.y()).rotate(angle));
        QRectF box{0, 0, grain * dice.scale(0.12, 2.5), grain * dice.scale(0.12, 2.5)};
        box.moveCenter({});
        painter.setPen(outline);
        painter.setBrush(dice.oneOf(colours));
        const int shape = dice.below(4);
        if (shape == 0)
            painter.setPen(QPen(painter.brush(), grain * dice.scale(0.04, 0.3), Qt::SolidLine, Qt::RoundCap));
        const double corner = shape == 1 ? 0 : std::min(box.width(), box.height()) / 2;
        if (shape == 0)
            painter.drawArc(box, 0, 800 + dice.below(3000));
        else if (shape == 3)
            painter.drawEllipse(box);
        else
            painter.drawRoundedRect(box, corner, corner);
    }
    return image;
}

} // namespace clockslide::drawing
