#include "app/drawing/game_shot.h"

#include "app/drawing/game_disc.h"
#include "app/drawing/surfaces.h"

#include <QBuffer>
#include <QPainter>

namespace clockslide::drawing {
namespace {

void paintInFront(GameScene &scene, const QPainterPath &path, const QBrush &brush)
{
    QPainter painter(&scene.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path, brush);
    for (int node = 0; node < std::ssize(scene.discs); ++node) {
        const QTransform fromDisc = scene.fromDisc(node);
        if (!path.controlPointRect().intersects(fromDisc.mapRect(QRectF(-0.6, -0.6, 1.2, 1.2))))
            continue;
        int hidden = 0;
        for (int y = -3; y <= 3; ++y) {
            for (int x = -2; x <= 2; ++x)
                hidden += path.contains(fromDisc.map(QPointF(x, y) * 0.19)) ? 1 : 0;
        }
        scene.discs[node].covered = std::min(scene.discs[node].covered + hidden / 35.0, 1.0);
    }
}

QBrush clothes(Dice &dice, const QRectF &box)
{
    QLinearGradient gradient(box.topLeft(), box.bottomRight());
    const QColor main = dice.colour();
    const double plain = dice.chance(0.4) ? 1 : 0.4;
    for (int stop = 0; stop <= 6; ++stop)
        gradient.setColorAt(stop / 6.0, dice.chance(plain) ? main : dice.near(QColor(170, 130, 120), 90));
    return gradient;
}

void paintCharacter(GameScene &scene, Dice &dice, QPointF feet, double height)
{
    QPainterPath body;
    body.setFillRule(Qt::WindingFill);
    body.addEllipse(QPointF(0, -0.91), 0.08, 0.09);
    body.addRoundedRect(QRectF(-0.13, -0.82, 0.26, 0.44), 0.07, 0.07);
    body.addRect(QRectF(-0.1, -0.42, 0.08, 0.42));
    body.addRect(QRectF(0.02, -0.42, 0.08, dice.between(0.3, 0.42)));
    body = QTransform::fromScale(height * dice.between(0.8, 1.4), height).map(body).translated(feet);
    paintInFront(scene, body, clothes(dice, body.boundingRect()));
}

void paintHandOver(GameScene &scene, Dice &dice, int node)
{
    const double width = dice.between(0.06, 0.25);
    const double tip = dice.between(-1, 0.8);
    const double hub = 1 / scene.discRadius;
    QPainterPath hand;
    hand.addPolygon(QPolygonF({{0, hub}, {width, tip + 1}, {dice.about(0.3), tip}, {-width, tip + 1}}));
    paintInFront(scene, scene.fromDisc(node).map(hand), dice.near(QColor(235, 215, 160), 70));
}

void paintCaption(GameScene &scene, Dice &dice, const Typeface &face)
{
    QString text;
    for (int letters = 4 + dice.below(16); letters > 0; --letters)
        text += QChar(dice.chance(0.15) ? u' ' : dice.oneOf(std::array{u'a', u'a', u'A', u'0'}) + dice.below(10));
    const QSizeF size = scene.image.size();
    const double height = size.height() * dice.between(0.02, 0.045);
    const double y = dice.chance(0.5) ? dice.between(0.03, 0.2) : dice.between(0.82, 0.97);
    const QPointF at(size.width() * (dice.chance(0.5) ? dice.between(0.1, 0.3) : dice.between(0.7, 0.9)),
                     size.height() * y);
    QPainterPath path = QTransform::fromScale(height, height).map(face.write(text)).translated(at);
    if (dice.chance(0.3))
        path.addEllipse(QPointF(path.boundingRect().left() - height, at.y()), 0.7 * height, 0.7 * height);
    paintInFront(scene, path, dice.near(QColor(225, 225, 230), 40));
}

void standTelevision(GameScene &scene, Dice &dice)
{
    const QRectF frame = scene.image.rect();
    const double yaw = dice.about(0.6);
    const double pitch = dice.about(0.4);
    const double distance = frame.width() * dice.between(1.3, 3);
    QTransform view = QTransform::fromTranslate(-frame.width() / 2, -frame.height() / 2) *
                      QTransform(std::cos(yaw), 0, std::sin(yaw) / distance, 0, std::cos(pitch),
                                 std::sin(pitch) / distance, 0, 0, 1) *
                      QTransform().rotate(dice.about(14));
    const QRectF box = view.mapRect(frame);
    const double scale = dice.between(0.75, 1) * std::min(frame.width() / box.width(), frame.height() / box.height());
    view *= QTransform::fromTranslate(-box.center().x(), -box.center().y()) * QTransform::fromScale(scale, scale) *
            QTransform::fromTranslate(frame.width() / 2, frame.height() / 2);
    QImage photo(scene.image.size(), QImage::Format_RGB32);
    QPainter painter(&photo);
    const QColor wall = dice.colour().darker(100 + dice.below(200));
    painter.drawImage(frame, drawSurface(dice, Surface(dice.below(7)), {160, 90}, wall, dice.between(10, 70)));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(view);
    painter.strokePath(
        [&] {
            QPainterPath edge;
            edge.addRect(frame);
            return edge;
        }(),
        QPen(QColor(15, 15, 18), frame.height() * dice.between(0.02, 0.1)));
    painter.drawImage(0, 0, scene.image);
    painter.resetTransform();
    const QPointF lamp{dice.between(0, frame.width()), dice.between(0, frame.height())};
    QRadialGradient glare(lamp, frame.height() * dice.between(0.2, 0.9));
    const QColor light = dice.near(QColor(235, 230, 220), 40);
    glare.setStops({{0, faded(light, dice.between(0, 0.35))}, {1, faded(light, 0)}});
    painter.fillRect(frame, glare);
    painter.end();
    scene.image = photo;
    scene.moveDiscs(view);
}

/// Each colour gets a gain, a raised black and a share of the next, which shifts hues. Moiré and grain come on top.
void develop(QImage &image, Dice &dice)
{
    const double gamma = dice.scale(0.7, 1.3);
    const double exposure = dice.between(0.8, 1.35);
    const double black = dice.between(0, 30);
    std::array<std::array<int, 256>, 3> curves{};
    for (std::array<int, 256> &curve : curves) {
        const double gain = exposure * (1 + dice.about(0.22));
        const double lift = black * dice.between(0.6, 1.4);
        for (int level = 0; level < 256; ++level)
            curve[level] = qRound(lift + (255 - lift) * gain * std::pow(level / 255.0, gamma));
    }
    const int turn = qRound(dice.about(50));
    const int wash = dice.below(35);
    const int grain = dice.below(14);
    const double depth = dice.chance(0.7) ? dice.between(0, 45) : 0;
    std::array<int, 256> wave{};
    for (int phase = 0; phase < 256; ++phase)
        wave[phase] = qRound(256 + depth * std::sin(phase / 40.74));
    const std::array<double, 3> pace{dice.about(70), dice.about(70), dice.about(40) / image.width()};
    const int fringe = dice.below(86);
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        std::uint64_t bits = 0;
        for (int x = 0; x < image.width(); ++x, bits >>= 24U) {
            bits = x % 2 == 0 ? dice.next() : bits;
            const std::array<int, 3> from{qRed(row[x]), qGreen(row[x]), qBlue(row[x])};
            const int phase = static_cast<int>(pace[0] * x + pace[1] * y + pace[2] * x * y);
            const auto part = [&](int own, int next, int last) {
                const int mixed =
                    from[own] +
                    (turn * (from[next] - from[last]) + wash * (from[next] + from[last] - 2 * from[own])) / 256;
                const int level = curves[own][std::clamp(mixed, 0, 255)] * wave[(phase + own * fringe) & 255] / 256;
                return std::clamp(level + static_cast<std::int8_t>(bits >> (8 * own)) * grain / 128, 0, 255);
            };
            row[x] = qRgb(part(0, 1, 2), part(1, 2, 0), part(2, 0, 1));
        }
    }
}

/// The smallest disc stays some pixels across, as no one could read it otherwise.
void soften(GameScene &scene, Dice &dice)
{
    const double least = std::ranges::min(scene.discs, {}, &GameScene::Disc::radius).radius;
    const QSize size = scene.image.size();
    scene.image = scene.image
                      .scaled(size * dice.scale(std::clamp(7 / least, 0.3, 1.0), 1), Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation)
                      .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void saveAsJpeg(QImage &image, Dice &dice)
{
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 35 + dice.below(60));
    image = QImage::fromData(jpeg.data(), "JPEG").convertToFormat(QImage::Format_RGB32);
}

} // namespace

