#include "ui/sliding/tile_painter.h"

#include "ui/drawing/painting.h"

#include <cassert>

namespace clockslide::ui {

BoardGeometry TilePainter::geometryFor(const QRectF &area, sliding::Size size, const TileArt &art)
{
    const BoardGeometry geometry(area, size, art.aspect(size));
    return art.isPhoto() ? geometry.tight() : geometry;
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
    const auto look = static_cast<TileLook>(settings.tileLook());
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
    constexpr int plainColour = 3;
    constexpr double smallestLabelled = 11;
    const sliding::Size size = target.size();
    const int home = target.cellsByTile()[tile];
    const double side = std::min(m_style.tile.width(), m_style.tile.height());
    QPixmap pixmap((m_style.tile * m_style.pixelRatio).toSize());
    pixmap.setDevicePixelRatio(m_style.pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    const int band = m_style.look == TileLook::ByRow ? size.row(home) : std::min(size.row(home), size.column(home));
    painter.setBrush(Theme::pastel(m_style.look == TileLook::Plain ? plainColour : band));
    QRectF label({}, m_style.tile);
    const double radius = side * (m_art.isPhoto() ? 0.05 : 0.12);
    painter.drawRoundedRect(label, radius, radius);

    if (!m_art.image.isNull()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.drawImage(
            label, m_art.piece(tile, target).scaled(pixmap.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        if (side < 3 * smallestLabelled || !m_style.hasNumbers)
            return pixmap;
        label = QRectF(0, 0, std::clamp(side * 0.32, 20.0, 40.0), std::clamp(side * 0.26, 16.0, 32.0));
        painter.drawRoundedRect(label, 4, 4);
    }
    if (side >= smallestLabelled) {
        const bool isSmall = label.height() < 34;
        const double height = size.cells() > 100 ? (isSmall ? 0.52 : 0.42) : isSmall ? 0.58 : 0.44;
        painter.setFont(boldFont(label.height() * (m_art.image.isNull() ? height : height * 1.3)));
        painter.setPen(theme().ink);
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, QString::number(m_style.numbering.numberOf(tile)));
    }
    return pixmap;
}

} // namespace clockslide::ui
