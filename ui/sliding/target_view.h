#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/sliding/tile_painter.h"

#include <QWidget>

namespace clockslide::ui {

/// The target in small, as high as it is wide.
class TargetView : public QWidget {
    Q_OBJECT

public:
    explicit TargetView(SlidingSession &session);

    /// One with its caption over it.
    static QWidget *captioned(SlidingSession &session);

    int heightForWidth(int width) const override { return width; }

protected:
    void paintEvent(QPaintEvent *event) override;

    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void toggleEnlarged();
    void refresh();

    SlidingSession &m_session;
    TilePainter m_tiles;
};

} // namespace clockslide::ui
