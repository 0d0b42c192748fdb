#pragma once

#include "ui/inbox/state/scan.h"
#include "ui/support/delay.h"
#include "ui/widgets/cell_view.h"

namespace clockslide::ui {

/// A picture with its reading laid over it. Typing corrects a cell, and the corners can be dragged.
class ScanView : public CellView {
    Q_OBJECT

public:
    explicit ScanView(Scan &scan);

    /// Otherwise it shows only the puzzle, if one was found.
    void setShowsWhole(bool showsWhole);

    int cellCount() const override;
    QRectF cellRect(int cell) const override;
    QString cellName(int cell) const override;
    bool canPress(int /*cell*/) const override { return true; }
    void press(int cell) override;
    int currentCell() const override { return cellCount() > 0 ? m_cursor : -1; }

    /// As they are drawn, in the picture's pixels.
    const picture::Corners &corners() const { return m_corners; }

    /// Where a point of the picture is drawn.
    QPointF toView(picture::Point point) const { return m_view.map(QPointF(point.x, point.y)); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    void fit();
    picture::Point toPicture(QPointF point) const;
    int cornerAt(QPointF point) const;
    bool isPair() const;
    bool isDoubtful(int cell) const;
    void paintCell(QPainter &painter, int cell) const;
    void paintName(QPainter &painter, const picture::Corners &board, const picture::Corners &other,
                   const QString &name) const;
    void paintFrame(QPainter &painter) const;
    void type(int digit);
    void moveBy(QPoint way, bool isFine);

    Scan &m_scan;
    bool m_showsWhole = false;
    QTransform m_view;
    QPixmap m_backdrop;
    picture::Corners m_corners; ///< They are ahead of the scan's while one is being moved.
    int m_heldCorner = -1;      ///< By the mouse or by the keys.
    bool m_isDragging = false;
    std::optional<QPointF> m_framedFrom; ///< Where a press began that may draw a new frame.
    int m_cursor = 0;
    int m_typed = -1; ///< The number in the cursor's cell, while more digits may follow.
    bool m_wasBusy = true;

    /// A held key moves a corner many times, and the picture is read once.
    Delay m_settle{400, [this] { m_scan.setCorners(m_corners); }};
};

} // namespace clockslide::ui
