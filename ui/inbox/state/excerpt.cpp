#include "ui/inbox/state/excerpt.h"

#include <QPolygonF>

namespace clockslide::ui {

Excerpt Excerpt::of(const QImage &picture, picture::Finding finding)
{
    const QRectF box = boundsOf(finding.corners);
    const auto *board = std::get_if<sliding::Puzzle>(&finding.puzzle);
    // A board's edge is told by what lies beyond it, and a clock's corners run through its discs.
    const double margin = board ? 0.4 * box.width() / board->size().width : 0.2 * std::max(box.width(), box.height());
    const QRect cut = box.adjusted(-margin, -margin, margin, margin).toAlignedRect() & picture.rect();
    finding.corners = shifted(finding.corners, -cut.topLeft());
    finding.targetCorners.reset();
    return {picture.copy(cut), std::move(finding), cut.topLeft()};
}

QRectF boundsOf(const picture::Corners &corners)
{
    QPolygonF polygon;
    for (const picture::Point corner : corners)
        polygon += QPointF(corner.x, corner.y);
    return polygon.boundingRect();
}

picture::Corners shifted(picture::Corners corners, QPointF by)
{
    for (picture::Point &corner : corners)
        corner = corner + picture::Point{by.x(), by.y()};
    return corners;
}

} // namespace clockslide::ui
