#pragma once

#include "core/clock/clock.h"
#include "ui/clock/dial_geometry.h"

#include <array>

class QPainter;

namespace clockslide::ui {

/// Everything that one frame of the dial shows.
struct DialScene {
    clocks::Position position;
    std::array<double, 2> hands{}; ///< Places, by Hand.
    clocks::Order route;
    int nextPick = -1;
    int focus = -1;
    std::vector<int> marked; ///< The nodes that a reason speaks of.
    bool areMarksBad = false;
    bool showsKeys = false;
};

void paintDial(QPainter &painter, const DialGeometry &dial, const DialScene &scene);

} // namespace clockslide::ui
