#pragma once

#include "app/drawing/typefaces.h"

#include <array>
#include <optional>

namespace clockslide::drawing {

/// The look of a clock such as Final Fantasy XIII-2 lays on the floor. Lengths are in radii of a disc.
struct GameStyle {
    enum class Disc { Ornate, Ring, Filled, Halo };
    enum class Digit { Coloured, White, Dark };

    std::uint64_t seed = 0; ///< It decides the details that are not named here.
    Disc disc = Disc::Ornate;
    Digit digit = Digit::Coloured;
    std::array<QColor, 6> colours;      ///< By value, from 1.
    std::array<QPainterPath, 6> glyphs; ///< Each is about 1 high, round the origin.
    std::optional<Typeface> face;       ///< For captions, and for values above 6.
    double digitHeight = 1.6;
    double ringWidth = 0.07;
    double glow = 0.5;
    double mottling = 0;  ///< How much of a digit's colour is tarnished, from 0 to 1.
    double fill = 0.8;    ///< A disc's width as a share of the way to the next.
    int leastPlaces = 0;  ///< Discs are no larger than on a clock of so many numbers.
    double emptyRing = 0; ///< The brightness of a cleared disc's ring; at 0 nothing is left of it.
    bool isTurned = true; ///< The digits' tops point outward, and else away from the camera.
    bool isDaylit = false;

    /// In radii of the circle through the discs' middles.
    double discRadius(int nodes) const;
};

/// Close to the game, with ornate digits that need no fonts. Cleared discs leave a dim ring.
GameStyle gameStyle(std::uint64_t seed);

/// Anything from the game's look to a plain glowing one.
GameStyle anyGameStyle(std::uint64_t seed, const Typefaces &faces);

} // namespace clockslide::drawing
