#include "ui/drawing/dial_painter.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {

using clocks::Hand;

namespace {

void paintFace(QPainter &painter, const DialGeometry &dial)
{
    constexpr int ticks = 60;
    painter.setPen(QPen(theme().hover, 2));
    painter.setBrush(theme().panel);
    painter.drawEllipse(dial.centre(), dial.ring(), dial.ring());
    painter.save();
    painter.translate(dial.centre());
    for (int tick = 0; tick < ticks; ++tick) {
        const bool isHour = tick % 5 == 0;
        painter.setPen(QPen(theme().hover, isHour ? 2 : 1));
        painter.drawLine(QPointF(0, -dial.face()), QPointF(0, -dial.face() * (isHour ? 0.93 : 0.97)));
        painter.rotate(360.0 / ticks);
    }
    painter.restore();
}

void paintArrow(QPainter &painter, const DialGeometry &dial, int from, int to, const QColor &colour, double width)
{
    const QLineF line(dial.node(from), dial.node(to));
    const double clearance = std::min(dial.nodeRadius() * 1.2, line.length() * 0.4);
    const double head = std::min(5 + 3 * width, line.length() - 2 * clearance);
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    const QPointF tip = line.p2() - along * clearance;
    const QPointF neck = tip - along * head;
    painter.setPen(QPen(colour, width));
    if (head < line.length() - 2 * clearance) // A line of no length is an error in a PDF.
        painter.drawLine(line.p1() + along * clearance, neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, neck + across * head * 0.4, neck - across * head * 0.4}));
}

void paintRoute(QPainter &painter, const DialGeometry &dial, const DialScene &scene)
{
    const clocks::Order &picks = scene.position.picks();
    QColor faint = theme().muted;
    faint.setAlphaF(dial.isCrowded() ? 0.3F : 0.55F);
    for (std::size_t step = picks.size() + 1; step < scene.route.size(); ++step)
        paintArrow(painter, dial, scene.route[step - 1], scene.route[step], faint, 1.3);
    if (scene.nextPick >= 0 && !picks.empty())
        paintArrow(painter, dial, picks.back(), scene.nextPick, theme().highlight, 3);
}

void paintHands(QPainter &painter, const DialGeometry &dial, const DialScene &scene)
{
    const double length = dial.face() * 0.92;
    const double width = std::max(3.0, length * 0.05);
    painter.setPen(Qt::NoPen);
    // Until the first pick the hands point at nothing in particular.
    painter.setBrush(scene.position.picks().empty() || !scene.lit.empty() ? theme().hover : theme().text);
    for (const double place : scene.hands) {
        painter.save();
        painter.translate(dial.centre());
        painter.rotate(dial.degrees(place));
        painter.drawPolygon(
            QPolygonF({{0, -length}, {width, -length * 0.2}, {0, length * 0.14}, {-width, -length * 0.2}}));
        painter.restore();
    }
    painter.drawEllipse(dial.centre(), width * 1.5, width * 1.5);
    painter.setBrush(theme().panel);
    painter.drawEllipse(dial.centre(), width * 0.6, width * 0.6);
}

