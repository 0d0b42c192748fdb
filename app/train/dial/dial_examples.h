#pragma once

#include "app/drawing/game_clock.h"
#include "core/picture/base/image_pyramid.h"
#include "core/picture/dial/ellipse.h"

namespace clockslide::train {

/// A drawn clock in the game's style, from which many examples are cut.
struct DialScene {
    DialScene(std::uint64_t seed, const drawing::Typefaces &faces);

    drawing::GameStyle style;
    std::vector<int> values; ///< 0 for a cleared disc.
    double turn = 0;         ///< The camera's.
    drawing::GameScene drawn;
    std::optional<picture::Pyramid> pyramid;
};

/// A part of a scene for the detector.
struct DetectorExample {
    static constexpr int side = 114;

    struct Target : picture::Ellipse {
        bool isPlain = true; ///< If not, the detector may find it or miss it.
    };

    std::vector<float> input;
    std::vector<Target> discs;
};

struct DiscExample {
    std::vector<float> input;
    int content = 0;
};

DetectorExample cutForDetector(const DialScene &scene, drawing::Dice &dice);

/// A part of a picture that has no discs.
DetectorExample cutBackground(const QImage &image, drawing::Dice &dice);

DiscExample cutForReader(const DialScene &scene, drawing::Dice &dice);

/// Writing, tiles, wood, landscapes and the like, with no discs.
QImage drawBackground(std::uint64_t seed, const drawing::Typefaces &faces);

} // namespace clockslide::train
