#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/sliding/tile_painter.h"

#include <QWidget>

namespace clockslide::ui {

/// The target in small.
class TargetView : public QWidget {
    Q_OBJECT

public:
    explicit TargetView(SlidingSession &session);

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
