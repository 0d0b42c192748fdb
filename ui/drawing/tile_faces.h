#pragma once

#include "ui/drawing/board_geometry.h"
#include "ui/drawing/tile_art.h"
#include "ui/drawing/tile_look.h"

class QPainter;

namespace clockslide::ui {

/// Paints one board's tiles, coloured by their places in the target. All but a picture's pieces are vectors, and any
/// painter on any thread will do.
class TileFaces {
public:
    /// On a smaller tile, a number would hide too much of the picture, and is left out.
    static constexpr double smallestNumberedPiece = 33;

    /// Where the tiles lie when they are cut from this picture.
    static BoardGeometry geometryFor(const QRectF &area, sliding::Size size, const TileArt &art);

    /// The colour of the tile that belongs in that cell.
    static QColor colourAt(sliding::Size size, int home, TileLook look);

    /// A piece has `pixelRatio` pixels for each of the painter's units. `hasNumbers` is for pieces alone.
    TileFaces(sliding::Board target, TileLook look, TileArt art, bool hasNumbers, QSizeF tile, double pixelRatio);

    double cornerRadius() const;

    /// Leaves the painter with its own pen, brush and font.
    void paint(QPainter &painter, int tile, QPointF topLeft);

private:
    const QImage &pieceOf(int tile);

    sliding::Board m_target;
    std::vector<int> m_homes;
    TileLook m_look;
    TileArt m_art;
    bool m_hasNumbers;
    QSizeF m_tile;
    double m_pixelRatio;
    std::vector<QImage> m_pieces; ///< They are kept, so that a PDF stores each only once.
};

} // namespace clockslide::ui
