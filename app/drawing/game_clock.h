#pragma once

#include "app/drawing/game_style.h"
#include "core/clock/clock.h"

#include <QImage>
#include <QTransform>

// A clock on the floor, as Final Fantasy XIII-2 shows it. The same arguments always give the same picture.

namespace clockslide::drawing {

struct GameCamera {
    double turn = 0;       ///< In degrees; the dial turns clockwise. At 0, node 0 is the farthest.
    double tilt = 45;      ///< In degrees from straight above, up to about 65.
    double zoom = 0.9;     ///< At 1 the discs just fit the picture.
    QPointF shift = {};    ///< Of the dial, in shares of the picture's width and height.
    double distance = 2.6; ///< In radii of the dial, and at least 2. A near camera makes far discs small.
};

struct GameScene {
    struct Disc {
        QPointF middle;
        double radius = 0;  ///< The ellipse's shorter one, so a click within it hits the disc.
        double covered = 0; ///< The share of its digit's place that something hides.
    };

    QImage image;
    std::vector<Disc> discs; ///< By node, cleared or not.
    QTransform fromFloor;    ///< On the floor, the discs' middles lie on the unit circle with node 0 at (0, -1).
    double discRadius = 0;   ///< On the floor.

    /// Takes the unit circle to a node's disc, with the top outward.
    QTransform fromDisc(double node) const;

    /// Lays another view over fromFloor, or with none only works out the discs' places.
    void moveDiscs(const QTransform &view = {});

    /// The node that lies most nearly straight above the dial's centre.
    int topNode() const;
};

/// Nodes beyond the end of `isCleared` are not cleared. Values above 6 need a style with a typeface.
GameScene drawGameClock(const GameStyle &style, const clocks::Clock &clock, const std::vector<bool> &isCleared,
                        const GameCamera &camera, QSize size);

/// In gameStyle(styleSeed).
GameScene drawGameClock(std::uint64_t styleSeed, const clocks::Clock &clock, const std::vector<bool> &isCleared,
                        const GameCamera &camera, QSize size);

} // namespace clockslide::drawing
