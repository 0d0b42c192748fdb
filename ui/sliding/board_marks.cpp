#include "ui/sliding/board_marks.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {

void paintHomeDot(QPainter &painter, const BoardGeometry &geometry, int cell)
{
    constexpr double smallestDotted = 40;
    const double pitch = geometry.pitch();
    QColor colour = theme().ink;
    colour.setAlphaF(0.5F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (pitch >= smallestDotted)
        painter.drawEllipse(geometry.cellRect(cell).topRight() + QPointF(-0.17, 0.17) * pitch, pitch * 0.035,
                            pitch * 0.035);
}

void paintDifferences(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle)
{
    const double side = std::max(9.0, geometry.pitch() * 0.24);
    const std::vector<int> differences = puzzle.differences();
    painter.setFont(boldFont(side * 0.8));
    for (int cell = 0; cell < std::ssize(differences); ++cell) {
        const bool differs = differences[cell] != 0;
        const QRectF tile = geometry.tileRect(geometry.gridPoint(cell));
        const QRectF tag(tile.right() - side, tile.bottom() - side, side, side);
        if (!differs)
            painter.fillRect(geometry.cellRect(cell),
                             QColor(theme().well.red(), theme().well.green(), theme().well.blue(), 120));
        painter.fillRect(tag, differs ? theme().text : theme().well);
        painter.setPen(differs ? theme().window : theme().text);
        painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, QString::number(differences[cell]));
    }
}

void paintHint(QPainter &painter, const BoardGeometry &geometry, int blank, std::span<const int> moves, HintArrow arrow)
{
    constexpr int shown = 3;
    constexpr double smallestNumbered = 40; // On a smaller tile, a badge would cover its number.
    if (moves.empty())
        return;
    const double pitch = geometry.pitch();
    paintBox(painter, geometry.cellRect(moves.front()), pitch * 0.14, Qt::NoBrush,
             QPen(theme().text, std::clamp(pitch * 0.04, 2.0, 5.0)));
    // The one arrow stands on whatever it is that moves that way, so it cannot be taken for the other's.
    const bool pointsAsTile = arrow != HintArrow::KeyOfBlank;
    const QPointF gap = geometry.cellRect(blank).center();
    const QPointF tile = geometry.cellRect(moves.front()).center();
    const QPointF way = (pointsAsTile ? gap - tile : tile - gap) / (tile - gap).manhattanLength();
    if (arrow == HintArrow::WayOfTile) {
        const QPointF edge =
            tile + QPointF(way.x() * geometry.cellRect(blank).width(), way.y() * geometry.cellRect(blank).height()) / 2;
        const QPointF along = way * std::max(5.0, pitch * 0.17);
        const QPointF across(-along.y(), along.x());
        painter.setBrush(theme().text);
        painter.drawPolygon(QPolygonF({edge + across, edge + along, edge - across}));
    } else {
        paintKeyCap(painter, pointsAsTile ? tile + way * pitch * 0.55 : gap,
                    std::max(14.0, pitch * (pointsAsTile ? 0.36 : 0.46)), way);
    }

    // Dots give the order, as digits would be taken for the tiles' own.
    const double dot = std::max(2.0, pitch * 0.035);
    for (int step = 1; step < std::min(shown, static_cast<int>(moves.size())) && pitch >= smallestNumbered; ++step) {
        QRectF badge(0, 0, dot * (3 * step + 5), 5 * dot);
        badge.moveBottomLeft(geometry.tileRect(geometry.gridPoint(moves[step])).bottomLeft());
        paintBox(painter, badge, 2.5 * dot, theme().ink);
        painter.setBrush(theme().accent);
        for (int index = 0; index <= step; ++index)
            painter.drawEllipse(QPointF(badge.left() + dot * (2.5 + 3 * index), badge.center().y()), dot, dot);
    }
}

} // namespace clockslide::ui
