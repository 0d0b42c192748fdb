#pragma once

#include "core/sliding/puzzle.h"
#include "ui/drawing/board_geometry.h"

class QPainter;

namespace clockslide::ui {

// What is drawn over the tiles.

/// The dot of a tile that is in its place.
void paintHomeDot(QPainter &painter, const BoardGeometry &geometry, int cell);

/// Dims the cells that match the target, and marks each cell 0 or 1.
void paintDifferences(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle);

enum class HintArrow {
    WayOfTile, ///< For one who clicks, and would take a key's arrow for the tile's way.
    KeyOfBlank,
    KeyOfTile,
};

/// Rings the next tile, shows how it moves, and marks the two tiles after it.
void paintHint(QPainter &painter, const BoardGeometry &geometry, int blank, std::span<const int> moves,
               HintArrow arrow);

} // namespace clockslide::ui
