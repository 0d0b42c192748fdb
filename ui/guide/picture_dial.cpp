#include "ui/guide/picture_dial.h"

#include "core/io/wording/clock_wording.h"
#include "core/picture/base/homography.h"
#include "ui/drawing/painting.h"
#include "ui/guide/click_marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockslide::ui {

PictureDial::PictureDial(DialSource &source, const OtherGame &otherGame) : m_source(source), m_otherGame(otherGame)
{
    setAccessibleName(tr("Your picture, with the route"));
    setFocusPolicy(Qt::NoFocus);
    connect(&source.activity(), &Activity::changed, this, qOverload<>(&QWidget::update));
    connect(&otherGame, &OtherGame::changed, this, [this] {
        m_scaled = {};
        update();
    });
}

void PictureDial::setEditedNode(int node)
{
    m_editedNode = node;
    update();
}

QRectF PictureDial::pictureRect() const
{
    QRectF box({}, QSizeF(excerpt()->image.size()).scaled(size(), Qt::KeepAspectRatio));
    box.moveCenter(QRectF(rect()).center());
    return box;
}

QPointF PictureDial::at(int node, double inward) const
{
    const picture::Point middle = picture::middleOfNode(cellCount(), node);
    const picture::Point point =
        picture::Homography(excerpt()->finding.corners)(middle + (picture::Point{0.5, 0.5} - middle) * inward);
    return pictureRect().topLeft() + QPointF(point.x, point.y) * pictureRect().width() / excerpt()->image.width();
}

QRectF PictureDial::cellRect(int cell) const
{
    const double side = 0.8 * QLineF(at(cell, 0), at((cell + 1) % cellCount(), 0)).length();
    QRectF box(0, 0, side, side);
    box.moveCenter(at(cell, 0));
    return box;
}

QString PictureDial::cellName(int cell) const
{
    return io::ClockWording(m_source.position().clock()).name(cell);
}

void PictureDial::paintLine(QPainter &painter, int from, int to, bool isNext) const
{
    const QLineF line(at(from, 0.3), at(to, 0.3));
    const double width = isNext ? 4 : 1.5;
    for (const QPen &pen : {QPen(theme().ink, width + 2), QPen(isNext ? theme().accent : QColor(Qt::white), width)}) {
        painter.setPen(pen);
        painter.drawLine(line);
    }
}

/// The step stands inside the ring and the number that was read outside it, so that the game's own stays in view.
void PictureDial::paintNode(QPainter &painter, int node, int step) const
{
    const bool isNext = node == m_source.nextPick();
    const double side = std::clamp(pictureRect().width() / 19, 17.0, 34.0);
    const int value = m_source.position().clock().value(node);
    painter.setOpacity(m_source.position().isCleared(node) ? 0.35 : 1);
    QRectF box(0, 0, side * 0.8, side * 0.8);
    box.moveCenter(at(node, -0.24));
    painter.setFont(boldFont(side * 0.55));
    paintTag(painter, box, side * 0.4, Theme::pastel(value - 1), QString::number(value), theme().ink,
             node == m_editedNode ? QPen(Qt::white, 3, Qt::DotLine) : QPen(theme().ink));
    box.setSize(QSizeF(side, side) * (isNext ? 1.3 : 1));
    box.moveCenter(at(node, 0.3));
    if (step >= 0)
        paintBadge(painter, box, step + 1, isNext);
}

void PictureDial::paintEvent(QPaintEvent * /*event*/)
{
    if (!excerpt())
        return;
    if (const QSize pixels = (pictureRect().size() * devicePixelRatio()).toSize(); m_scaled.size() != pixels)
        m_scaled = excerpt()->image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(pictureRect(), m_scaled);
    const clocks::Order route = m_source.route();
    const auto made = std::ssize(m_source.position().picks());
    for (auto step = std::ssize(route) - 1; step >= std::max<std::ptrdiff_t>(made, 1); --step)
        paintLine(painter, route[step - 1], route[step], step == made);
    for (int node = 0; node < cellCount(); ++node) {
        const auto place = std::ranges::find(route, node);
        paintNode(painter, node, place == route.end() ? -1 : static_cast<int>(place - route.begin()));
    }
}

void PictureDial::mousePressEvent(QMouseEvent *event)
{
    const int node = cellAt(event->position());
    if (node >= 0 && event->button() == Qt::LeftButton && canPress(node))
        press(node);
    else if (node >= 0)
        emit pointedAt(node);
}

} // namespace clockslide::ui
