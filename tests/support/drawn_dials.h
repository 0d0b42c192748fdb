#pragma once

#include "app/drawing/game_shot.h"
#include "tests/support/drawn_puzzles.h"

namespace clockslide::testing {

/// With values such as the game deals.
inline clocks::Clock anyGameClock(drawing::Dice &dice, int nodes)
{
    std::vector<int> values(nodes);
    for (int &value : values)
        value = 1 + dice.below(nodes / 2);
    return clocks::Clock(values);
}

/// The clock as it is read, from the node at the top of the picture.
inline Drawn drawnFrom(const drawing::GameScene &scene, const clocks::Clock &clock)
{
    std::vector<int> values = clock.values();
    std::ranges::rotate(values, values.begin() + scene.topNode());
    Drawn drawn{{}, clocks::Clock(values)};
    drawn.scene.image = scene.image;
    return drawn;
}

/// In any style and from any camera, with clutter, as a screenshot or as a photo of a screen.
inline drawing::GameScene anyGameShot(drawing::Dice &dice, const drawing::Typefaces &faces, const clocks::Clock &clock,
                                      const std::vector<bool> &isCleared, bool isPhoto)
{
    const drawing::GameStyle style = anyGameStyle(dice.next(), faces);
    const drawing::GameCamera camera = anyGameCamera(dice, faces.repertoire());
    const QSize size =
        isPhoto ? dice.oneOf(std::array{QSize(1280, 720), QSize(1280, 960), QSize(1600, 1200)})
                : dice.oneOf(std::array{QSize(640, 360), QSize(960, 540), QSize(1280, 720), QSize(1920, 1080)});
    drawing::GameScene scene = drawGameClock(style, clock, isCleared, camera, size);
    addGameClutter(scene, dice, style.face.value());
    isPhoto ? photographScreen(scene, dice) : compressScreenshot(scene, dice);
    return scene;
}

/// How far the corners put a disc from its place at most, in its shorter radii. With `onlyShown`, of those discs.
inline double worstMiss(const drawing::GameScene &scene, const picture::Corners &corners, int firstNode = 0,
                        const std::vector<bool> &onlyShown = {})
{
    const int nodes = static_cast<int>(scene.discs.size());
    double worst = 0;
    for (int node = 0; node < nodes; ++node) {
        const drawing::GameScene::Disc &disc = scene.discs[(node + firstNode) % nodes];
        const picture::Point found = picture::Homography(corners)(picture::middleOfNode(nodes, node));
        if (onlyShown.empty() || onlyShown[node])
            worst = std::max(worst, (found - picture::Point{disc.middle.x(), disc.middle.y()}).length() / disc.radius);
    }
    return worst;
}

} // namespace clockslide::testing
