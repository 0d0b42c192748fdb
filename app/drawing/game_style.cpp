#include "app/drawing/game_style.h"

#include "app/drawing/ornate_digits.h"

#include <QTransform>

#include <numbers>

namespace clockslide::drawing {
namespace {

void pickValueColours(GameStyle &style, Dice &dice, double stray)
{
    constexpr std::array hues{6, 35, 96, 184, 246};
    const double saturation = dice.between(0.55, 1);
    for (std::size_t i = 0; i < style.colours.size(); ++i) {
        // No picture of the game's 6 is known.
        const int hue = i < hues.size() ? hues[i] + 360 + qRound(dice.about(stray)) : dice.below(360);
        const int depth = std::min(qRound(255 * saturation * dice.between(0.75, 1.15)), 255);
        style.colours[i] = QColor::fromHsv(hue % 360, depth, 255 - dice.below(45)).toRgb();
    }
}

void pickFontGlyphs(GameStyle &style, Dice &dice, const Typeface &face)
{
    const double stretch = dice.scale(0.85, 1.3);
    const double flourish = dice.chance(0.3) ? 0.6 : 0;
    const double boldness = dice.chance(0.3) ? dice.between(0.02, 0.07) : 0;
    for (int value = 1; value <= 6; ++value) {
        QPainterPath path = face.write(QString::number(value));
        const QRectF box = path.boundingRect();
        const double size = 1 / std::max({box.height(), box.width() * stretch, 0.8});
        path = QTransform::fromScale(size * stretch, size).map(path.translated(-box.center()));
        if (boldness > 0)
            path = path.united(QPainterPathStroker(QPen(Qt::black, boldness)).createStroke(path));
        style.glyphs[value - 1] = dice.chance(flourish) ? withFlourish(dice, path) : path;
    }
}

} // namespace

double GameStyle::discRadius(int nodes) const
{
    return std::min(fill * std::sin(std::numbers::pi / std::max({nodes, leastPlaces, 5})), 0.44);
}

GameStyle gameStyle(std::uint64_t seed)
{
    Dice dice(seed);
    GameStyle style;
    style.seed = dice.next();
    pickValueColours(style, dice, 5);
    style.glyphs = ornateDigits(dice, Repertoire::Training);
    style.digitHeight = dice.between(1.45, 1.75);
    style.mottling = dice.between(0.2, 0.6);
    style.emptyRing = dice.between(0.3, 0.45);
    return style;
}

GameStyle anyGameStyle(std::uint64_t seed, const Typefaces &faces)
{
    using Disc = GameStyle::Disc;
    using Digit = GameStyle::Digit;
    Dice dice(seed);
    GameStyle style;
    style.seed = dice.next();
    style.face = faces.pick(dice);
    style.disc = dice.chance(0.45)
                     ? Disc::Ornate
                     : dice.oneOf(std::array{Disc::Ring, Disc::Ring, Disc::Filled, Disc::Filled, Disc::Halo});
    const bool isOrnate = style.disc == Disc::Ornate;
    style.digit = isOrnate || dice.chance(0.45) ? Digit::Coloured : Digit::White;
    if (style.disc == Disc::Filled && dice.chance(0.15))
        style.digit = Digit::Dark;
    pickValueColours(style, dice, 10);
    if (dice.chance(isOrnate ? 0.55 : 0.12))
        style.glyphs = ornateDigits(dice, faces.repertoire());
    else
        pickFontGlyphs(style, dice, faces.pick(dice));
    style.digitHeight = isOrnate ? dice.between(1.25, 1.85) : dice.between(0.7, 1.6);
    style.ringWidth = isOrnate ? dice.scale(0.04, 0.11) : dice.scale(0.04, 0.22);
    style.glow = dice.chance(0.15) ? 0 : dice.between(0.2, 1);
    style.mottling = dice.chance(isOrnate ? 0.85 : 0.1) ? dice.between(0.2, 1) : 0;
    style.fill = dice.between(0.55, 0.93);
    // Whether the game's discs grow on its smaller clocks is not known.
    style.leastPlaces = dice.chance(0.25) ? 9 + dice.below(5) : 0;
    style.emptyRing = dice.chance(0.6) ? dice.between(0.2, 0.7) : 0;
    style.isTurned = dice.chance(0.9);
    return style;
}

} // namespace clockslide::drawing
