#pragma once

#include "ui/drawing/tile_faces.h"
#include "ui/figures/subject.h"

namespace clockslide::ui {

/// Paints any position of a subject's board at one size, with the frame's top left corner at a given point.
class BoardFigure {
public:
    /// On paper, tiles have outlines and the gap is white, so that a print needs no colour.
    enum class Medium { Screen, Paper };

    /// The board is as large as `room` allows. Tiles too small to carry numbers on a picture show numbers alone.
    BoardFigure(const Subject &subject, QSizeF room, Medium medium, double pixelRatio = 1);

    QSizeF size() const { return m_geometry.frame().size(); }
    QRectF cellRect(int cell, QPointF corner) const;

    /// The tile in the cell `lifted` is left out. So are those outside the painter's clip, which saves time.
    void paint(QPainter &painter, const sliding::Board &board, QPointF corner, int lifted = -1);

    /// Paints the tile in `cell` this share of its way into the blank.
    void paintSliding(QPainter &painter, const sliding::Board &board, QPointF corner, int cell, double share);

    /// Outlines the tile in `cell`, and points from it into the blank.
    void paintMove(QPainter &painter, const sliding::Board &board, QPointF corner, int cell) const;

private:
    QPointF shiftTo(QPointF corner) const;
    void paintTile(QPainter &painter, int tile, const QRectF &box);

    Medium m_medium;
    TileArt m_art;
    BoardGeometry m_geometry;
    TileFaces m_faces;
};

} // namespace clockslide::ui
