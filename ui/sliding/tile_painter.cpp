#include "ui/sliding/tile_painter.h"

#include "ui/drawing/painting.h"
#include "ui/drawing/tile_faces.h"

#include <cassert>

namespace clockslide::ui {

BoardGeometry TilePainter::geometryFor(const QRectF &area, sliding::Size size, const TileArt &art)
{
    return TileFaces::geometryFor(area, size, art);
}

void TilePainter::paintWell(QPainter &painter, const BoardGeometry &geometry)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, geometry.frame(), geometry.pitch() * 0.16, theme().well);
}

void TilePainter::paintBack(QPainter &painter, const QRectF &tile)
{
    const double radius = std::min(tile.width(), tile.height()) * 0.12;
    paintBox(painter, tile, radius, theme().muted);
}

void TilePainter::prepare(const Settings &settings, const TileArt &art, const sliding::Board &target,
                          const BoardGeometry &geometry, double pixelRatio)
{
    const auto chosen = static_cast<TileLook>(settings.tileLook());
    const TileLook look = m_teaches && chosen == TileLook::ByFringe ? TileLook::ByRow : chosen;
    const Style style{look,
                      art.image.cacheKey(),
                      target,
                      target.numbering(),
                      geometry.tileRect({}).size(),
                      settings.showsNumbers(),
                      pixelRatio};
    if (style == m_style)
        return;
    m_art = art;
    m_style = style;
    m_whole = {};
    m_tiles.assign(target.size().cells(), {});
}

void TilePainter::paint(QPainter &painter, int tile, QPointF topLeft)
{
    assert(tile > 0 && tile < std::ssize(m_tiles));
    if (m_tiles[tile].isNull() && m_style.target)
        m_tiles[tile] = draw(tile, *m_style.target);
    painter.drawPixmap(topLeft, m_tiles[tile]);
}

void TilePainter::paintBoard(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle,
                             const Settings &settings, const TileArt &art)
{
    paintWell(painter, geometry);
    prepare(settings, art, puzzle.target, geometry, painter.device()->devicePixelRatio());
    for (int cell = 0; cell < puzzle.size().cells(); ++cell) {
        if (cell != puzzle.board.blank())
            paint(painter, puzzle.board.tile(cell), geometry.tileRect(geometry.gridPoint(cell)).topLeft());
    }
}

void TilePainter::paintPicture(QPainter &painter, const BoardGeometry &geometry)
{
    if (m_art.image.isNull() || !m_style.target)
        return;
    if (m_whole.isNull())
        m_whole = m_art.image.copy(m_art.whole(m_style.target->size()))
                      .scaled((geometry.cells().size() * m_style.pixelRatio).toSize(), Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation);
    QBrush brush(m_whole);
    brush.setTransform(QTransform::fromTranslate(geometry.cells().left(), geometry.cells().top())
                           .scale(1 / m_style.pixelRatio, 1 / m_style.pixelRatio));
    paintBox(painter, geometry.cells(), geometry.pitch() * 0.09, brush);
}

QPixmap TilePainter::draw(int tile, const sliding::Board &target) const
{
    QPixmap pixmap((m_style.tile * m_style.pixelRatio).toSize());
    pixmap.setDevicePixelRatio(m_style.pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    TileFaces(target, m_style.look, m_art, m_style.hasNumbers, m_style.tile, m_style.pixelRatio)
        .paint(painter, tile, {});
    return pixmap;
}

} // namespace clockslide::ui
