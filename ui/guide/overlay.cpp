#include "ui/guide/overlay.h"

#include "ui/drawing/theme.h"
#include "ui/guide/click_marks.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

constexpr int frameWidth = 3;

} // namespace

Overlay::Overlay(const Guide &guide, const BoardWatch &watch)
    : QWidget(nullptr, Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::X11BypassWindowManagerHint |
                           Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus | Qt::NoDropShadowWindowHint),
      m_guide(guide), m_watch(watch)
{
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Clockslide's marks"));
    connect(&guide, &Guide::changed, this, &Overlay::refresh);
    connect(&watch, &BoardWatch::changed, this, &Overlay::refresh);
}

void Overlay::refresh()
{
    if (m_watch.state() != BoardWatch::State::Watching) {
        hide();
        return;
    }
    const QRect board = m_watch.boardRect().toAlignedRect();
    setGeometry(board.adjusted(-frameWidth, -frameWidth, frameWidth, frameWidth));
    const QPointF shift = -geometry().topLeft();
    const std::vector<int> marks = m_guide.marks();
    m_nextCell = marks.empty() ? QRectF() : m_watch.cellRect(marks.front()).translated(shift);
    m_badges.clear();
    // The window has the shape of its marks, so that the game shows between them.
    QRegion shape = QRegion(rect()) - board.translated(shift.toPoint());
    for (const int cell : marks) {
        m_badges += m_watch.badgeRect(cell).translated(shift);
        shape += badgeIn(m_badges.back()).toFillPolygon().toPolygon();
    }
    if (!marks.empty())
        shape += ringRound(m_nextCell).toFillPolygon().toPolygon();
    setMask(shape);
    show();
    update();
}

void Overlay::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().ink);
    painter.setPen(QPen(theme().accent, 2 * frameWidth, Qt::DotLine, Qt::FlatCap));
    painter.drawRect(rect());
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_nextCell.isEmpty())
        paintRing(painter, m_nextCell);
    for (int order = static_cast<int>(m_badges.size()) - 1; order >= 0; --order)
        paintBadge(painter, m_badges[order], order);
}

} // namespace clockslide::ui