/// Several nodes may have the start's value, so an arrow that shows from across a room takes the place of the hands.
void paintStartArrow(QPainter &painter, const DialGeometry &dial, int node)
{
    const double tip = QLineF(dial.centre(), dial.node(node)).length() - dial.nodeRadius() * 1.45;
    const double width = dial.face() * 0.13;
    painter.save();
    painter.translate(dial.centre());
    painter.rotate(dial.degrees(node));
    painter.setPen(QPen(theme().ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().accent);
    const double neck = 3.4 * width - tip;
    painter.drawPolygon(QPolygonF({{0, -tip},
                                   {2.3 * width, neck},
                                   {width, neck},
                                   {width, 2 * width},
                                   {-width, 2 * width},
                                   {-width, neck},
                                   {-2.3 * width, neck}}));
    painter.restore();
}

/// A key cap on each hand, with the arrow key that takes it.
void paintKeys(QPainter &painter, const DialGeometry &dial, const DialScene &scene)
{
    const clocks::Position &position = scene.position;
    const double side = std::clamp(dial.face() * 0.17, 15.0, 34.0);
    for (const Hand hand : {Hand::Anticlockwise, Hand::Clockwise}) {
        if (!position.canPick(position.clock().target(position.picks().back(), hand)))
            continue;
        const bool isLeft = hand == Hand::Anticlockwise;
        const QPointF middle = dial.at(scene.hands[static_cast<int>(hand)], dial.face() * (isLeft ? 0.64 : 0.42));
        paintKeyCap(painter, middle, side, QPointF(isLeft ? -1 : 1, 0));
    }
}

void paintRing(QPainter &painter, const DialGeometry &dial, int node, const QPen &pen)
{
    const double radius = dial.nodeRadius() + std::min(6.0, dial.nodeRadius() * 0.2);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(dial.node(node), radius, radius);
}

void paintNode(QPainter &painter, const DialGeometry &dial, const DialScene &scene, int node)
{
    const clocks::Position &position = scene.position;
    const bool isCleared = position.isCleared(node);
    const int value = position.clock().value(node);
    const QString text = QString::number(value);
    const QColor fill = Theme::pastel(value - 1);
    // A faded number stays easy to read, since a reason may be that it leads elsewhere.
    const bool isFaded = !scene.lit.empty() && std::ranges::count(scene.lit, node) == 0;
    painter.setPen(isCleared ? QPen(theme().hover, 2) : QPen(isFaded ? theme().muted : fill.darker(125), 1));
    painter.setBrush(isCleared ? theme().window : isFaded ? theme().control : fill);
    painter.drawEllipse(dial.nodeRect(node));
    QFont font =
        boldFont(dial.nodeRadius() * std::min(dial.isCrowded() ? 1.15 : 1.0, 2.6 / static_cast<double>(text.size())));
    font.setBold(!isCleared);
    painter.setFont(font);
    painter.setPen(isCleared || isFaded ? theme().muted : theme().ink);
    painter.drawText(dial.nodeRect(node), Qt::AlignCenter | Qt::TextDontClip, text);

    const double width = std::clamp(dial.nodeRadius() * 0.11, 2.0, 4.5);
    if (node == scene.nextPick)
        paintRing(painter, dial, node, QPen(theme().highlight, width * 1.5));
    else if (std::ranges::count(scene.marked, node) > 0)
        paintRing(painter, dial, node,
                  QPen(scene.areMarksBad ? theme().bad : theme().text, width, Qt::DotLine, Qt::RoundCap));
    else if (!position.picks().empty() && position.canPick(node))
        paintRing(painter, dial, node, QPen(theme().text, width * 0.7));
    if (node == scene.focus) {
        const double side = 2 * dial.nodeRadius() + 4 * width;
        paintBox(painter, DialGeometry::around(dial.node(node), side, side), 8, Qt::NoBrush,
                 QPen(theme().text, 2, Qt::DashLine));
    }
}

/// Steps are small oblongs outside the ring, where values are large discs on it.
void paintBadges(QPainter &painter, const DialGeometry &dial, const DialScene &scene)
{
    clocks::Order steps = scene.route.empty() ? scene.position.picks() : scene.route;
    if (scene.route.empty() && scene.nextPick >= 0)
        steps.push_back(scene.nextPick);
    for (int step = 0; step < std::ssize(steps); ++step) {
        const int node = steps[step];
        const bool isNext = node == scene.nextPick;
        const bool isDone = scene.position.isCleared(node);
        const QRectF badge = dial.badge(node);
        painter.setFont(boldFont(badge.height() * 0.72));
        const QColor fill = isNext ? theme().accent : isDone ? theme().window : theme().control;
        const QColor ink = isNext ? theme().ink : isDone ? theme().muted : theme().text;
        paintTag(painter, badge, 4, fill, QString::number(step + 1), ink, isDone ? QPen(theme().hover) : Qt::NoPen);
    }
}

} // namespace

void paintDial(QPainter &painter, const DialGeometry &dial, const DialScene &scene)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintFace(painter, dial);
    paintRoute(painter, dial, scene);
    if (scene.showsHands && scene.nextPick >= 0 && scene.position.picks().empty())
        paintStartArrow(painter, dial, scene.nextPick);
    else if (scene.showsHands && (scene.links.empty() || !scene.position.picks().empty()))
        paintHands(painter, dial, scene);
    if (scene.showsKeys && !scene.position.picks().empty())
        paintKeys(painter, dial, scene);
    for (int node = 0; node < scene.position.clock().size(); ++node)
        paintNode(painter, dial, scene, node);
    paintBadges(painter, dial, scene);
    paintLinks(painter, dial, scene.links);
}

} // namespace clockslide::ui
