#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/drawing/dial_painter.h"

namespace clockslide::ui {

/// Adds the pencil marks, and what a hint or a dead end speaks of.
void addNotes(DialScene &scene, const DialSource &source);

/// Adds where a node's hands would land, and the nodes that are left and lead to it.
void addReach(DialScene &scene, int node);

/// The same, and the node's pencil marks, in words.
QString reachText(const DialSource &source, int node);

} // namespace clockslide::ui
