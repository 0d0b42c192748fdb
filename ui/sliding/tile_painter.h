#pragma once

#include "core/sliding/puzzle.h"
#include "ui/drawing/board_geometry.h"
#include "ui/sliding/state/tile_picture.h"

#include <QPixmap>

namespace clockslide::ui {

/// Paints tiles in the chosen look, coloured by their places in the target. Each is drawn once and then copied.
class TilePainter {
public:
    /// Where the tiles lie when they are cut from this picture.
    static BoardGeometry geometryFor(const QRectF &area, sliding::Size size, const TileArt &art);

    static void paintWell(QPainter &painter, const BoardGeometry &geometry);

    /// A tile that is face down.
    static void paintBack(QPainter &painter, const QRectF &tile);

    /// Call before paint() in each frame.
    void prepare(const Settings &settings, const TileArt &art, const sliding::Board &target,
                 const BoardGeometry &geometry, double pixelRatio);

    void paint(QPainter &painter, int tile, QPointF topLeft);

    /// Paints the well, and every tile of the position at rest. It needs no prepare().
    void paintBoard(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle,
                    const Settings &settings, const TileArt &art);

    /// Paints the picture over the whole board, with no gaps. It does nothing if there is none.
    void paintPicture(QPainter &painter, const BoardGeometry &geometry);

    /// While the method is being taught, colours by fringe give way to its rows.
    void setTeaches(bool teaches) { m_teaches = teaches; }

private:
    struct Style {
        TileLook look = TileLook::Plain;
        qint64 pictureKey = 0;
        std::optional<sliding::Board> target;
        sliding::Numbering numbering;
        QSizeF tile;
        bool hasNumbers = true;
        double pixelRatio = 1;

        bool operator==(const Style &) const = default;
    };

    QPixmap draw(int tile, const sliding::Board &target) const;

    Style m_style;
    TileArt m_art;
    std::vector<QPixmap> m_tiles;
    QImage m_whole;
    bool m_teaches = false;
};

} // namespace clockslide::ui