GameCamera anyGameCamera(Dice &dice, Repertoire repertoire)
{
    // Of every five degrees, one is kept out of training.
    const int band = dice.chance(0.6) ? 7 + dice.below(6) : dice.below(13);
    const double tilt = 5 * band + (repertoire == Repertoire::Unseen ? dice.between(0, 1) : dice.between(1, 5));
    const double zoom = dice.between(0.6, 1);
    return {
        dice.between(0, 360), tilt, zoom, {dice.about((1 - zoom) / 2), dice.about((1 - zoom) / 2)}, dice.scale(2.1, 6)};
}

void addGameClutter(GameScene &scene, Dice &dice, const Typeface &face)
{
    const int nodes = static_cast<int>(scene.discs.size());
    if (dice.chance(0.2))
        paintHandOver(scene, dice, dice.below(nodes));
    if (dice.chance(0.8)) {
        const double reach = dice.chance(0.25) ? dice.between(0.7, 1.2) : dice.between(0, 0.5);
        const QPointF feet = QTransform().rotate(dice.between(0, 360)).map(QPointF(0, reach));
        const double unit = scene.fromFloor.mapRect(QRectF(feet, QSizeF(0.01, 0.01))).width() * 80;
        paintCharacter(scene, dice, scene.fromFloor.map(feet), unit * dice.between(0.25, 0.5));
    }
    for (int captions = dice.below(4); captions > 0; --captions)
        paintCaption(scene, dice, face);
}

