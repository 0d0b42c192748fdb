#include "ui/clock/dial_view.h"

#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_notes.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace clockslide::ui {

using clocks::Hand;

DialView::DialView(DialSource &source) : m_source(source)
{
    setAccessibleName(tr("Dial"));
    setMouseTracking(true);
    m_swing.setStartValue(0.0);
    m_swing.setEndValue(1.0);
    connect(&m_swing, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&source.activity(), &Activity::changed, this, &DialView::follow);
    follow();
}

QString DialView::cellName(int cell) const
{
    const clocks::Position &position = m_source.position();
    QStringList parts{io::ClockWording(position.clock()).name(cell)};
    if (position.isCleared(cell))
        parts += tr("cleared");
    else if (!position.picks().empty() && position.canPick(cell))
        parts += position.clock().target(position.picks().back(), Hand::Clockwise) == cell
                     ? tr("under the clockwise hand")
                     : tr("under the anticlockwise hand");
    if (cell == m_source.nextPick())
        parts += tr("hinted");
    if (m_source.pencil() && cell == currentCell() && !position.isCleared(cell))
        parts += reachText(m_source, cell);
    return parts.join(", ");
}

void DialView::press(int cell)
{
    m_source.pick(cell);
}

int DialView::currentCell() const
{
    const clocks::Order &picks = m_source.position().picks();
    return !picks.empty() && !m_hasPencil ? picks.back() : m_cursor < cellCount() ? m_cursor : -1;
}

void DialView::setPencilInHand(bool isInHand)
{
    if (m_source.pencil() && std::exchange(m_hasPencil, isInHand) != isInHand)
        emit pencilToggled(isInHand);
    follow();
}

void DialView::setEditedNode(int node)
{
    m_editedNode = node;
    update();
}

void DialView::follow()
{
    constexpr int swingMs = 480;
    const clocks::Position &position = m_source.position();
    if (position != m_shown) {
        const bool isSameClock = position.clock() == m_shown.clock();
        const int size = std::max(1, cellCount());
        const int node = position.picks().empty() ? 0 : position.picks().back();
        const int steps = position.picks().empty() || position.isWon() ? 0 : position.clock().value(node) % size;
        m_from = handsNow();
        for (std::size_t hand = 0; hand < 2; ++hand) {
            m_merged[hand] = m_from[hand] + std::remainder(node - m_from[hand], size); // The short way round.
            m_to[hand] = m_merged[hand] + (hand == 0 ? -steps : steps);
        }
        m_shown = position;
        m_cursor = isSameClock ? m_cursor : 0;
        m_swing.stop();
        m_swing.setDuration(m_source.activity().isPlaying() ? std::min(swingMs, m_source.activity().playbackInterval())
                                                            : swingMs);
        if (isSameClock && isVisible() && m_source.activity().settings().animates())
            m_swing.start();
        else
            m_to = {static_cast<double>(node - steps), static_cast<double>(node + steps)};
    }
    announce();
    update();
}

/// The hands first merge on the picked node, and then split.
DialView::Hands DialView::handsNow() const
{
    constexpr double mergeShare = 0.35;
    if (m_swing.state() != QAbstractAnimation::Running)
        return m_to;
    const double time = m_swing.currentValue().toDouble();
    const bool isMerging = time < mergeShare;
    const double part = QEasingCurve(QEasingCurve::InOutQuad)
                            .valueForProgress(isMerging ? time / mergeShare : (time - mergeShare) / (1 - mergeShare));
    const Hands &from = isMerging ? m_from : m_merged;
    const Hands &to = isMerging ? m_merged : m_to;
    return {std::lerp(from[0], to[0], part), std::lerp(from[1], to[1], part)};
}

/// While the keys have framed a start, Space picks it, as it would press a button.
bool DialView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space &&
        m_usesKeys && !m_hasPencil && m_source.position().picks().empty() && m_source.route().empty()) {
        event->accept();
        return true;
    }
    return CellView::event(event);
}

