#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/sliding/tile_painter.h"
#include "ui/widgets/cell_view.h"

#include <QVariantAnimation>

namespace clockslide::ui {

/// The board: takes clicks, drags, hovering and keys, and slides the tiles after the game.
class BoardView : public CellView {
    Q_OBJECT

public:
    explicit BoardView(SlidingSession &session);

    int cellCount() const override { return m_shown.size().cells(); }
    QRectF cellRect(int cell) const override { return geometryNow().cellRect(cell); }
    QString cellName(int cell) const override;
    bool canPress(int cell) const override { return cell < cellCount() && !m_shown.runTo(cell).empty(); }
    void press(int cell) override;
    int currentCell() const override { return m_shown.blank(); }

    void setShowsCoach(bool shows)
    {
        m_showsCoach = shows;
        update();
    }

    /// Rings these tiles and frames their homes, which is no help.
    void setGoal(std::vector<int> tiles)
    {
        m_goal = std::move(tiles);
        update();
    }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    struct Drag {
        int cell = -1;
        QPointF pressedAt;
        double share = 0; ///< Of the way to the next cell.
        double farthest = 0;
    };

    BoardGeometry geometryNow() const
    {
        return TilePainter::geometryFor(rect(), m_shown.size(), m_session.picture().art());
    }

    /// The player's switch. It has no say in letters, which always mean the blank.
    bool arrowsMoveTile() const { return m_session.settings().movesTile() != 0; }
    void follow();
    void setPeeking(bool isPeeking);
    void paintMarks(QPainter &painter, const BoardGeometry &geometry, const std::vector<QPointF> &points) const;
    void glideTo(const sliding::Board &board);

    /// By tile: where it is drawn, in columns and rows.
    std::vector<QPointF> gridPointsNow() const;
    QPointF dragDirection() const;

    SlidingSession &m_session;
    sliding::Board m_shown;
    std::vector<QPointF> m_from;
    QVariantAnimation m_glide;
    QVariantAnimation m_reveal; ///< How far a photo has faded in over its tiles.
    bool m_isRevealed = false;
    bool m_isPeeking = false;
    TilePainter m_tiles;
    Drag m_drag;
    bool m_showsCoach = true;
    std::vector<int> m_goal;
    bool m_usesKeys = false; ///< The last move was made by a key.
    int m_hovered = -1;
    bool m_isHoverArmed = false; ///< The pointer has reached the blank, so the tiles that it crosses are meant.
};

} // namespace clockslide::ui
