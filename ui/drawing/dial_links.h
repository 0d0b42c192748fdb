#pragma once

#include "core/clock/link_graph.h"
#include "ui/drawing/dial_geometry.h"

#include <QString>

class QPainter;

namespace clockslide::ui {

/// A line from node to node, or with `from` or `to` outside, a tag that marks a start or an end.
struct DialLink {
    /// Supposed is also a start that is only possible. Shut is a way that a reason finds taken or ruled out.
    enum class Style { Certain, RuledOut, Supposed, Swing, Source, Shut };

    clocks::Link link;
    Style style;
    bool isPencilled = false;
    bool isNewest = false;
    QString label = {}; ///< Such as its place in a forced run.
};

/// Each style differs in more than colour.
void paintLinks(QPainter &painter, const DialGeometry &dial, const std::vector<DialLink> &links);

} // namespace clockslide::ui
