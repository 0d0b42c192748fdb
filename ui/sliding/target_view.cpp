#include "ui/sliding/target_view.h"

#include "ui/drawing/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace clockslide::ui {

TargetView::TargetView(SlidingSession &session) : m_session(session)
{
    setAccessibleName(tr("Target"));
    setMinimumSize(80, 80);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Click to enlarge"));
    QSizePolicy square(QSizePolicy::Expanding, QSizePolicy::Preferred);
    square.setHeightForWidth(true);
    setSizePolicy(square);
    connect(&session, &Activity::gameReplaced, this, &TargetView::refresh);
    connect(&session, &Activity::changed, this, [this, taught = session.teaches()]() mutable {
        if (std::exchange(taught, m_session.teaches()) != m_session.teaches())
            update();
    });
    connect(&session.picture(), &TilePicture::changed, this, &TargetView::refresh);
    connect(&session.settings(), &Settings::changed, this, &TargetView::refresh);
    refresh();
}

QWidget *TargetView::captioned(SlidingSession &session)
{
    return boxed(column({makeLabel(tr("Target"), "caption"), new TargetView(session), nullptr}, 2));
}

void TargetView::refresh()
{
    const sliding::Board &target = m_session.puzzle().target;
    setAccessibleDescription(io::gridText(target));

    update();
}

/// A large target is too small in the panel to carry its numbers.
void TargetView::toggleEnlarged()
{
    if (isWindow()) {
        close();
        return;
    }
    auto *large = new TargetView(m_session);
    const QRect area = window()->geometry();
    const sliding::Size size = m_session.puzzle().size();
    large->setParent(this, Qt::Popup);
    large->setAttribute(Qt::WA_DeleteOnClose);
    large->setToolTip({});
    large->resize(TilePainter::geometryFor(area - QMargins(40, 40, 40, 40), size, m_session.picture().art())
                      .frame()
                      .size()
                      .toSize() +
                  QSize(2, 2));
    large->move(area.center() - large->rect().center());
    large->show();
}

void TargetView::mousePressEvent(QMouseEvent * /*event*/)
{
    toggleEnlarged();
}

void TargetView::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        toggleEnlarged();
    else
        QWidget::keyPressEvent(event);
}

void TargetView::paintEvent(QPaintEvent * /*event*/)
{
    const sliding::Board &target = m_session.puzzle().target;
    const BoardGeometry geometry = TilePainter::geometryFor(rect(), target.size(), m_session.picture().art());
    QPainter painter(this);
    painter.translate(-std::floor(geometry.frame().left()), -std::floor(geometry.frame().top()));
    m_tiles.setTeaches(m_session.teaches());
    m_tiles.paintBoard(painter, geometry, {target, target}, m_session.settings(), m_session.picture().art());
    if (hasFocus()) {
        painter.setPen(QPen(theme().text, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(geometry.frame());
    }
}

} // namespace clockslide::ui
