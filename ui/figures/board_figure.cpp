#include "ui/figures/board_figure.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {
namespace {

TileArt artThatFits(const Subject &subject, QSizeF room)
{
    const QRectF tile = TileFaces::geometryFor({{}, room}, subject.board()->size(), subject.art).tileRect({});
    const bool losesNumbers = std::min(tile.width(), tile.height()) < TileFaces::smallestNumberedPiece;
    return subject.showsNumbers && losesNumbers ? TileArt() : subject.art;
}

} // namespace

BoardFigure::BoardFigure(const Subject &subject, QSizeF room, Medium medium, double pixelRatio)
    : m_medium(medium), m_art(artThatFits(subject, room)),
      m_geometry(TileFaces::geometryFor({{}, room}, subject.board()->size(), m_art)),
      m_faces(subject.board()->target, subject.look, m_art, subject.showsNumbers, m_geometry.tileRect({}).size(),
              pixelRatio)
{
}

/// It is whole, so that the tiles stay on whole pixels.
QPointF BoardFigure::shiftTo(QPointF corner) const
{
    return (corner - m_geometry.frame().topLeft()).toPoint();
}

QRectF BoardFigure::cellRect(int cell, QPointF corner) const
{
    return m_geometry.cellRect(cell).translated(shiftTo(corner));
}

void BoardFigure::paintTile(QPainter &painter, int tile, const QRectF &box)
{
    m_faces.paint(painter, tile, box.topLeft());
    if (m_medium == Medium::Paper)
        paintBox(painter, box, m_faces.cornerRadius(), Qt::NoBrush, QPen(theme().text, 0.5));
}

void BoardFigure::paint(QPainter &painter, const sliding::Board &board, QPointF corner, int lifted)
{
    const QPointF shift = shiftTo(corner);
    const bool isPaper = m_medium == Medium::Paper;
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, m_geometry.frame().translated(shift), m_geometry.pitch() * 0.16,
             isPaper ? theme().panel : theme().well, isPaper ? QPen(theme().text, 1) : Qt::NoPen);
    const std::optional<QRegion> clip = painter.hasClipping() ? std::optional(painter.clipRegion()) : std::nullopt;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        const QRectF box = m_geometry.tileRect(m_geometry.gridPoint(cell)).translated(shift);
        if (cell != board.blank() && cell != lifted && (!clip || clip->intersects(box.toAlignedRect())))
            paintTile(painter, board.tile(cell), box);
    }
}

void BoardFigure::paintSliding(QPainter &painter, const sliding::Board &board, QPointF corner, int cell, double share)
{
    QRectF box =
        m_geometry.tileRect(m_geometry.gridPoint(cell) * (1 - share) + m_geometry.gridPoint(board.blank()) * share);
    box.moveTopLeft(box.topLeft().toPoint() + shiftTo(corner));
    paintTile(painter, board.tile(cell), box);
}

void BoardFigure::paintMove(QPainter &painter, const sliding::Board &board, QPointF corner, int cell) const
{
    const QRectF tile = m_geometry.tileRect(m_geometry.gridPoint(cell)).translated(shiftTo(corner));
    paintBox(painter, tile, m_faces.cornerRadius(), Qt::NoBrush, QPen(theme().text, 2));
    const QPointF middle = cellRect(board.blank(), corner).center();
    const QLineF way = QLineF(tile.center(), middle).unitVector();
    const QPointF along = QPointF(way.dx(), way.dy()) * m_geometry.pitch() * 0.28;
    const QPointF across(-along.y(), along.x());
    painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(middle - along * 1.3, middle + along);
    painter.drawPolyline(QPolygonF({along * 0.2 - across * 0.7, along, along * 0.2 + across * 0.7}).translated(middle));
}

} // namespace clockslide::ui
