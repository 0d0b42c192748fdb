#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/inbox/state/other_game.h"
#include "ui/widgets/cell_view.h"

namespace clockslide::ui {

/// A clock's route on the user's own picture of it, with the numbers as they were read. It is empty unless the last
/// picture showed a clock of that size.
class PictureDial : public CellView {
    Q_OBJECT

public:
    PictureDial(DialSource &source, const OtherGame &otherGame);

    int cellCount() const override { return excerpt() ? m_source.position().clock().size() : 0; }
    QRectF cellRect(int cell) const override;
    QString cellName(int cell) const override;
    bool canPress(int cell) const override { return m_source.position().canPick(cell); }
    void press(int cell) override { m_source.pick(cell); }

    /// Frames a node whose number is being corrected; -1 for none.
    void setEditedNode(int node);

signals:
    /// A right click, or a click on a node that cannot be picked.
    void pointedAt(int node);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    const Excerpt *excerpt() const { return m_otherGame.clock(m_source.position().clock().size()); }
    QRectF pictureRect() const;

    /// A point on the way from a node's middle, at 0, to the dial's, at 1.
    QPointF at(int node, double inward) const;
    void paintLine(QPainter &painter, int from, int to, bool isNext) const;
    void paintNode(QPainter &painter, int node, int step) const;

    DialSource &m_source;
    const OtherGame &m_otherGame;
    QImage m_scaled;
    int m_editedNode = -1;
};

} // namespace clockslide::ui
