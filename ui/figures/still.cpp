#include "ui/figures/still.h"

#include "core/io/text.h"
#include "ui/drawing/dial_painter.h"
#include "ui/figures/lettering.h"
#include "ui/figures/paper_theme.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

constexpr int stillScale = 2; // It stays sharp on a dense screen and in print.
constexpr double stillMargin = 20;

QImage stillCanvas(QSizeF size)
{
    QImage image((size * stillScale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

QImage stillOfBoard(const Subject &subject)
{
    constexpr double between = 56;
    const sliding::Puzzle &puzzle = *subject.board();
    const double side = std::clamp(80.0 * std::max(puzzle.size().width, puzzle.size().height), 280.0, 640.0);
    BoardFigure figure(subject, {side, side}, BoardFigure::Medium::Screen, stillScale);
    const double width = std::ceil(figure.size().width());
    QImage image =
        stillCanvas({2 * (stillMargin + width) + between, 1.6 * stillMargin + labelHeight + figure.size().height()});
    QPainter painter(&image);
    painter.scale(stillScale, stillScale);
    const QPointF corner(stillMargin, 0.6 * stillMargin);
    paintLabelled(painter, figure, puzzle.board, Text::tr("Start"), corner, width);
    paintLabelled(painter, figure, puzzle.target, Text::tr("Target"), corner + QPointF(width + between, 0), width);
    return image;
}

QImage stillOfClock(const Subject &subject)
{
    const double side = dialSideFor(*subject.clock());
    QImage image = stillCanvas({side + stillMargin, side + stillMargin});
    QPainter painter(&image);
    painter.scale(stillScale, stillScale);
    paintClock(painter, {stillMargin / 2, stillMargin / 2, side, side}, *subject.clock(),
               subject.solution.value_or(Moves()));
    return image;
}

} // namespace

void paintLabelled(QPainter &painter, BoardFigure &figure, const sliding::Board &board, const QString &label,
                   QPointF corner, double width)
{
    paintText(painter, {corner, QSizeF(width, labelHeight - 2)}, label, {17, true});
    figure.paint(painter, board, corner + QPointF(0, labelHeight));
}

void paintClock(QPainter &painter, const QRectF &area, const clocks::Clock &clock, const Moves &route)
{
    DialScene scene{clocks::Position(clock), {}, route, -1, -1, {}};
    scene.showsHands = false;
    if (!route.empty())
        scene.nextPick = route.front();
    paintDial(painter, DialGeometry(area, clock.size()), scene);
}

int dialSideFor(const clocks::Clock &clock)
{
    return std::clamp(280 + 12 * clock.size(), 440, 720);
}

QImage stillOf(const Subject &subject)
{
    checkDrawable(subject);
    const PaperTheme paper;
    return subject.board() ? stillOfBoard(subject) : stillOfClock(subject);
}

} // namespace clockslide::ui
