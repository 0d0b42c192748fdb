#include "ui/sliding/coach_marks.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {

namespace {

/// Where the tile that moves next goes, until it turns back or the other one moves. Whole tracks would tangle.
sliding::Path nextLegOf(sliding::Board board, const sliding::Stage &stage)
{
    sliding::Path leg;
    for (const int cell : stage.moves) {
        if (std::ranges::count(stage.tiles, board.tile(cell)) > 0) {
            if (leg.empty())
                leg.push_back(cell);
            if (cell != leg.back() || std::ranges::count(leg, board.blank()) > 0)
                break;
            leg.push_back(board.blank());
        }
        board.slide(cell);
    }
    return leg;
}

} // namespace

void paintTrack(QPainter &painter, const BoardGeometry &geometry, std::span<const int> cells, double shift,
                Qt::PenStyle style)
{
    if (cells.size() < 2)
        return;
    const double pitch = geometry.pitch();
    QPolygonF line;
    for (const int cell : cells)
        line += geometry.cellRect(cell).center() + QPointF(shift, shift) * pitch;
    const QPointF along = (line.back() - line[line.size() - 2]) * 0.11;
    const QPointF across(-along.y(), along.x());
    const QPolygonF head({line.back() - along + across, line.back(), line.back() - along - across});
    const double width = std::clamp(pitch * 0.035, 1.5, 4.5);
    // The pale edge keeps it clear of tiles, pictures and the well alike.
    painter.setPen(QPen(QColor(255, 255, 255, 200), width + 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.drawPolyline(head);
    painter.setPen(QPen(theme().ink, width, style, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme().ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(head);
    painter.setBrush(theme().ink);
    painter.drawEllipse(line.front(), width, width);
}

void paintCoach(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle, const Coach &coach)
{
    const sliding::Stage &stage = coach.stage();
    const double pitch = geometry.pitch();
    QColor shade = theme().well;
    shade.setAlpha(165);
    for (int cell = 0; cell < puzzle.size().cells(); ++cell) {
        if (stage.isFinished[cell])
            painter.fillRect(geometry.cellRect(cell), shade);
    }
    const double width = std::clamp(pitch * 0.04, 2.0, 5.0);
    for (const int tile : stage.tiles) {
        const QRectF home = geometry.cellRect(puzzle.target.cellsByTile()[tile]).adjusted(1, 1, -1, -1);
        paintBox(painter, home, pitch * 0.12, Qt::NoBrush, QPen(theme().text, width * 0.7, Qt::DashLine));
        painter.setPen(QPen(theme().ink, width));
        painter.drawEllipse(geometry.cellRect(puzzle.board.cellsByTile()[tile]).center(), pitch * 0.31, pitch * 0.31);
        if (pitch >= 40) {
            QRectF tag(0, 0, std::max(24.0, 0.28 * pitch), std::max(15.0, 0.2 * pitch));
            tag.moveBottomLeft(home.bottomLeft());
            painter.setFont(boldFont(tag.height() * 0.8));
            paintTag(painter, tag, 4, theme().text, QString::number(puzzle.board.numbering().numberOf(tile)),
                     theme().window);
        }
    }
    if (coach.level() < Coach::Level::Way)
        return;
    if (stage.kind == sliding::Stage::Kind::Square) {
        paintTrack(painter, geometry,
                   trackOf(puzzle.board, 0, std::span(stage.moves).first(std::min<std::size_t>(3, stage.moves.size()))),
                   0.27, Qt::DotLine);
        return;
    }
    paintTrack(painter, geometry, nextLegOf(puzzle.board, stage), 0.3, Qt::SolidLine);
    // The blank's walk up to the next step of one of those tiles.
    sliding::Path walk{puzzle.board.blank()};
    for (std::size_t i = 0;
         i < stage.moves.size() && std::ranges::count(stage.tiles, puzzle.board.tile(stage.moves[i])) == 0; ++i)
        walk.push_back(stage.moves[i]);
    paintTrack(painter, geometry, walk, -0.3, Qt::DotLine);
}

} // namespace clockslide::ui
