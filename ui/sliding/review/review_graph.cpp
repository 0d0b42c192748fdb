#include "ui/sliding/review/review_graph.h"

#include "ui/drawing/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockslide::ui {

ReviewGraph::ReviewGraph(const sliding::Review &review) : m_review(review)
{
    setAccessibleName(tr("Moves still needed"));
    setMinimumHeight(96);
}

void ReviewGraph::setStretches(const std::vector<sliding::Review::Stretch> &stretches, int chosen)
{
    m_stretches = stretches;
    m_chosen = chosen;
    update();
}

QRectF ReviewGraph::plot() const
{
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0000") + 4, 8, -4, -fontMetrics().height());
}

QRectF ReviewGraph::bandOf(const sliding::Review::Stretch &stretch) const
{
    const double step = plot().width() / std::max(m_review.length(), 1);
    return {plot().left() + stretch.from * step, plot().top(), std::max((stretch.to - stretch.from) * step, 3.0),
            plot().height()};
}

void ReviewGraph::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_review.hasWay())
        return;
    const QRectF area = plot();
    const int length = std::max(m_review.length(), 1);
    int most = 1;
    for (int step = 0; step <= m_review.length(); ++step)
        most = std::max(most, m_review.needed(step));
    const auto at = [&](int step, int needed) {
        return area.bottomLeft() + QPointF(area.width() * step / length, -area.height() * needed / most);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(m_stretches); ++index) {
        QColor colour = theme().accent;
        colour.setAlpha(index == m_chosen ? 170 : 60);
        painter.fillRect(bandOf(m_stretches[index]), colour);
        painter.setPen(theme().text);
        painter.drawText(bandOf(m_stretches[index]), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                         QString::number(index + 1));
    }
    painter.setPen(theme().muted);
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
    const QRectF axis(0, 0, area.left() - 5, area.bottom() + 6);
    painter.drawText(axis, Qt::AlignRight | Qt::AlignTop, QString::number(most));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignBottom, "0");
    painter.drawText(area, Qt::AlignRight | Qt::AlignTop, accessibleName());
    painter.drawText(QRectF(area.bottomLeft(), QPointF(area.right(), height())), Qt::AlignRight,
                     tr("move %1").arg(m_review.length()));
    // A game that loses nothing would follow this line.
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    const int ideal = std::min(m_review.needed(0), m_review.length());
    painter.drawLine(at(0, m_review.needed(0)), at(ideal, m_review.needed(0) - ideal));
    QPolygonF line;
    for (int step = 0; step < m_review.length(); step += 1 + length / 1000)
        line += at(step, m_review.needed(step));
    painter.setPen(QPen(theme().text, 2));
    painter.drawPolyline(line << at(m_review.length(), m_review.needed(m_review.length())));
}

void ReviewGraph::mousePressEvent(QMouseEvent *event)
{
    for (int index = 0; index < std::ssize(m_stretches); ++index) {
        if (bandOf(m_stretches[index]).contains(event->position()))
            emit chosen(index);
    }
}

} // namespace clockslide::ui
