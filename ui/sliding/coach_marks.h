#pragma once

#include "core/sliding/puzzle.h"
#include "ui/drawing/board_geometry.h"
#include "ui/sliding/state/coach.h"

class QPainter;

namespace clockslide::ui {

/// Shades what is finished, rings the tiles in hand and frames their homes. From the level Way on, it draws their
/// next leg.
void paintCoach(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle, const Coach &coach);

/// A line through the cells that ends in an arrow. It is shifted by a part of a cell, to keep clear of the numbers.
void paintTrack(QPainter &painter, const BoardGeometry &geometry, std::span<const int> cells, double shift,
                Qt::PenStyle style);

} // namespace clockslide::ui
