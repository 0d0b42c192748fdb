#pragma once

#include "ui/drawing/dial_links.h"

#include <array>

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
    std::vector<DialLink> links = {};
    bool showsHands = true;    ///< Or the arrow to the start, which takes their place.
    std::vector<int> lit = {}; ///< If there are any, the other nodes fade, and so do the hands.
};

void paintDial(QPainter &painter, const DialGeometry &dial, const DialScene &scene);

} // namespace clockslide::ui
