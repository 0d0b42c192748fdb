#include "ui/sliding/review/stage_bars.h"

#include "ui/drawing/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockslide::ui {

StageBars::StageBars()
{
    setAccessibleName(tr("The stages of the game"));
    setFixedHeight(2 * fontMetrics().height() + 12);
}

void StageBars::present(std::vector<sliding::PlayedStage> stages, QStringList names, int chosen)
{
    m_stages = std::move(stages);
    m_names = std::move(names);
    m_chosen = chosen;
    update();
}

QRectF StageBars::barOf(int from, int to) const
{
    const double step = (width() - 2.0) / m_stages.back().to;
    return {1 + from * step, fontMetrics().height() + 2.0, std::max((to - from) * step - 2, 1.0),
            fontMetrics().height() + 8.0};
}

void StageBars::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto write = [&](const QRectF &box, const QString &text, const QColor &colour) {
        painter.setPen(colour);
        if (fontMetrics().horizontalAdvance(text) <= box.width())
            painter.drawText(box, Qt::AlignCenter, text);
    };
    for (int index = 0; index < std::ssize(m_stages); ++index) {
        const sliding::PlayedStage &stage = m_stages[index];
        const QRectF bar = barOf(stage.from, stage.to);
        paintBox(painter, bar, 4, theme().control);
        if (stage.overPar > 0) {
            const QRectF over = barOf(std::max(stage.from, stage.to - stage.overPar), stage.to);
            paintBox(painter, over, 4, theme().accent);
            write(over, u'+' + QString::number(stage.overPar), theme().ink);
        }
        if (index == m_chosen)
            paintBox(painter, bar, 4, Qt::NoBrush, QPen(theme().text, 2));
        write({bar.left(), 0, bar.width(), bar.top()}, m_names[index], theme().muted);
    }
}

void StageBars::mousePressEvent(QMouseEvent *event)
{
    for (int index = 0; index < std::ssize(m_stages); ++index) {
        if (m_stages[index].finding && barOf(m_stages[index].from, m_stages[index].to).contains(event->position()))
            emit chosen(index);
    }
}

} // namespace clockslide::ui
