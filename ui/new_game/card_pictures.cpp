#include "ui/new_game/card_pictures.h"

#include "core/io/text/puzzle_text.h"
#include "ui/drawing/board_geometry.h"
#include "ui/drawing/painting.h"
#include "ui/sliding/photo/gallery.h"

#include <cmath>
#include <numbers>

namespace clockslide::ui {
namespace {

/// The largest box of this shape in the middle of the area.
QRectF fitted(const QRectF &area, double aspect)
{
    QRectF box({}, QSizeF(aspect, 1).scaled(area.size(), Qt::KeepAspectRatio));
    box.moveCenter(area.center());
    return box;
}

/// A square of the box, by shares of the box's height.
QRectF partOf(const QRectF &box, double left, double top, double side)
{
    return {box.topLeft() + QPointF(left, top) * box.height(), QSizeF(side, side) * box.height()};
}

void paintSmallBoard(QPainter &painter, const QRectF &area, const sliding::Puzzle &puzzle, bool isHidden = false)
{
    const BoardGeometry geometry(area, puzzle.size());
    const double pitch = geometry.pitch();
    paintBox(painter, geometry.frame(), pitch * 0.16, theme().well);
    painter.setFont(boldFont(pitch * 0.5));
    for (int cell = 0; cell < puzzle.size().cells(); ++cell) {
        const int tile = puzzle.board.tile(cell);
        const QString text = pitch < 13 ? QString() : isHidden ? QStringLiteral("?") : QString::number(tile);
        if (tile > 0)
            paintTag(painter, geometry.cellRect(cell).adjusted(0.5, 0.5, -0.5, -0.5), pitch * 0.14,
                     isHidden ? theme().muted : Theme::pastel(puzzle.size().row(puzzle.target.cellsByTile()[tile])),
                     text, isHidden ? theme().panel : theme().ink);
    }
}

void paintSmallClock(QPainter &painter, const QRectF &area, const clocks::Clock &clock)
{
    const QRectF box = fitted(area, 1);
    const double radius = box.width() * std::min(0.15, 1.05 / clock.size());
    const auto at = [&](int node, double reach) {
        const double angle = 2 * std::numbers::pi * node / clock.size();
        return box.center() + reach * QPointF(std::sin(angle), -std::cos(angle));
    };
    const double ring = box.width() / 2 - radius;
    painter.setPen(QPen(theme().text, std::max(1.5, radius / 5), Qt::SolidLine, Qt::RoundCap));
    for (const int node : {1, clock.size() - 1})
        painter.drawLine(box.center(), at(node, ring - 1.4 * radius));
    painter.setFont(boldFont(radius * 1.2));
    for (int node = 0; node < clock.size(); ++node)
        paintTag(painter, QRectF(at(node, ring) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), radius,
                 Theme::pastel(clock.value(node) - 1), QString::number(clock.value(node)), theme().ink);
}

} // namespace

Still::Paint boardModePicture(const ModeRules &rules)
{
    return [rules, one = io::readPuzzle("1 2 3/4 0 5/7 8 6")](QPainter &painter, const QRectF &area) {
        if (!rules.hasSeveralLegs())
            return paintSmallBoard(painter, area, one, rules.hidesTiles);
        const bool shrinks = rules.legs == ModeRules::Legs::Shrinking;
        const QRectF box = fitted(area, shrinks ? 2.4 : 1.7);
        double left = 0;
        for (int leg = 0; leg < 3; ++leg) {
            const sliding::Board board({shrinks ? 4 - leg : 3, shrinks ? 4 - leg : 3});
            const double side = shrinks ? 1 - 0.25 * leg : 0.8;
            paintSmallBoard(painter, partOf(box, left, shrinks ? 1 - side : 0.1 * leg, side), {board, board});
            left += shrinks ? side + 0.07 : 0.45;
        }
    };
}

Still::Paint clockModePicture(const ModeRules &rules)
{
    if (!rules.hasSeveralLegs())
        return clockPicture(io::readClock("211122"));
    return [](QPainter &painter, const QRectF &area) {
        const QRectF box = fitted(area, 1.5);
        paintSmallClock(painter, partOf(box, 0, 0.42, 0.58), io::readClock("12211"));
        paintSmallClock(painter, partOf(box, 0.62, 0, 0.88), io::readClock("2313221"));
    };
}

Still::Paint clockPicture(const clocks::Clock &clock)
{
    return [clock](QPainter &painter, const QRectF &area) { paintSmallClock(painter, area, clock); };
}

Still::Paint dayPicture(QDate date)
{
    return [date](QPainter &painter, const QRectF &area) {
        const QRectF page = fitted(area, 1).marginsRemoved(QMarginsF(1, 1, 1, 1) * fitted(area, 1).width() * 0.04);
        const double side = page.width();
        paintBox(painter, page, side * 0.1, Theme::pastel(0));
        painter.setFont(boldFont(side * 0.45));
        paintTag(painter, page.adjusted(0, side * 0.24, 0, 0), side * 0.1, theme().control, QString::number(date.day()),
                 theme().text);
        for (const double share : {0.3, 0.7})
            paintBox(painter,
                     {page.left() + side * (share - 0.035), page.top() - side * 0.04, side * 0.07, side * 0.17},
                     side * 0.035, theme().text);
    };
}

Still::Paint photoPicture()
{
    return [photo = galleryPicture(0, 360), board = io::readPuzzle("1 2 3/4 0 5/7 8 6").board](QPainter &painter,
                                                                                               const QRectF &area) {
        const BoardGeometry geometry(area, board.size());
        const QRectF square = fitted(photo.rect(), 1);
        paintBox(painter, geometry.frame(), geometry.pitch() * 0.16, theme().well);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (int cell = 0; cell < board.size().cells(); ++cell) {
            if (const int home = board.tile(cell) - 1; home >= 0)
                painter.drawImage(
                    geometry.cellRect(cell).adjusted(0.5, 0.5, -0.5, -0.5), photo,
                    partOf(square, board.size().column(home) / 3.0, board.size().row(home) / 3.0, 1 / 3.0));
        }
    };
}

Still::Paint pairPicture(const sliding::Puzzle &puzzle)
{
    return [puzzle](QPainter &painter, const QRectF &area) {
        const QRectF box = fitted(area, 2.4);
        paintSmallBoard(painter, partOf(box, 0, 0, 1), puzzle);
        paintSmallBoard(painter, partOf(box, 1.4, 0, 1), {puzzle.target, puzzle.target});
        painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const double arm = box.height() * 0.1;
        painter.drawPolyline(QPolygonF({{-arm / 2, -arm}, {arm / 2, 0}, {-arm / 2, arm}}).translated(box.center()));
    };
}

} // namespace clockslide::ui
