#include "ui/inbox/made_view.h"

#include "ui/drawing/board_geometry.h"
#include "ui/drawing/painting.h"
#include "ui/widgets/keys.h"

#include <QApplication>
#include <QPainterPath>

namespace clockslide::ui {
namespace {

/// Light on dark, so that it shows on any picture.
void paintOutline(QPainter &painter, const QPainterPath &path)
{
    painter.strokePath(path, QPen(theme().ink, 5));
    painter.strokePath(path, QPen(theme().accent, 3));
}

void paintPin(QPainter &painter, const QRectF &badge)
{
    paintBox(painter, badge, badge.height() / 2, Theme::pastel(2), QPen(theme().ink, 1));
    const QPointF slant(badge.width() / 10, -badge.height() / 10);
    painter.setPen(QPen(theme().ink, badge.width() / 12, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(badge.center() + slant, badge.center() - 2.4 * slant);
    painter.setBrush(theme().ink);
    painter.drawEllipse(badge.center() + slant, 1.4 * slant.x(), 1.4 * slant.x());
}

} // namespace

MadeView::MadeView(Scan &scan) : m_scan(scan)
{
    setAccessibleName(tr("The picture, as it was put together"));
    setAccessibleDescription(tr("Space picks a tile up and puts it down, and the arrows move it. Shift+Space picks up "
                                "the tiles that are joined to it too. Delete unpins it."));
    setToolTip(accessibleDescription());
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(120, 120);
    connect(&scan, &Scan::changed, this, &MadeView::refresh);
    refresh();
}

void MadeView::refresh()
{
    const std::vector<int> pieces = m_scan.made() ? m_scan.made()->assembly.pieces : std::vector<int>();
    // Other pieces may now lie at the homes that are held.
    if (std::exchange(m_pieces, pieces) != pieces)
        m_hold.reset();
    moveCursor(m_cursor < cellCount() ? m_cursor : 0);
}

QRectF MadeView::cellRect(int home) const
{
    const sliding::Size size = m_scan.made()->size();
    const picture::Corners &corners = m_scan.made()->jigsaw->corners;
    const double aspect =
        (corners[1] - corners[0]).length() / size.width / ((corners[3] - corners[0]).length() / size.height);
    return BoardGeometry(rect().marginsRemoved(QMargins() + 8), size, std::clamp(aspect, 0.4, 2.5)).cellRect(home);
}

QString MadeView::cellName(int home) const
{
    if (home >= cellCount())
        return {};
    const MadePicture &made = *m_scan.made();
    const sliding::Size size = made.size();
    const int piece = made.assembly.pieces[home];
    QStringList parts{tr("Row %1, column %2").arg(size.row(home) + 1).arg(size.column(home) + 1),
                      home == made.assembly.hole
                          ? tr("the missing piece")
                          : tr("the tile from row %1, column %2").arg(size.row(piece) + 1).arg(size.column(piece) + 1)};
    if (m_hold && std::ranges::count(m_hold->homes, home) > 0)
        parts += tr("picked up");
    if (made.isPinned(home) || made.isDoubtful(home))
        parts += made.isPinned(home) ? tr("pinned") : tr("doubtful");
    return parts.join(", ");
}

void MadeView::press(int home)
{
    setFocus();
    moveCursor(home);
    m_hold ? putDown() : pickUp(false);
}

void MadeView::moveCursor(int home)
{
    m_cursor = home;
    announce();
    update();
}

void MadeView::pickUp(bool withGroup)
{
    m_hold = Hold{withGroup ? m_scan.made()->groupAt(m_cursor) : std::vector{m_cursor}, m_cursor};
    moveCursor(m_cursor);
}

void MadeView::putDown()
{
    const std::vector<int> homes = m_hold->homes;
    const int from = m_hold->from;
    letGo();
    m_scan.movePieces(homes, from, m_cursor);
}

void MadeView::letGo()
{
    m_hold.reset();
    moveCursor(m_cursor);
}

/// No lines part the pieces, since a wrong one shows best where the picture breaks.
void MadeView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().well);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int home = 0; home < cellCount(); ++home) {
        if (home != m_scan.made()->assembly.hole)
            painter.drawImage(cellRect(home), m_scan.made()->faceAt(home));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int home = 0; home < cellCount(); ++home)
        paintMarks(painter, home);
    if (m_hold)
        paintHeld(painter);
    if (cellCount() > 0 && hasFocus() && (!m_hold || m_hold->pressedAt)) {
        QPainterPath cursor;
        cursor.addRoundedRect(cellRect(m_cursor).adjusted(2, 2, -2, -2), 4, 4);
        paintOutline(painter, cursor);
    }
}

