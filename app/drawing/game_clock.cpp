#include "app/drawing/game_clock.h"

#include "app/drawing/game_disc.h"
#include "app/drawing/surfaces.h"

#include <QPainter>
#include <QtMath>

namespace clockslide::drawing {
namespace {

QTransform viewOfFloor(const GameCamera &camera, double reach, QSize size)
{
    const double tilt = qDegreesToRadians(camera.tilt);
    const QTransform lens(1, 0, 0, 0, std::cos(tilt), -std::sin(tilt) / camera.distance, 0, 0, 1);
    QPolygonF rim;
    for (int degrees = 0; degrees < 360; degrees += 10)
        rim << lens.map(QTransform().rotate(degrees).map(QPointF(0, reach)));
    const QRectF box = rim.boundingRect();
    const double scale = camera.zoom * std::min(size.width() / box.width(), size.height() / box.height());
    return QTransform().rotate(camera.turn) * lens * QTransform::fromTranslate(-box.center().x(), -box.center().y()) *
           QTransform::fromScale(scale, scale) *
           QTransform::fromTranslate(size.width() * (0.5 + camera.shift.x()), size.height() * (0.5 + camera.shift.y()));
}

void paintSky(QPainter &painter, const GameStyle &style, QSize size)
{
    Dice dice(style.seed + 2);
    const QColor base = style.isDaylit ? dice.colour() : dice.colour().darker(450 + dice.below(1200));
    const Surface surface = dice.oneOf(
        std::array{Surface::Flat, Surface::Shaded, Surface::Cloudy, Surface::Cloudy, Surface::Cloudy, Surface::Busy});
    painter.drawImage(QRect({}, size), drawSurface(dice, surface, {128, 72}, base, dice.between(5, 40)));
    for (int stars = dice.chance(0.6) ? dice.below(200) : 0; stars > 0; --stars) {
        const QPointF at{dice.between(0, size.width()), dice.between(0, size.height())};
        const double side = size.height() * dice.scale(0.001, 0.007);
        const QColor colour = dice.near(QColor(170, 200, 230), 80);
        painter.fillRect(QRectF(at, QSizeF(side, side)), faded(colour, dice.between(0.2, 1)));
    }
}

void paintRim(QPainter &painter, Dice &dice, double radius)
{
    const QColor colour = dice.chance(0.5) ? dice.near(QColor(130, 140, 220), 50) : dice.colour();
    QPen pen(faded(colour, dice.between(0.2, 1)), dice.scale(0.004, 0.025));
    if (dice.chance(0.4))
        pen.setDashPattern({dice.scale(3, 60), dice.scale(3, 60)});
    painter.setPen(pen);
    painter.drawEllipse(QPointF(), radius, radius);
    if (dice.chance(0.45)) {
        painter.setPen(QPen(pen.color(), dice.scale(0.004, 0.012)));
        const int count = 12 + dice.below(130);
        paintTicks(painter, dice, count, radius, radius * dice.between(1.03, 1.1), 0.5);
    }
}

/// The track that the discs lie on, and the rings within and round it.
void paintFloor(QPainter &painter, const GameStyle &style, double disc)
{
    Dice dice(style.seed + 3);
    const double half = std::min(disc * dice.between(1.1, 1.5), 0.55);
    if (dice.chance(0.7)) {
        const int grey = 15 + dice.below(style.isDaylit ? 240 : 55);
        const QColor stone = dice.near(QColor(grey, grey, std::min(grey + dice.below(25), 255)), 14);
        QBrush brush(drawSurface(dice, dice.chance(0.5) ? Surface::Cloudy : Surface::Busy, {64, 64}, stone,
                                 dice.between(0, 22)));
        brush.setTransform(QTransform::fromScale(0.02, 0.02));
        QPainterPath track;
        track.addEllipse(QPointF(), 1 + half, 1 + half);
        if (dice.chance(0.6))
            track.addEllipse(QPointF(), 1 - half, 1 - half);
        painter.fillPath(track, brush);
    }
    for (int rims = dice.below(5); rims > 0; --rims)
        paintRim(painter, dice, std::min(1 + half + dice.between(0, 0.25), 1.7));
    for (int rims = dice.below(5); rims > 0; --rims)
        paintRim(painter, dice, (1 - half) * (dice.chance(0.3) ? 0.95 : dice.between(0.1, 0.6)));
    if (dice.chance(0.15))
        paintRim(painter, dice, 1);
    for (int hands = dice.below(3); hands > 0; --hands) {
        const QPolygonF hand({{0, 0.05}, {dice.between(0.02, 0.06), -0.35}, {0, half - 1}, {-0.04, -0.35}});
        QPainterPath path;
        path.addPolygon(QTransform().rotate(dice.between(0, 360)).map(hand));
        painter.fillPath(path, dice.near(QColor(235, 215, 150), 50));
    }
}

/// The half-axes of the ellipse that a disc makes, the shorter first.
std::pair<double, double> halfAxesOf(const QTransform &fromDisc)
{
    const QPointF across = (fromDisc.map(QPointF(1, 0)) - fromDisc.map(QPointF(-1, 0))) / 2;
    const QPointF down = (fromDisc.map(QPointF(0, 1)) - fromDisc.map(QPointF(0, -1))) / 2;
    const double sum = std::hypot(across.x() + down.y(), across.y() - down.x());
    const double difference = std::hypot(across.x() - down.y(), across.y() + down.x());
    return {std::abs(sum - difference) / 2, (sum + difference) / 2};
}

} // namespace

QTransform GameScene::fromDisc(double node) const
{
    const double degrees = 360 * node / static_cast<double>(discs.size());
    return QTransform().rotate(degrees).translate(0, -1).scale(discRadius, discRadius) * fromFloor;
}

void GameScene::moveDiscs(const QTransform &view)
{
    fromFloor *= view;
    for (int node = 0; node < std::ssize(discs); ++node) {
        discs[node].middle = fromDisc(node).map(QPointF());
        discs[node].radius = halfAxesOf(fromDisc(node)).first;
    }
}

int GameScene::topNode() const
{
    const auto offUp = [centre = fromFloor.map(QPointF())](const Disc &disc) {
        return std::abs(std::atan2(disc.middle.x() - centre.x(), centre.y() - disc.middle.y()));
    };
    return static_cast<int>(std::ranges::min_element(discs, {}, offUp) - discs.begin());
}

GameScene drawGameClock(const GameStyle &style, const clocks::Clock &clock, const std::vector<bool> &isCleared,
                        const GameCamera &camera, QSize size)
{
    const double disc = style.discRadius(clock.size());
    GameScene scene{QImage(size, QImage::Format_RGB32), std::vector<GameScene::Disc>(clock.size()),
                    viewOfFloor(camera, 1 + 1.1 * disc, size), disc};
    scene.moveDiscs();
    QPainter painter(&scene.image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintSky(painter, style, size);
    painter.setTransform(scene.fromFloor);
    paintFloor(painter, style, disc);
    for (int node = 0; node < clock.size(); ++node) {
        const int value = node < std::ssize(isCleared) && isCleared[node] ? 0 : clock.value(node);
        const double back = style.isTurned ? 0 : -camera.turn - 360.0 * node / clock.size();
        const int side = std::clamp(qRound(2 * discReach * halfAxesOf(scene.fromDisc(node)).second), 16, 512);
        painter.setTransform(QTransform().rotate(back) * scene.fromDisc(node));
        painter.drawImage(QRectF(-discReach, -discReach, 2 * discReach, 2 * discReach),
                          drawGameDisc(style, node, value, side));
    }
    painter.end();
    return scene;
}

GameScene drawGameClock(std::uint64_t styleSeed, const clocks::Clock &clock, const std::vector<bool> &isCleared,
                        const GameCamera &camera, QSize size)
{
    return drawGameClock(gameStyle(styleSeed), clock, isCleared, camera, size);
}

} // namespace clockslide::drawing
