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

void paintRing(QPainter &painter, const BoardGeometry &geometry, int cell)
{
    const double pitch = geometry.pitch();
    painter.setPen(QPen(theme().ink, std::clamp(pitch * 0.04, 2.0, 5.0)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(geometry.cellRect(cell).center(), pitch * 0.31, pitch * 0.31);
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

void paintGoal(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle,
               std::span<const int> tiles)
{
    const double pitch = geometry.pitch();
    for (const int tile : tiles) {
        const QRectF home = geometry.cellRect(puzzle.target.cellsByTile()[tile]).adjusted(2, 2, -2, -2);
        if (tiles.size() <= 2) // The last square's homes are all that is left.
            paintBox(painter, home, pitch * 0.12, Qt::NoBrush,
                     QPen(theme().text, std::clamp(pitch * 0.03, 1.5, 3.5), Qt::DashLine));
        paintRing(painter, geometry, puzzle.board.cellsByTile()[tile]);
    }
}

void paintCoach(QPainter &painter, const BoardGeometry &geometry, const sliding::Puzzle &puzzle, const Coach &coach)
{
    const sliding::Stage &stage = coach.stage();
    QColor shade = theme().well;
    shade.setAlpha(165);
    for (int cell = 0; cell < puzzle.size().cells(); ++cell) {
        if (stage.isFinished[cell])
            painter.fillRect(geometry.cellRect(cell), shade);
    }
    if (coach.level() == Coach::Level::Move)
        return;
    if (coach.level() == Coach::Level::Goal)
        return paintGoal(painter, geometry, puzzle, stage.tiles);
    if (stage.kind == sliding::Stage::Kind::Square) {
        const auto turn = std::span(stage.moves).first(std::min<std::size_t>(3, stage.moves.size()));
        return paintTrack(painter, geometry, trackOf(puzzle.board, 0, turn), 0.27, Qt::DotLine);
    }
    const sliding::Path leg = nextLegOf(puzzle.board, stage);
    paintRing(painter, geometry, leg.front());
    if (coach.level() == Coach::Level::Walk && !coach.walk().empty())
        paintTrack(painter, geometry, coach.walk(), 0.3, Qt::DotLine);
    else
        paintTrack(painter, geometry, leg, 0.3, Qt::SolidLine);
}

} // namespace clockslide::ui
