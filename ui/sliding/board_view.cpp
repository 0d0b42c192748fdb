#include "ui/sliding/board_view.h"

#include "ui/sliding/board_marks.h"
#include "ui/sliding/coach_marks.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace clockslide::ui {

using namespace sliding;

BoardView::BoardView(SlidingSession &session) : m_session(session), m_shown(session.puzzle().board)
{
    setAccessibleName(tr("Board"));
    setMouseTracking(true);
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this] { update(); });
    m_reveal.setStartValue(0.0);
    m_reveal.setEndValue(1.0);
    m_reveal.setDuration(700);
    m_reveal.setEasingCurve(QEasingCurve::InQuad); // The last tile is seen to arrive first.
    connect(&m_reveal, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&session, &Activity::changed, this, &BoardView::follow);
    connect(&session, &Activity::gameReplaced, this, [this] {
        m_isHoverArmed = false;
        if (m_session.challenge().leg > 0)
            m_glide.stop(); // The timer is running, so the next board must be readable at once.
    });
    connect(&session.picture(), &TilePicture::changed, this, &BoardView::follow);
    connect(&session.settings(), &Settings::changed, this, &BoardView::follow);
    follow();
}

QString BoardView::cellName(int cell) const
{
    const Size size = m_shown.size();
    const int tile = m_shown.tile(cell);
    QStringList parts{tile == 0             ? tr("Blank")
                      : m_session.isBlind() ? tr("Hidden tile")
                                            : tr("Tile %1").arg(m_session.puzzle().board.numbering().numberOf(tile)),
                      tr("row %1, column %2").arg(size.row(cell) + 1).arg(size.column(cell) + 1)};
    if (!m_session.isBlind() && size == m_session.puzzle().size() && tile == m_session.puzzle().target.tile(cell))
        parts += tr("in place");
    const std::vector<int> ahead = m_session.planner().cellsToClick();
    if (m_session.game().showsPlan() && !ahead.empty() && ahead.front() == cell)
        parts += tr("hinted");
    if (const Coach &coach = m_session.coach();
        coach.level() == Coach::Level::Move && coach.stage().moves.front() == cell)
        parts += tr("hinted");
    return parts.join(", ");
}

void BoardView::press(int cell)
{
    m_session.play(m_shown.runTo(cell));
}

void BoardView::follow()
{
    if (m_session.puzzle().board != m_shown)
        glideTo(m_session.puzzle().board);
    const bool isRevealed =
        m_session.isWon() && !m_session.picture().scannedArt() && !m_session.picture().image().isNull();
    if (std::exchange(m_isRevealed, isRevealed) != isRevealed) {
        m_reveal.stop();
        if (isRevealed && isVisible() && m_session.settings().animates())
            m_reveal.start();
    }
    announce();
    update();
}

void BoardView::setPeeking(bool isPeeking)
{
    m_isPeeking = isPeeking;
    update();
}

/// Each tile sets off from where it is drawn, so fast moves never queue up.
void BoardView::glideTo(const Board &board)
{
    constexpr int glideMs = 140;
    const bool glides = board.size() == m_shown.size() && isVisible() && m_session.settings().animates();
    m_from = gridPointsNow();
    m_shown = board;
    m_drag = {};
    m_glide.stop();
    m_glide.setDuration(m_session.isPlaying() ? std::min(2 * glideMs, m_session.playbackInterval()) : glideMs);
    if (glides)
        m_glide.start();
}

QPointF BoardView::dragDirection() const
{
    const QPointF way = geometryNow().gridPoint(m_shown.blank()) - geometryNow().gridPoint(m_drag.cell);
    return way / way.manhattanLength();
}

std::vector<QPointF> BoardView::gridPointsNow() const
{
    const BoardGeometry geometry = geometryNow();
    std::vector<QPointF> points(cellCount());
    for (int cell = 0; cell < cellCount(); ++cell)
        points[m_shown.tile(cell)] = geometry.gridPoint(cell);
    if (m_glide.state() == QAbstractAnimation::Running) {
        const double left = 1 - m_glide.currentValue().toDouble();
        for (std::size_t tile = 0; tile < points.size(); ++tile)
            points[tile] += (m_from[tile] - points[tile]) * left;
    }
    for (const int cell : m_drag.cell >= 0 ? m_shown.runTo(m_drag.cell) : Path())
        points[m_shown.tile(cell)] += dragDirection() * m_drag.share;
    return points;
}

void BoardView::paintEvent(QPaintEvent * /*event*/)
{
    const Puzzle &puzzle = m_session.puzzle();
    const BoardGeometry geometry = geometryNow();
    QPainter painter(this);
    m_tiles.setTeaches(m_session.teaches());
    if (m_isPeeking) {
        m_tiles.paintBoard(painter, geometry, {puzzle.target, puzzle.target}, m_session.settings(),
                           m_session.picture().art());
        if (!m_session.picture().scannedArt())
            m_tiles.paintPicture(painter, geometry);
        return;
    }
    TilePainter::paintWell(painter, geometry);
    m_tiles.prepare(m_session.settings(), m_session.picture().art(), puzzle.target, geometry, devicePixelRatio());
    const std::vector<QPointF> points = gridPointsNow();
    if (m_session.isBlind()) {
        for (int tile = 1; tile < cellCount(); ++tile)
            TilePainter::paintBack(painter, geometry.tileRect(points[tile]));
        return;
    }
    for (int tile = 1; tile < cellCount(); ++tile)
        m_tiles.paint(painter, tile, geometry.tileRect(points[tile]).topLeft());
    paintMarks(painter, geometry, points);
    if (m_isRevealed) {
        painter.setOpacity(m_reveal.state() == QAbstractAnimation::Running ? m_reveal.currentValue().toDouble() : 1);
        m_tiles.paintPicture(painter, geometry);
    }
}