void DialView::paintEvent(QPaintEvent * /*event*/)
{
    DialScene scene{m_source.position(), handsNow(), m_source.route(), m_source.nextPick(), m_editedNode, {}};
    scene.showsKeys = hasFocus() && m_usesKeys && !m_source.activity().isPlaying();
    if (hasFocus() && m_usesKeys && movesCursor() && m_cursor < cellCount())
        scene.focus = m_cursor;
    addNotes(scene, m_source);
    const int inspected = m_drawnFrom >= 0 ? m_drawnFrom : m_usesKeys ? scene.focus : m_hovered;
    if (inspected >= 0 && inspected < cellCount() && scene.route.empty() && !scene.position.isCleared(inspected) &&
        m_source.pencil())
        addReach(scene, inspected);
    QPainter painter(this);
    paintDial(painter, geometryNow(), scene);
}

void DialView::mousePressEvent(QMouseEvent *event)
{
    const int node = cellAt(event->position());
    m_usesKeys = false;
    if (node < 0)
        return;
    if (m_source.pencil() && (m_hasPencil || event->button() == Qt::RightButton))
        m_drawnFrom = node;
    else if (event->button() == Qt::LeftButton && canPress(node))
        press(node);
    else
        emit pointedAt(node);
}

void DialView::mouseMoveEvent(QMouseEvent *event)
{
    const int node = cellAt(event->position());
    setCursor(m_hasPencil ? Qt::CrossCursor : node >= 0 && canPress(node) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, node) != node) {
        m_usesKeys = m_usesKeys && node < 0;
        update();
    }
}

void DialView::mouseReleaseEvent(QMouseEvent *event)
{
    const int from = std::exchange(m_drawnFrom, -1);
    const int to = cellAt(event->position());
    if (from < 0 || to < 0 || from >= cellCount())
        return;
    m_hovered = -1; // Its arrows would hide the new mark.
    if (from == to)
        m_source.cycleNode(to);
    else
        m_source.cycleLink(from, to);
}

void DialView::leaveEvent(QEvent * /*event*/)
{
    m_hovered = -1;
    update();
}

void DialView::keyPressEvent(QKeyEvent *event)
{
    const clocks::Position &position = m_source.position();
    const int key = keyMap().matches(*event, Command::Left)    ? Qt::Key_Left
                    : keyMap().matches(*event, Command::Right) ? Qt::Key_Right
                                                               : event->key();
    const bool isChoosingStart = movesCursor();
    const bool isBackward = key == Qt::Key_Left || key == Qt::Key_Up;
    if (keyMap().matches(*event, Command::Pencil)) {
        m_usesKeys = true;
        setPencilInHand(!m_hasPencil);
    } else if (isChoosingStart && event->modifiers().testFlag(Qt::ShiftModifier) &&
               (key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_source.cycleLink(m_cursor,
                           position.clock().target(m_cursor, isBackward ? Hand::Anticlockwise : Hand::Clockwise));
    } else if (m_hasPencil && isChoosingStart && isEnter(*event)) {
        m_source.cycleNode(m_cursor);
    } else if (isChoosingStart && (isBackward || key == Qt::Key_Right || key == Qt::Key_Down)) {
        m_cursor = (m_cursor + cellCount() + (isBackward ? -1 : 1)) % cellCount();
        m_usesKeys = true;
        follow();
    } else if (isChoosingStart && (isEnter(*event) || key == Qt::Key_Space)) {
        m_usesKeys = true;
        press(m_cursor);
    } else if (!position.picks().empty() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_usesKeys = true;
        if (!event->isAutoRepeat()) // A held key would run on to a loss.
            press(position.clock().target(position.picks().back(), isBackward ? Hand::Anticlockwise : Hand::Clockwise));
    } else {
        CellView::keyPressEvent(event);
    }
}

} // namespace clockslide::ui