void MadeView::paintMarks(QPainter &painter, int home) const
{
    const MadePicture &made = *m_scan.made();
    const QRectF box = cellRect(home).adjusted(4, 4, -4, -4);
    if (home == made.assembly.hole)
        paintBox(painter, box, 4, Qt::NoBrush, QPen(theme().muted, 1.5, Qt::DashLine));
    const double side = std::clamp(std::min(box.width(), box.height()) * 0.3, 12.0, 26.0);
    const QRectF badge(box.right() - side, box.top(), side, side);
    painter.setFont(boldFont(side * 0.8));
    if (made.isPinned(home))
        paintPin(painter, badge);
    else if (made.isDoubtful(home))
        paintTag(painter, badge, 4, Theme::pastel(0), "?", theme().ink, QPen(theme().ink, 1));
}

void MadeView::paintHeld(QPainter &painter) const
{
    // What the keys hold is lifted a little, to tell it from the cursor.
    const QPointF shift = m_hold->pressedAt
                              ? m_hold->dragged
                              : cellRect(m_cursor).topLeft() - cellRect(m_hold->from).topLeft() - QPointF(6, 6);
    QColor veil = theme().well;
    veil.setAlphaF(0.8F);
    for (const int home : m_hold->homes)
        painter.fillRect(cellRect(home), veil);
    QPainterPath outline;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const int home : m_hold->homes) {
        const QRectF box = cellRect(home).translated(shift.toPoint());
        outline.addRect(box);
        if (home == m_scan.made()->assembly.hole)
            painter.fillRect(box, theme().well);
        else
            painter.drawImage(box, m_scan.made()->faceAt(home));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintOutline(painter, outline.simplified());
}

void MadeView::mousePressEvent(QMouseEvent *event)
{
    const int home = cellAt(event->position());
    if (event->button() != Qt::LeftButton || home < 0)
        return letGo();
    m_cursor = home;
    pickUp(event->modifiers().testFlag(Qt::ShiftModifier));
    m_hold->pressedAt = event->position();
}

void MadeView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_hold || !m_hold->pressedAt)
        return;
    m_hold->dragged = event->position() - *m_hold->pressedAt;
    const int home = cellAt(event->position());
    moveCursor(home < 0 ? m_hold->from : home);
}

/// A click only chooses a tile, and one that is dropped beside the picture goes back.
void MadeView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_hold || !m_hold->pressedAt)
        return;
    const bool hasMoved = m_hold->dragged.manhattanLength() >= QApplication::startDragDistance();
    hasMoved &&cellAt(event->position()) >= 0 ? putDown() : letGo();
}

bool MadeView::isOwnKey(const QKeyEvent &event) const
{
    return cellCount() > 0 && (event.key() == Qt::Key_Space || event.key() == Qt::Key_Delete ||
                               event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo) ||
                               arrowOf(event) || (m_hold && (isEnter(event) || event.key() == Qt::Key_Escape)));
}

bool MadeView::event(QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        letGo();
    if (event->type() == QEvent::ShortcutOverride && isOwnKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return CellView::event(event);
}

void MadeView::keyPressEvent(QKeyEvent *event)
{
    if (!isOwnKey(*event)) {
        CellView::keyPressEvent(event);
    } else if (const std::optional<sliding::Direction> arrow = arrowOf(*event)) {
        if (const int next = m_scan.made()->size().neighbour(m_cursor, *arrow); next >= 0)
            moveCursor(next);
    } else if (event->key() == Qt::Key_Space || isEnter(*event)) {
        m_hold ? putDown() : pickUp(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (m_hold) {
        letGo();
    } else if (event->matches(QKeySequence::Undo)) {
        m_scan.undoPins();
    } else {
        m_scan.unpin(m_cursor);
    }
}

} // namespace clockslide::ui
