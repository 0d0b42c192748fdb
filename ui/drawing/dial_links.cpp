#include "ui/drawing/dial_links.h"

#include "core/io/text.h"
#include "ui/drawing/painting.h"

namespace clockslide::ui {

namespace {

using LinkStyle = DialLink::Style;

double lengthOfVector(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

QPen penOf(const DialLink &drawn)
{
    const bool isFaint = drawn.style == LinkStyle::Source || drawn.style == LinkStyle::Shut;
    const QColor colour = drawn.style == LinkStyle::RuledOut                  ? theme().bad
                          : drawn.isNewest || drawn.style == LinkStyle::Swing ? theme().highlight
                          : drawn.isPencilled || isFaint                      ? theme().muted
                                                                              : theme().good;
    const bool isThin = drawn.style == LinkStyle::RuledOut || drawn.style == LinkStyle::Shut;
    return {colour,
            drawn.isNewest ? 3.2
            : isThin       ? 1.5
                           : 2.2,
            drawn.style == LinkStyle::Supposed ? Qt::DashLine
            : isFaint                          ? Qt::DotLine
                                               : Qt::SolidLine};
}

/// It stands outside the ring, clear of the arrows.
void paintEndTag(QPainter &painter, const DialGeometry &dial, const DialLink &drawn)
{
    const int node = std::max(drawn.link.from, drawn.link.to);
    const bool isTried = !drawn.label.isEmpty();
    const QString text = isTried                              ? drawn.label
                         : drawn.link.from >= 0               ? Text::tr("end")
                         : drawn.style == LinkStyle::Supposed ? Text::tr("start?")
                                                              : Text::tr("start");
    painter.setFont(boldFont(std::clamp(dial.nodeRadius() * 0.42, 10.0, 16.0)));
    QRectF tag = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-5, -1, 5, 1);
    const QPointF out = dial.at(node, 1) - dial.centre();
    const QPointF middle =
        dial.node(node) + out * dial.nodeRadius() + 0.4 * QPointF(out.x() * tag.width(), out.y() * tag.height());
    const double room = dial.reach() - tag.width() / 2 - 1;
    tag.moveCenter({std::max(dial.centre().x() - room, std::min(middle.x(), dial.centre().x() + room)), middle.y()});
    QPen pen = penOf(drawn);
    pen.setWidthF(drawn.isNewest ? 2 : 1.5);
    paintTag(painter, tag, 4, isTried ? theme().accent : theme().panel, text, isTried ? theme().ink : pen.color(), pen);
    if (drawn.style == LinkStyle::RuledOut && !isTried)
        painter.drawLine(QPointF(tag.left(), tag.center().y()), QPointF(tag.right(), tag.center().y()));
}

/// Points a few pixels apart, from one node's edge to the other's. A link between near nodes bows into the face, where
/// there is room for it. Each keeps to the right of its way, so that two nodes can have one each way.
QPolygonF courseOf(const DialGeometry &dial, clocks::Link link)
{
    constexpr int pieces = 120;
    const QPointF from = dial.node(link.from);
    const QPointF to = dial.node(link.to);
    const QPointF right = QPointF(from.y() - to.y(), to.x() - from.x()) / lengthOfVector(to - from);
    const double toCentre = QPointF::dotProduct(dial.centre() - (from + to) / 2, right);
    const double deepest = std::max(0.0, dial.face() - dial.nodeRadius() * (toCentre > 0 ? 1.9 : 0.6));
    const QPointF bow = right * (toCentre - std::clamp(toCentre - 9, -deepest, deepest));
    QPolygonF course;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double part = static_cast<double>(piece) / pieces;
        const QPointF point = from + (to - from) * part + bow * 4 * part * (1 - part) + right * 4;
        if (std::min(lengthOfVector(point - from), lengthOfVector(point - to)) > 1.2 * dial.nodeRadius())
            course += point;
    }
    return course;
}

QPointF pointAlong(const QPolygonF &course, double part)
{
    return course[static_cast<qsizetype>(part * static_cast<double>(course.size() - 1))];
}

void paintCourse(QPainter &painter, QPolygonF course, const DialLink &drawn)
{
    const QPen pen = penOf(drawn);
    if (drawn.style == LinkStyle::RuledOut || drawn.style == LinkStyle::Shut) {
        const double arm = drawn.style == LinkStyle::Shut ? 4 : 6;
        const QPointF middle = pointAlong(course, drawn.label.isEmpty() ? 0.68 : 0.78);
        painter.setPen(QPen(pen.color(), arm / 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(middle - QPointF(arm, arm), middle + QPointF(arm, arm));
        painter.drawLine(middle - QPointF(arm, -arm), middle + QPointF(arm, -arm));
    }
    const QPointF tip = course.takeLast();
    while (course.size() > 2 && lengthOfVector(tip - course.back()) < 5 + 3 * pen.widthF())
        course.removeLast();
    const QPointF neck = course.back();
    const QPointF across = 0.4 * QPointF(neck.y() - tip.y(), tip.x() - neck.x());
    painter.setPen(pen);
    painter.drawPolyline(course);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, neck + across, neck - across}));
}

/// The place on its own course where a label hides the least: of other labels first, and then of other courses.
QRectF placeForLabel(const std::vector<QPolygonF> &courses, const QPolygonF &own, QSizeF size,
                     const std::vector<QRectF> &taken)
{
    const auto rectAt = [&](double part) {
        return DialGeometry::around(pointAlong(own, part), size.width(), size.height());
    };
    const auto hiddenAt = [&](double part) {
        const QRectF rect = rectAt(part).adjusted(-3, -3, 3, 3);
        double hidden = 0;
        for (const QRectF &other : taken)
            hidden += (rect & other).width() * (rect & other).height();
        for (const QPolygonF &course : courses) {
            // Its own cross and arrowhead should stay in view too.
            for (const QPointF point : &course == &own ? QPolygonF(own.mid(own.size() * 3 / 4)) : course)
                hidden += rect.contains(point) ? 1 : 0;
        }
        return hidden;
    };
    return rectAt(std::ranges::min({0.35, 0.45, 0.25, 0.55, 0.15, 0.65, 0.08}, {}, hiddenAt));
}

} // namespace

void paintLinks(QPainter &painter, const DialGeometry &dial, const std::vector<DialLink> &links)
{
    constexpr int fewestPoints = 3; // Fewer are left only on a dial that is too small to read.
    std::vector<QPolygonF> courses(links.size());
    for (std::size_t index = 0; index < links.size(); ++index) {
        const DialLink &drawn = links[index];
        if (std::min(drawn.link.from, drawn.link.to) == clocks::Link::outside)
            paintEndTag(painter, dial, drawn);
        else if (courses[index] = courseOf(dial, drawn.link); courses[index].size() >= fewestPoints)
            paintCourse(painter, courses[index], drawn);
    }
    const double side = std::clamp(dial.ring() * 0.095, 16.0, 26.0);
    std::vector<QRectF> taken;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const QString &label = links[index].label;
        if (label.isEmpty() || courses[index].size() < fewestPoints)
            continue;
        const bool isFaint = links[index].style == LinkStyle::Shut;
        painter.setFont(boldFont(side * (isFaint ? 0.6 : 0.72)));
        const double width = std::max(side, painter.fontMetrics().horizontalAdvance(label) + 6.0);
        const QColor ink = isFaint ? theme().muted : theme().ink;
        taken.push_back(placeForLabel(courses, courses[index], {width, side}, taken));
        paintTag(painter, taken.back(), 4, isFaint ? theme().panel : theme().accent, label, ink, QPen(ink));
    }
}

} // namespace clockslide::ui
