#include "ui/learn/trend_panel.h"

#include "core/io/wording/coach_wording.h"
#include "ui/drawing/theme.h"

#include <QGridLayout>
#include <QPainter>

#include <numeric>

namespace clockslide::ui {

class TrendPanel::Bars : public QWidget {
public:
    Bars() { setMinimumSize(60, 20); }

    void present(const std::vector<double> &values, double most)
    {
        m_values = values;
        m_most = most;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double pitch = std::min(16.0, width() / std::max<double>(1, static_cast<double>(m_values.size())));
        for (int index = 0; index < std::ssize(m_values); ++index) {
            const double tall = 2 + (height() - 2) * m_values[index] / m_most;
            painter.fillRect(QRectF(index * pitch, height() - tall, pitch * 0.75, tall),
                             m_values[index] > 0 ? theme().highlight : theme().good);
        }
    }

private:
    std::vector<double> m_values;
    double m_most = 1;
};

TrendPanel::TrendPanel(Logbook &logbook) : m_trends(logbook)
{
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(14);
    for (int kind = 0; kind < StageTrends::kinds; ++kind) {
        grid->addWidget(makeLabel(io::stageKindText(static_cast<sliding::Stage::Kind>(kind))), kind, 0);
        grid->addWidget(m_bars.at(kind) = new Bars, kind, 1);
        grid->addWidget(m_figures.at(kind) = makeLabel(), kind, 2, Qt::AlignRight);
    }
    setLayout(column({makeLabel(tr("How your stages have gone"), "figure"),
                      makeParagraph(tr("Moves over par, board by board. Lower is better."), "caption"), grid},
                     4));
    connect(&m_trends, &StageTrends::changed, this, &TrendPanel::refresh);
    hide();
}

void TrendPanel::refresh()
{
    constexpr std::size_t lately = 5;
    const auto mean = [](std::span<const double> values) {
        return QString::number(std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()), 'f', 1);
    };
    for (int kind = 0; kind < StageTrends::kinds; ++kind) {
        const std::vector<double> &values = m_trends.of(static_cast<sliding::Stage::Kind>(kind));
        if (values.empty())
            continue;
        const std::span<const double> all(values);
        m_figures.at(kind)->setText(
            values.size() > lately
                ? tr("%1, was %2").arg(mean(all.last(lately)), mean(all.first(values.size() - lately)))
                : mean(all));
        m_figures.at(kind)->setToolTip(tr("The last five boards, and those before them"));
        m_bars.at(kind)->present(values, std::max(10.0, std::ranges::max(values)));
        show();
    }
}

} // namespace clockslide::ui
