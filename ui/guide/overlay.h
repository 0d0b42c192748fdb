#pragma once

#include "ui/guide/state/board_watch.h"

#include <QWidget>

namespace clockslide::ui {

/// A window over the other game that shows the marks, and a frame that says it is on. It takes no clicks and no keys.
class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(const Guide &guide, const BoardWatch &watch);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const Guide &m_guide;
    const BoardWatch &m_watch;
    QRectF m_nextCell; ///< These two are in the window's own coordinates.
    QList<QRectF> m_badges;
};

} // namespace clockslide::ui