void BoardView::paintMarks(QPainter &painter, const BoardGeometry &geometry, const std::vector<QPointF> &points) const
{
    const Puzzle &puzzle = m_session.puzzle();
    if (m_session.settings().showsDifferences())
        paintDifferences(painter, geometry, puzzle);
    const bool hasDots = m_session.settings().showsNumbers() || m_session.picture().image().isNull();
    for (int cell = 0; cell < cellCount() && hasDots; ++cell) {
        if (cell != puzzle.target.blank() && points[puzzle.target.tile(cell)] == geometry.gridPoint(cell))
            paintHomeDot(painter, geometry, cell);
    }
    const HintArrow arrow = !m_usesKeys        ? HintArrow::WayOfTile
                            : arrowsMoveTile() ? HintArrow::KeyOfTile
                                               : HintArrow::KeyOfBlank;
    paintGoal(painter, geometry, puzzle, m_goal);
    const Coach &coach = m_session.coach();
    if (coach.level() != Coach::Level::Off && m_showsCoach)
        paintCoach(painter, geometry, puzzle, coach);
    if (coach.level() == Coach::Level::Move && m_showsCoach)
        paintHint(painter, geometry, m_shown.blank(), std::span(coach.stage().moves).first(1), arrow);
    std::vector<int> ahead = m_session.game().showsPlan() ? m_session.planner().cellsToClick() : std::vector<int>();
    if (m_session.showsMoves() && !ahead.empty()) // The list tells the rest.
        ahead.resize(1);
    paintHint(painter, geometry, m_shown.blank(), ahead, arrow);
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    const int cell = cellAt(event->position());
    if (event->button() != Qt::LeftButton || cell < 0 || !canPress(cell))
        return;
    if (m_session.isPlaying())
        m_session.togglePlayback(); // Or the next step would take the tile from under the pointer.
    m_usesKeys = false;
    m_drag = {cell, event->position()};
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag.cell >= 0) {
        const QSizeF cell = cellRect(0).size();
        const QPointF way = event->position() - m_drag.pressedAt;
        m_drag.share = std::clamp(
            QPointF::dotProduct({way.x() / cell.width(), way.y() / cell.height()}, dragDirection()), 0.0, 1.0);
        m_drag.farthest = std::max(m_drag.farthest, m_drag.share);
        update();
        return;
    }
    const int cell = cellAt(event->position());
    const bool isMovable = cell >= 0 && canPress(cell);
    setCursor(isMovable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_isHoverArmed |= cell == m_shown.blank();
    if (std::exchange(m_hovered, cell) != cell && m_isHoverArmed && isMovable && m_session.settings().movesOnHover() &&
        !m_session.isPlaying())
        press(cell);
}

void BoardView::leaveEvent(QEvent * /*event*/)
{
    m_isHoverArmed = false;
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_drag.cell < 0)
        return;
    // A hurried click wanders too, so only a tile pushed and then brought back stays put.
    const bool isTakenBack = m_drag.farthest > 0.3 && m_drag.share < 0.2;
    if (!isTakenBack)
        press(m_drag.cell);
    if (m_drag.cell >= 0)
        glideTo(m_shown);
    update();
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array letters{Qt::Key_U, Qt::Key_L, Qt::Key_R, Qt::Key_D}; // By Direction.
    for (const Direction direction : allDirections) {
        if (arrowOf(*event) == direction || keyMap().matches(*event, static_cast<Command>(direction))) {
            m_usesKeys = true;
            // Keys that were chosen in place of the letters, such as W A S D, stand for the arrows.
            const bool isLetter = latinKey(*event) == letters[static_cast<int>(direction)];
            const Direction way = arrowsMoveTile() && !isLetter ? opposite(direction) : direction;
            if (const int cell = m_shown.size().neighbour(m_shown.blank(), way); cell >= 0)
                m_session.play({cell});
            return;
        }
    }
    if (keyMap().matches(*event, Command::Peek))
        setPeeking(true);
    else
        CellView::keyPressEvent(event);
}

void BoardView::keyReleaseEvent(QKeyEvent *event)
{
    if (m_isPeeking && !event->isAutoRepeat() && latinKey(*event) == keyMap().keys(Command::Peek).value(0)[0].key())
        setPeeking(false);
    CellView::keyReleaseEvent(event);
}

void BoardView::focusOutEvent(QFocusEvent *event)
{
    setPeeking(false); // The key's release will go elsewhere.
    CellView::focusOutEvent(event);
}

} // namespace clockslide::ui
