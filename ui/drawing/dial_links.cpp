#include "ui/drawing/dial_links.h"

#include "core/io/text.h"
#include "ui/drawing/painting.h"

#include <numeric>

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

/// Finds room on the courses for their crosses and labels.
class Signposts {
public:
    explicit Signposts(const std::vector<QPolygonF> &courses) : m_courses(courses) {}

    /// Where on its own course it hides the least: of other signs first, and then of other courses.
    QRectF place(std::size_t index, QSizeF size)
    {
        const QPolygonF &own = m_courses[index];
        const auto rectAt = [&](double part) {
            return DialGeometry::around(pointAlong(own, part), size.width(), size.height());
        };
        const auto hiddenAt = [&](double part) {
            const QRectF rect = rectAt(part).adjusted(-3, -3, 3, 3);
            double hidden = 0;
            for (const QRectF &other : m_taken)
                hidden += (rect & other).width() * (rect & other).height();
            for (const QPolygonF &course : m_courses) {
                // Its own arrowhead should stay in view too.
                for (qsizetype point = &course == &own ? own.size() * 4 / 5 : 0; point < course.size(); ++point)
                    hidden += rect.contains(course[point]) ? 1 : 0;
            }
            return hidden;
        };
        return m_taken.emplace_back(rectAt(std::ranges::min({0.4, 0.5, 0.3, 0.6, 0.2, 0.7, 0.1}, {}, hiddenAt)));
    }

private:
    const std::vector<QPolygonF> &m_courses;
    std::vector<QRectF> m_taken;
};

void paintSigns(QPainter &painter, const DialGeometry &dial, const DialLink &drawn, Signposts &posts, std::size_t index)
{
    const bool isShut = drawn.style == LinkStyle::Shut;
    if (!drawn.label.isEmpty()) {
        const double side = std::clamp(dial.ring() * 0.095, 16.0, 26.0);
        const QString text = isShut ? "× " + drawn.label : drawn.label;
        painter.setFont(boldFont(side * (isShut ? 0.6 : 0.72)));
        const double width = std::max(side, painter.fontMetrics().horizontalAdvance(text) + 6.0);
        const QColor ink = isShut ? theme().muted : theme().ink;
        paintTag(painter, posts.place(index, {width, side}), 4, isShut ? theme().panel : theme().accent, text, ink,
                 QPen(ink));
    } else if (isShut || drawn.style == LinkStyle::RuledOut) {
        const double side = isShut ? 8 : 12;
        const QRectF cross = posts.place(index, {side, side});
        painter.setPen(QPen(penOf(drawn).color(), side / 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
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
    // A short course has the least choice of places, and so chooses first.
    std::vector<std::size_t> order(links.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t index) { return courses[index].size() < fewestPoints; });
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return lengthOfVector(courses[index].back() - courses[index].front()); });
    Signposts posts(courses);
    for (const std::size_t index : order)
        paintSigns(painter, dial, links[index], posts, index);
}

} // namespace clockslide::ui
