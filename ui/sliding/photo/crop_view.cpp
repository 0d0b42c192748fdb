#include "ui/sliding/photo/crop_view.h"

#include "ui/drawing/theme.h"
#include "ui/widgets/keys.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

constexpr double handleRadius = 8;

std::array<QPointF, 4> cornersRound(const QRectF &box)
{
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

} // namespace

CropView::CropView()
{
    setAccessibleName(tr("The part of the picture"));
    setAccessibleDescription(tr("Arrow keys move the frame. With Shift, they resize it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 200);
}

void CropView::setPicture(const QImage &picture)
{
    m_picture = picture;
    m_picture.setDevicePixelRatio(1);
    m_shown = {};
    frameAll();
}

void CropView::setBoard(sliding::Size size, bool hasSquareTiles)
{
    m_size = size;
    if (std::exchange(m_hasSquareTiles, hasSquareTiles) || hasSquareTiles)
        frameAll();
    update();
}

void CropView::frameAll()
{
    m_crop = m_picture.rect();
    if (m_hasSquareTiles)
        m_crop.setSize(QSizeF(m_size.width, m_size.height).scaled(m_crop.size(), Qt::KeepAspectRatio));
    m_crop.moveCenter(QRectF(m_picture.rect()).center());
    update();
}

QTransform CropView::toWidget() const
{
    const QSizeF picture = m_picture.size().expandedTo({1, 1});
    const double scale =
        std::min((width() - 3 * handleRadius) / picture.width(), (height() - 3 * handleRadius) / picture.height());
    return {scale, 0, 0, scale, (width() - scale * picture.width()) / 2, (height() - scale * picture.height()) / 2};
}

std::optional<QPointF> CropView::anchorFor(QPointF point) const
{
    const std::array<QPointF, 4> corners = cornersRound(m_crop);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (QLineF(toWidget().map(corners[corner]), point).length() < 3 * handleRadius)
            return corners[(corner + 2) % corners.size()];
    }
    return std::nullopt;
}

void CropView::stretch(QPointF anchor, QPointF corner)
{
    const bool isLeft = anchor.x() > m_crop.center().x();
    const bool isUp = anchor.y() > m_crop.center().y();
    const QSizeF room(isLeft ? anchor.x() : m_picture.width() - anchor.x(),
                      isUp ? anchor.y() : m_picture.height() - anchor.y());
    const QPointF way = corner - anchor;
    QSizeF size = QSizeF(isLeft ? -way.x() : way.x(), isUp ? -way.y() : way.y())
                      .expandedTo((QSizeF(m_picture.size()) / 8).expandedTo({2, 2}))
                      .boundedTo(room);
    if (m_hasSquareTiles)
        size = QSizeF(m_size.width, m_size.height).scaled(size, Qt::KeepAspectRatio);
    m_crop = {anchor - QPointF(isLeft ? size.width() : 0, isUp ? size.height() : 0), size};
    update();
}

void CropView::moveTo(QPointF topLeft)
{
    m_crop.moveTo(std::max(0.0, std::min(topLeft.x(), m_picture.width() - m_crop.width())),
                  std::max(0.0, std::min(topLeft.y(), m_picture.height() - m_crop.height())));
    update();
}

void CropView::paintEvent(QPaintEvent * /*event*/)
{
    const QRectF area = toWidget().mapRect(QRectF(m_picture.rect()));
    if (const QSize pixels = (area.size() * devicePixelRatio()).toSize().expandedTo({1, 1});
        m_shown.size() != pixels && !m_picture.isNull())
        m_shown = m_picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QRectF box = frame();
    QPainter painter(this);
    painter.fillRect(area, Qt::white);
    painter.drawImage(area, m_shown);
    painter.setClipRegion(QRegion(rect()) - box.toRect());
    painter.fillRect(area, QColor(0, 0, 0, 160));
    painter.setClipping(false);
    painter.setPen(QColor(255, 255, 255, 170));
    for (int line = 1; line < m_size.width; ++line)
        painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()).translated(box.width() * line / m_size.width, 0));
    for (int line = 1; line < m_size.height; ++line)
        painter.drawLine(QLineF(box.topLeft(), box.topRight()).translated(0, box.height() * line / m_size.height));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, hasFocus() ? 3 : 1.5));
    painter.drawRect(box);
    painter.setPen(QPen(theme().ink, 1.5));
    painter.setBrush(theme().accent);
    for (const QPointF corner : cornersRound(box))
        painter.drawEllipse(corner, handleRadius, handleRadius);
}

void CropView::mousePressEvent(QMouseEvent *event)
{
    m_anchor = anchorFor(event->position());
    m_grip = toWidget().inverted().map(event->position()) - m_crop.topLeft();
}

void CropView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = toWidget().inverted().map(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton))
        setCursor(anchorFor(event->position()) ? Qt::CrossCursor : Qt::SizeAllCursor);
    else if (m_anchor)
        stretch(*m_anchor, point);
    else
        moveTo(point - m_grip);
}

void CropView::keyPressEvent(QKeyEvent *event)
{
    const std::optional<sliding::Direction> direction = arrowOf(*event);
    if (!direction) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QPointF step = QPointF(wayOf(*direction)) * std::max(m_picture.width(), m_picture.height()) / 40;
    const double growth = step.x() + step.y();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        stretch(m_crop.topLeft(), m_crop.bottomRight() + (m_hasSquareTiles ? QPointF(growth, growth) : step));
    else
        moveTo(m_crop.topLeft() + step);
}

} // namespace clockslide::ui
