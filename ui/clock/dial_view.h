#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/drawing/dial_painter.h"
#include "ui/widgets/cell_view.h"

#include <QVariantAnimation>

namespace clockslide::ui {

/// The dial: takes clicks and keys, and swings the hands after the game.
class DialView : public CellView {
    Q_OBJECT

public:
    explicit DialView(DialSource &source);

    int cellCount() const override { return m_source.position().clock().size(); }
    QRectF cellRect(int cell) const override { return geometryNow().nodeRect(cell); }
    QString cellName(int cell) const override;
    bool canPress(int cell) const override { return m_source.position().canPick(cell); }
    void press(int cell) override;
    int currentCell() const override;

    /// Frames a node whose number is being corrected; -1 for none.
    void setEditedNode(int node);

    /// With the pencil in hand, the left button and the keys draw marks. The right button always does.
    void setPencilInHand(bool isInHand);

signals:
    void pencilToggled(bool isInHand);

    /// A right click, or a click on a node that cannot be picked.
    void pointedAt(int node);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Hands = std::array<double, 2>;

    DialGeometry geometryNow() const { return {rect(), cellCount()}; }
    void follow();
    Hands handsNow() const;
    bool movesCursor() const { return cellCount() > 0 && (m_hasPencil || m_source.position().picks().empty()); }

    DialSource &m_source;
    clocks::Position m_shown;
    Hands m_from{};
    Hands m_merged{};
    Hands m_to{};
    QVariantAnimation m_swing;
    int m_cursor = 0;
    bool m_usesKeys = false;
    int m_editedNode = -1;
    int m_hovered = -1;
    int m_drawnFrom = -1;
    bool m_hasPencil = false;
};

} // namespace clockslide::ui
