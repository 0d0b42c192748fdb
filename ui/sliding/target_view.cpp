#include "ui/sliding/target_view.h"

#include <QPainter>

namespace clockslide::ui {

TargetView::TargetView(SlidingSession &session) : m_session(session)
{
    setAccessibleName(tr("Target"));
    setMinimumSize(112, 112);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&session, &Session::gameReplaced, this, &TargetView::refresh);
    connect(&session.settings(), &Settings::changed, this, &TargetView::refresh);
    refresh();
}

void TargetView::refresh()
{
    const sliding::Board &target = m_session.puzzle().target;
    const QString grid = io::gridText(target.tiles(), target.size().width);
    setAccessibleDescription(grid);
    setToolTip("<pre>" + grid + "</pre>"); // A large target is too small here to carry its numbers.
    update();
}

void TargetView::paintEvent(QPaintEvent * /*event*/)
{
    const sliding::Board &target = m_session.puzzle().target;
    const BoardGeometry geometry(rect(), target.size());
    QPainter painter(this);
    painter.translate(-std::floor(geometry.frame().left()), -std::floor(geometry.frame().top()));
    TilePainter::paintWell(painter, geometry);
    m_tiles.prepare(m_session.settings(), target, geometry, devicePixelRatio());
    for (int cell = 0; cell < target.size().cells(); ++cell) {
        if (cell != target.blank())
            m_tiles.paint(painter, target.tile(cell), geometry.tileRect(geometry.place(cell)).topLeft());
    }
}

} // namespace clockslide::ui
