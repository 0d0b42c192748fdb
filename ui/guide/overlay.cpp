#include "ui/guide/overlay.h"

#include "ui/drawing/theme.h"
#include "ui/guide/click_marks.h"

#include <QPainter>
#include <ranges>

namespace clockslide::ui {
namespace {

constexpr int frameWidth = 3;

} // namespace

Overlay::Overlay(const Watch &watch)
    : QWidget(nullptr, Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::X11BypassWindowManagerHint |
                           Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus | Qt::NoDropShadowWindowHint)
{
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Clockslide's marks"));
    connect(&watch, &Watch::changed, this, [this, &watch] { present(watch.marks()); });
}

void Overlay::present(const Marks &marks)
{
    if (std::exchange(m_marks, marks) == marks)
        return;
    if (marks.frame.isNull())
        return hide();
    setGeometry(marks.frame.adjusted(-frameWidth, -frameWidth, frameWidth, frameWidth));
    // The window has the shape of its marks, so that the game shows between them.
    QRegion shape = QRegion(geometry()) - marks.frame;
    for (const Marks::Badge &badge : marks.badges)
        shape += badgeIn(badge.box).toFillPolygon().toPolygon();
    if (!marks.ringed.isEmpty())
        shape += ringRound(marks.ringed).toFillPolygon().toPolygon();
    shape += marks.pointer.toPolygon();
    setMask(shape.translated(-geometry().topLeft()));
    show();
    raise(); // A game that has just been clicked may have come in front.
    update();
}

void Overlay::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().ink);
    painter.setPen(QPen(theme().accent, 2 * frameWidth, Qt::DotLine, Qt::FlatCap));
    painter.drawRect(rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-geometry().topLeft());
    if (!m_marks.ringed.isEmpty())
        paintRing(painter, m_marks.ringed);
    painter.setPen(QPen(theme().ink, 1.5));
    painter.setBrush(theme().accent);
    painter.drawPolygon(m_marks.pointer);
    for (const Marks::Badge &badge : std::views::reverse(m_marks.badges))
        paintBadge(painter, badge.box, badge.number, badge.isNext);
}

} // namespace clockslide::ui
