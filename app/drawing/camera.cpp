#include "app/drawing/scene.h"
#include "app/drawing/surfaces.h"

#include <QBuffer>
#include <QPainter>

namespace clockslide::drawing {
namespace {

/// Moves the picture and the truth together.
void reproject(Scene &scene, QTransform view)
{
    const QRectF frame = view.mapRect(QRectF(scene.image.rect()));
    view *= QTransform::fromTranslate(-frame.x(), -frame.y());
    QImage image(frame.size().toSize(), QImage::Format_RGB32);
    image.fill(scene.image.pixel(0, 0));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(view);
    painter.drawImage(0, 0, scene.image);
    painter.end();
    scene.image = image;
    for (Scene::Number &number : scene.numbers) {
        const QPointF middle = view.map(number.middle);
        number = {number.value, middle, view.map(number.middle + number.across) - middle,
                  view.map(number.middle + number.down) - middle};
    }
    for (QRectF &box : scene.otherDigits)
        box = view.mapRect(box);
    scene.corners = view.map(scene.corners);
}

QTransform viewFromAnAngle(Dice &dice, QSizeF size)
{
    const double yaw = dice.about(0.8);
    const double pitch = dice.about(0.8);
    const double distance = std::max(size.width(), size.height()) * dice.between(1.6, 4);
    const QTransform tilt(std::cos(yaw), std::sin(yaw) * std::sin(pitch), std::sin(yaw) * std::cos(pitch) / distance, 0,
                          std::cos(pitch), -std::sin(pitch) / distance, 0, 0, 1);
    return QTransform::fromTranslate(-size.width() / 2, -size.height() / 2) * tilt *
           QTransform().rotate(dice.about(14));
}

void addGrain(QImage &image, Dice &dice, int strength)
{
    for (int y = 0; y < image.height(); ++y) {
        uchar *bytes = image.scanLine(y);
        std::uint64_t bits = 0;
        for (int i = 0; i < 4 * image.width(); ++i, bits >>= 8U) {
            bits = i % 8 == 0 ? dice.next() : bits;
            if (i % 4 != 3)
                bytes[i] =
                    static_cast<uchar>(std::clamp(bytes[i] + static_cast<std::int8_t>(bits) * strength / 128, 0, 255));
        }
    }
}

} // namespace

void degrade(Scene &scene, Dice &dice)
{
    const double height = scene.numbers.front().down.y();
    const bool isPhoto = height > 13 && dice.chance(0.4);
    if (isPhoto) {
        scene.style += ", photo";
        reproject(scene, viewFromAnAngle(dice, scene.image.size()));
        QPainter painter(&scene.image);
        painter.setOpacity(dice.between(0, 0.35));
        painter.drawImage(0, 0, drawSurface(dice, Surface::Shaded, scene.image.size(), Qt::gray, 128));
    }
    if (height > 13 && dice.chance(isPhoto ? 0.7 : 0.25)) {
        const QSize size = scene.image.size();
        const QImage small =
            scene.image.scaled(size * dice.scale(11 / height, 1), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        scene.image = small.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (isPhoto)
        addGrain(scene.image, dice, dice.below(12));
    if (isPhoto || dice.chance(0.3)) {
        QBuffer jpeg;
        scene.image.save(&jpeg, "JPEG", 30 + dice.below(65));
        scene.image = QImage::fromData(jpeg.data()).convertToFormat(QImage::Format_RGB32);
    }
}

} // namespace clockslide::drawing
