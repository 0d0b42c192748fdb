#pragma once

#include "core/sliding/puzzle.h"
#include "ui/drawing/board_geometry.h"
#include "ui/sliding/state/coach.h"

class QPainter;

namespace clockslide::ui {

/// Rings the tiles, and frames their homes.
void paintGoal(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle,
               std::span<const int> tiles);

/// Shades what is finished, and draws the one thing that the coach's level is about.
void paintCoach(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle, const Coach &coach);

/// A line through the cells that ends in an arrow. It is shifted by a part of a cell, to keep clear of the numbers.
void paintTrack(QPainter &painter, const BoardGeometry &geometry, std::span<const int> cells, double shift,
                Qt::PenStyle style);

} // namespace clockslide::ui
