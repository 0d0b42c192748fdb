#pragma once

#include "ui/sliding/state/draft.h"
#include "ui/sliding/state/tile_picture.h"
#include "ui/widgets/cell_view.h"

namespace clockslide::ui {

/// Type numbers into the cells, or drag one cell onto another to swap them.
class GridEditor : public CellView {
    Q_OBJECT

public:
    explicit GridEditor(const QString &name);

    const Draft &draft() const { return m_draft; }

    /// See Draft::judged().
    Draft judged() const { return m_draft.judged(m_isMidNumber ? m_cursor : -1); }

    /// A number that is not of `numbering` is marked as wrong.
    void setDraft(const Draft &draft, sliding::Numbering numbering);

    /// Only a game's own picture is used, and only while the size is that game's.
    void setArt(const TileArt &art);
    /// The board to aim for, if that is whole. It gives the tiles their colours, and with `showsDifferences` its map.
    void setTarget(const std::optional<sliding::Board> &target, TileLook look, bool showsDifferences);

    void moveCursor(int cell);

    /// Puts a whole number, or Draft::gap, into the cursor's cell, and goes on to the next.
    void put(int number);

    int cellCount() const override { return m_draft.size.cells(); }
    QRectF cellRect(int cell) const override;
    QString cellName(int cell) const override;
    bool canPress(int /*cell*/) const override { return true; }
    void press(int cell) override;
    int currentCell() const override { return m_cursor; }

signals:
    /// `continuesLast` is for a further digit of one number.
    void edited(bool continuesLast);
    void cursorMoved();
    void focused();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintCell(QPainter &painter, const Draft &judged, int cell, const QRectF &box) const;
    QColor colourOf(int tile) const;
    void type(QChar character);
    void swapWith(int cell);

    Draft m_draft;
    sliding::Numbering m_numbering;
    TileArt m_art;
    std::optional<sliding::Board> m_target;
    TileLook m_look = TileLook::Plain;
    bool m_showsDifferences = false;
    int m_cursor = 0;
    bool m_isMidNumber = false;
    bool m_hasBeenTypedIn = false; ///< Enter then ends a row, and is not for the page.
    std::optional<QPointF> m_draggedTo;
};

} // namespace clockslide::ui
