#include "ui/sliding/board_marks.h"

#include "ui/widgets/theme.h"

#include <QPainter>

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
        painter.drawEllipse(geometry.cellRect(cell).topLeft() + QPointF(0.83, 0.17) * pitch, pitch * 0.035,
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

void paintHint(QPainter &painter, const BoardGeometry &geometry, int blank, std::span<const int> moves,
               bool pointsAsTile)
{
    constexpr int shown = 3;
    if (moves.empty())
        return;
    const double pitch = geometry.pitch();
    painter.setPen(QPen(theme().text, std::clamp(pitch * 0.04, 2.0, 5.0)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(geometry.cellRect(moves.front()), pitch * 0.14, pitch * 0.14);
    for (int step = std::min(shown, static_cast<int>(moves.size())) - 1; step >= 0; --step) {
        const QPointF from = geometry.cellRect(step == 0 ? blank : moves[step - 1]).center();
        const QPointF to = geometry.cellRect(moves[step]).center();
        const double radius = std::max(7.0 - step, pitch * (0.18 - 0.035 * step)); // Later moves are smaller.
        const QPointF along = (to - from) / pitch * radius * (pointsAsTile ? -1 : 1);
        const QPointF across(-along.y(), along.x());
        const QPointF middle = (from + to) / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().ink);
        painter.drawEllipse(middle, radius, radius);
        painter.setBrush(theme().accent);
        painter.drawPolygon(
            QPolygonF({along * 0.7, across * 0.48 - along * 0.45, -across * 0.48 - along * 0.45}).translated(middle));
    }
}

} // namespace clockslide::ui
