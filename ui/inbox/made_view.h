#pragma once

#include "ui/inbox/state/scan.h"
#include "ui/widgets/cell_view.h"

namespace clockslide::ui {

/// The picture that was put together from a board's tiles. A tile, or a joined group, is pinned where the mouse or the
/// keys put it down. Its cells are the homes.
class MadeView : public CellView {
    Q_OBJECT

public:
    explicit MadeView(Scan &scan);

    int cellCount() const override { return m_scan.made() ? m_scan.made()->size().cells() : 0; }
    QRectF cellRect(int home) const override;
    QString cellName(int home) const override;
    bool canPress(int /*home*/) const override { return true; }

    /// Picks the tile up, or puts down what is held.
    void press(int home) override;
    int currentCell() const override { return cellCount() > 0 ? m_cursor : -1; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What has been picked up.
    struct Hold {
        std::vector<int> homes;
        int from;                              ///< The home that it is held by.
        std::optional<QPointF> pressedAt = {}; ///< If the mouse holds it.
        QPointF dragged = {};
    };

    void refresh();
    void pickUp(bool withGroup);
    void putDown();
    void letGo();
    void moveCursor(int home);
    bool isOwnKey(const QKeyEvent &event) const;
    void paintMarks(QPainter &painter, int home) const;
    void paintHeld(QPainter &painter) const;

    Scan &m_scan;
    int m_cursor = 0;
    std::optional<Hold> m_hold;
    std::vector<int> m_pieces; ///< By home, as they were last shown.
};

} // namespace clockslide::ui
