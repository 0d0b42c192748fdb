#include "ui/inbox/region_picker.h"

#include "ui/drawing/painting.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {

RegionPicker::RegionPicker(const QRect &screen, QImage still)
    : QWidget(nullptr, Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint), m_still(std::move(still))
{
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Drag over the puzzle. Enter takes the whole screen, and Esc cancels."));
    setCursor(Qt::CrossCursor);
    setGeometry(screen);
}

void RegionPicker::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.drawImage(rect(), m_still);
    for (const QRect &shade : QRegion(rect()) - m_region)
        painter.fillRect(shade, QColor(0, 0, 0, 110));
    painter.setPen(QPen(theme().accent, 2));
    if (m_from) {
        painter.drawRect(m_region);
        return;
    }
    painter.setFont(boldFont(18));
    QRect label = painter.fontMetrics().boundingRect(windowTitle()).adjusted(-18, -10, 18, 10);
    label.moveCenter({rect().center().x(), 2 * label.height()});
    painter.setRenderHint(QPainter::Antialiasing);
    paintTag(painter, label, 10, theme().accent, windowTitle(), theme().ink, painter.pen());
}

void RegionPicker::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_from = event->pos();
    else
        emit picked({});
}

void RegionPicker::mouseMoveEvent(QMouseEvent *event)
{
    if (m_from)
        m_region = QRect::span(*m_from, event->pos()) & rect();
    update();
}

void RegionPicker::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    constexpr int leastSide = 16; // Anything less was a click.
    const QTransform toStill =
        QTransform::fromScale(1.0 * m_still.width() / width(), 1.0 * m_still.height() / height());
    const bool isRegion = std::min(m_region.width(), m_region.height()) >= leastSide;
    if (m_from)
        emit picked(isRegion ? m_still.copy(toStill.mapRect(m_region)) : m_still,
                    isRegion ? m_region.translated(geometry().topLeft()) : geometry());
}

void RegionPicker::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event) || event->key() == Qt::Key_Escape)
        emit picked(isEnter(*event) ? m_still : QImage(), geometry());
}

void RegionPicker::closeEvent(QCloseEvent * /*event*/)
{
    emit picked({});
}

} // namespace clockslide::ui