void coverDisc(GameScene &scene, Dice &dice, int node)
{
    const GameScene::Disc disc = scene.discs[node];
    const QRectF box = scene.fromDisc(node).mapRect(QRectF(-0.5, -0.5, 1, 1));
    if (dice.chance(0.3)) {
        paintCharacter(scene, dice, disc.middle + QPointF(0, 2.3 * box.width()), 3.8 * box.width());
        return;
    }
    const QSizeF size{box.width() * dice.between(1, 2), box.height() * dice.between(1.1, 2.2)};
    const QPointF middle = disc.middle + QPointF{dice.about(0.3), dice.about(0.3)} * disc.radius;
    const double rounding = dice.between(0, 150);
    QPainterPath path;
    path.addRoundedRect(QRectF(middle - QPointF(size.width(), size.height()) / 2, size), rounding, rounding,
                        Qt::RelativeSize);
    paintInFront(scene, path, clothes(dice, path.boundingRect()));
}

void addBadge(GameScene &scene, Dice &dice, const Typeface &face, int node)
{
    const double radius = scene.discs[node].radius * dice.between(0.3, 0.7);
    const QPointF way = QTransform().rotate(dice.between(0, 360)).map(QPointF(0, dice.between(1.1, 1.6)));
    const QPointF middle = scene.fromDisc(node).map(way);
    const bool isYellow = dice.chance(0.5);
    QPainterPath badge;
    badge.addEllipse(middle, radius, radius);
    paintInFront(scene, badge, isYellow ? QColor(0xffc857) : QColor(0x14161c));
    const QPainterPath number =
        QTransform::fromScale(radius, radius).map(face.write(QString::number(1 + dice.below(9))));
    paintInFront(scene, number.translated(middle), isYellow ? Qt::black : Qt::white);
}

void photographScreen(GameScene &scene, Dice &dice)
{
    standTelevision(scene, dice);
    soften(scene, dice);
    develop(scene.image, dice);
    saveAsJpeg(scene.image, dice);
}

void compressScreenshot(GameScene &scene, Dice &dice)
{
    if (dice.chance(0.3))
        soften(scene, dice);
    if (dice.chance(0.5))
        saveAsJpeg(scene.image, dice);
}

} // namespace clockslide::drawing
