#pragma once

#include "core/clock/deduction.h"
#include "ui/drawing/dial_geometry.h"

#include <array>

class QPainter;

namespace clockslide::ui {

/// A line from node to node, or with `from` or `to` outside, a tag that marks a start or an end.
struct DialLink {
    enum class Style { Certain, RuledOut, Supposed, Swing, Source };

    clocks::Link link;
    Style style;
    bool isPencilled = false;
    bool isNewest = false;
};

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
    bool showsHands = true; ///< Or the arrow to the start, which takes their place.
};

void paintDial(QPainter &painter, const DialGeometry &dial, const DialScene &scene);

} // namespace clockslide::ui
