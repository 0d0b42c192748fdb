#include "app/train/dial/dial_examples.h"

#include "app/drawing/game_shot.h"
#include "app/drawing/surfaces.h"
#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"
#include "core/picture/dial/disc_detector.h"
#include "core/picture/dial/disc_patch.h"

#include <QPainter>

namespace clockslide::train {
namespace {

using drawing::Dice;
using picture::DialModel;
using picture::Point;

Point pointOf(QPointF point)
{
    return {point.x(), point.y()};
}

picture::Pixels pixelsIn(const QImage &image)
{
    return {image.constBits(), image.width(), image.height(), static_cast<std::size_t>(image.bytesPerLine())};
}

picture::Ellipse ellipseOf(const QTransform &fromDisc)
{
    const auto at = [&](double x, double y) { return pointOf(fromDisc.map(QPointF(x, y))); };
    return picture::Ellipse::fromAxes(at(0, 0), (at(1, 0) - at(-1, 0)) * 0.5, (at(0, 1) - at(0, -1)) * 0.5);
}

/// Other lights and other games have other colours.
cv::Mat recoloured(const cv::Mat &patch, Dice &dice)
{
    std::array order{0, 1, 2};
    if (dice.chance(0.25))
        dice.shuffle(order);
    const double gain = dice.scale(0.65, 1.3);
    cv::Matx44f mix;
    for (int colour = 0; colour < 3; ++colour)
        mix(colour, order[colour]) = static_cast<float>(gain * (1 + dice.about(0.15)));
    cv::Mat result;
    cv::transform(patch, result, mix);
    return result;
}

/// An elastic distortion, which makes many typefaces of one.
cv::Mat wobbled(const cv::Mat &patch, Dice &dice)
{
    const double most = dice.between(0, 3.5);
    cv::Mat_<cv::Vec2f> coarse(6, 6, cv::Vec2f());
    for (cv::Vec2f &shift : cv::Mat_<cv::Vec2f>(coarse(cv::Rect(1, 1, 4, 4)))) {
        shift[0] = static_cast<float>(dice.about(most));
        shift[1] = static_cast<float>(dice.about(most));
    }
    cv::Mat_<cv::Vec2f> map;
    cv::resize(coarse, map, patch.size(), 0, 0, cv::INTER_CUBIC);
    for (int y = 0; y < map.rows; ++y) {
        for (int x = 0; x < map.cols; ++x)
            map(y, x) += cv::Vec2f(static_cast<float>(x), static_cast<float>(y));
    }
    cv::Mat result;
    cv::remap(patch, result, map, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return result;
}

/// It is -1 where the digit is half hidden, as either answer would do there.
int contentOf(const DialScene &scene, int node)
{
    const double covered = scene.drawn.discs[node].covered;
    if (covered > 0.3)
        return covered > 0.6 ? DialModel::covered : -1;
    if (scene.values[node] == 0)
        return scene.style.emptyRing > 0 ? DialModel::emptyRing : DialModel::bareFloor;
    return scene.values[node] <= DialModel::highestValue ? scene.values[node] : DialModel::otherSign;
}

} // namespace

DialScene::DialScene(std::uint64_t seed, const drawing::Typefaces &faces) : style(anyGameStyle(seed, faces))
{
    Dice dice(~seed);
    // The digit and the hue vote apart, so the hue must tell the networks nothing.
    dice.shuffle(style.colours);
    if (dice.chance(0.06))
        style.colours.fill(dice.chance(0.5) ? style.colours[0] : QColor(Qt::lightGray));
    style.isDaylit = dice.chance(0.08);
    // A mix of typefaces shows each of them on more kinds of disc.
    const drawing::GameStyle other = anyGameStyle(dice.next(), faces);
    for (std::size_t i = 0; i < style.glyphs.size(); ++i)
        style.glyphs[i] = dice.chance(0.25) ? other.glyphs[i] : style.glyphs[i];
    values.resize(5 + dice.below(9));
    const double clearedShare = dice.chance(0.3) ? dice.between(0.1, 0.6) : 0;
    std::vector<bool> isCleared;
    for (int &value : values) {
        value = dice.chance(0.04) ? 7 + dice.below(6) : 1 + dice.below(6);
        isCleared.push_back(dice.chance(clearedShare));
    }
    const int nodes = static_cast<int>(values.size());
    const drawing::GameCamera camera = anyGameCamera(dice, faces.repertoire());
    turn = camera.turn;
    const int height = 270 + dice.below(150);
    drawn = drawGameClock(style, clocks::Clock(values), isCleared, camera, {height * 3 / 2, height});
    for (int node = 0; node < nodes; ++node)
        values[node] = isCleared[node] ? 0 : values[node];
    addGameClutter(drawn, dice, style.face.value());
    if (dice.chance(0.4))
        coverDisc(drawn, dice, dice.below(nodes));
    for (int badges = dice.chance(0.2) ? 4 : 0; badges > 0; --badges)
        addBadge(drawn, dice, style.face.value(), dice.below(nodes));
    dice.chance(0.45) ? photographScreen(drawn, dice) : compressScreenshot(drawn, dice);
    pyramid.emplace(pixelsIn(drawn.image));
}

DetectorExample cutForDetector(const DialScene &scene, Dice &dice)
{
    constexpr int side = DetectorExample::side;
    const int nodes = static_cast<int>(scene.values.size());
    const picture::Ellipse chosen = ellipseOf(scene.drawn.fromDisc(dice.below(nodes)));
    const double step = chosen.longerRadius() / (dice.chance(0.85) ? dice.scale(5.5, 14) : dice.scale(3, 40));
    const Point centre = pointOf(scene.drawn.fromFloor.map(QPointF()));
    const Point middle =
        chosen.middle + (centre - chosen.middle) * dice.between(-0.3, 1) + Point{dice.about(30), dice.about(30)} * step;
    const double angle = dice.chance(0.3) ? dice.between(0, 6.283) : dice.about(0.2);
    const Point across = Point{std::cos(angle), std::sin(angle)} * step;
    const Point down{-across.y, across.x};
    const QTransform toCut = (QTransform::fromTranslate(-side / 2.0, -side / 2.0) *
                              QTransform(across.x, across.y, down.x, down.y, middle.x, middle.y))
                                 .inverted();
    DetectorExample example{
        picture::detectorInput(recoloured(scene.pyramid->cut(middle, across, down, {side, side}), dice)), {}};
    for (int node = 0; node < nodes; ++node) {
        const picture::Ellipse ellipse = ellipseOf(scene.drawn.fromDisc(node) * toCut);
        const double radius = ellipse.longerRadius();
        const bool isThere = scene.values[node] > 0 || scene.style.emptyRing > 0;
        if (isThere && radius > 0.75 * DialModel::leastRadius && radius < 1.3 * DialModel::mostRadius)
            example.discs.push_back({ellipse, scene.drawn.discs[node].covered < 0.6 &&
                                                  radius >= DialModel::leastRadius && radius <= DialModel::mostRadius});
    }
    return example;
}

DetectorExample cutBackground(const QImage &image, Dice &dice)
{
    const Point middle{dice.between(0.2, 0.8) * image.width(), dice.between(0.2, 0.8) * image.height()};
    const double step = dice.scale(0.7, 2.5);
    const cv::Mat cut = picture::Pyramid(pixelsIn(image))
                            .cut(middle, {step, 0}, {0, step}, {DetectorExample::side, DetectorExample::side});
    return {picture::detectorInput(recoloured(cut, dice)), {}};
}

DiscExample cutForReader(const DialScene &scene, Dice &dice)
{
    const int nodes = static_cast<int>(scene.values.size());
    int node = 0;
    int content = -1;
    for (int tries = 0; content < 0 && tries < nodes; ++tries) {
        node = dice.below(nodes);
        content = contentOf(scene, node);
    }
    double turn = dice.about(22) + (scene.style.isTurned ? 0 : -scene.turn - 360.0 * node / nodes);
    QTransform fromDisc = scene.drawn.fromDisc(node);
    if (content < 0 || dice.chance(0.06)) {
        // The floor between two discs, or beside one.
        const bool hasRoom = scene.drawn.discRadius < 1.6 / nodes;
        const double aside = dice.chance(0.5) ? dice.between(1.3, 2.5) : -dice.between(1.3, 2);
        fromDisc = QTransform::fromTranslate(0, hasRoom ? 0 : aside) * scene.drawn.fromDisc(node + 0.5);
        content = DialModel::bareFloor;
    } else if (content >= 1 && content <= DialModel::highestValue && dice.chance(0.05)) {
        // Some digits look the same upside down, so that is left out.
        turn += dice.between(55, 145) * (dice.chance(0.5) ? 1 : -1);
        content = DialModel::askew;
    }
    const double size = picture::patchReach * std::exp(dice.about(0.2));
    const double squash = std::exp(dice.about(0.18));
    const QPointF shift{dice.about(0.2), dice.about(0.2)};
    const QTransform toPicture = QTransform::fromScale(size * squash, size / squash).shear(dice.about(0.15), 0) *
                                 QTransform().translate(shift.x(), shift.y()).rotate(turn) * fromDisc;
    picture::Corners corners = picture::cornersOf({-1, -1}, {1, 1});
    for (Point &corner : corners)
        corner = pointOf(toPicture.map(QPointF(corner.x, corner.y)));
    const cv::Mat patch = recoloured(picture::cutDisc(*scene.pyramid, corners), dice);
    return {picture::discInput(dice.chance(0.6) ? wobbled(patch, dice) : patch), content};
}

QImage drawBackground(std::uint64_t seed, const drawing::Typefaces &faces)
{
    Dice dice(seed);
    const QColor ground = dice.colour();
    const auto surface = drawing::Surface(dice.below(7));
    QImage image = (dice.chance(0.25) ? drawLandscape(dice, {256, 256})
                                      : drawSurface(dice, surface, {256, 256}, ground, dice.between(5, 90)))
                       .convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const drawing::Typeface &face = faces.pick(dice);
    const QColor tile = dice.colour();
    const QColor ink = dice.colour();
    const bool hasTiles = dice.chance(0.5);
    const int pitch = 14 + dice.below(40);
    const double height = pitch * dice.between(0.3, 0.6);
    for (int y = dice.chance(0.8) ? 0 : image.height(); y < image.height(); y += pitch) {
        for (int x = 0; x < image.width(); x += pitch) {
            if (hasTiles)
                painter.fillRect(QRectF(x + 1, y + 1, pitch * 0.9, pitch * 0.9), tile);
            const QString text = hasTiles ? QString::number(dice.below(25)) : QString::number(dice.below(9000), 36);
            painter.fillPath(QTransform::fromScale(height, height)
                                 .map(face.write(text))
                                 .translated(x + pitch / 2.0, y + pitch / 2.0),
                             ink);
        }
    }
    painter.end();
    return image;
}

} // namespace clockslide::train
