#include "ui/sliding/editor/number_tray.h"

#include "ui/drawing/painting.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockslide::ui {
namespace {

constexpr int trayPitch = 28;
constexpr int trayRows = 2; // On the smallest window, they hold a whole 5x5.

} // namespace

NumberTray::NumberTray(std::function<void(int)> put) : m_put(std::move(put))
{
    setAccessibleName(tr("The tiles that are missing"));
    setToolTip(tr("Click a tile to put it into the marked cell"));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(trayPitch);
    setFixedHeight(trayRows * trayPitch);
}

void NumberTray::offer(const std::vector<int> &all, const std::vector<int> &missing)
{
    m_all = all;
    m_missing = missing;
    showIf(this, !missing.empty());
    update();
}

const std::vector<int> &NumberTray::shown() const
{
    return std::ssize(m_all) <= trayRows * columns() ? m_all : m_missing;
}

void NumberTray::press(int cell)
{
    if (canPress(cell))
        m_put(shown()[cell]);
}

int NumberTray::columns() const
{
    return std::max(1, width() / trayPitch);
}

int NumberTray::cellCount() const
{
    return std::min(static_cast<int>(shown().size()), trayRows * columns());
}

QRectF NumberTray::cellRect(int cell) const
{
    const int left = (width() - trayPitch * std::min(cellCount(), columns())) / 2;
    return QRect(left + cell % columns() * trayPitch, cell / columns() * trayPitch, trayPitch, trayPitch);
}

QString NumberTray::cellName(int cell) const
{
    return shown().at(cell) == m_all.back() ? tr("Blank") : tr("Tile %1").arg(shown().at(cell));
}

void NumberTray::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int cell = 0; cell < cellCount(); ++cell) {
        const int number = shown()[cell];
        const bool isBlank = number == m_all.back();
        painter.setFont(boldFont(number > 99 ? 11 : 14));
        painter.setOpacity(canPress(cell) ? 1 : 0.2);
        paintTag(painter, cellRect(cell).adjusted(1, 1, -1, -1), 5, isBlank ? theme().well : theme().accent,
                 isBlank ? QString() : QString::number(number), theme().ink);
    }
}

void NumberTray::mousePressEvent(QMouseEvent *event)
{
    if (const int cell = cellAt(event->position()); cell >= 0)
        press(cell);
}

} // namespace clockslide::ui
