#include "ui/history/progress_panel.h"

#include "ui/drawing/theme.h"
#include "ui/widgets/records.h"

#include <QPainter>

#include <cmath>

namespace clockslide::ui {

/// A dot for each game, and a line for their average. A game that was not finished is a mark along the top.
class ProgressPanel::Plot : public QWidget {
public:
    Plot()
    {
        setMinimumHeight(90);
        setAccessibleName(ProgressPanel::tr("Results over time"));
    }

    void present(const Figures &figures)
    {
        constexpr std::size_t mostDots = 600; // More would only cover each other.
        const auto thinned = [&](const std::vector<double> &values) {
            const std::size_t before = figures.results.size() - values.size();
            const std::size_t step = 1 + figures.results.size() / mostDots;
            QPolygonF points;
            for (std::size_t i = values.empty() ? 0 : (values.size() - 1) % step; i < values.size(); i += step)
                points += QPointF((static_cast<double>(before + i) + 0.5) / static_cast<double>(figures.results.size()),
                                  std::abs(values[i]));
            return points;
        };
        m_dots = thinned(figures.results);
        m_line = thinned(figures.averages);
        m_isRun = figures.kind.rules().isEndless();
        m_count = static_cast<int>(figures.results.size());
        m_legend = figures.averages.empty() ? QString() : ProgressPanel::tr("Average of %1").arg(figures.averaged);
        std::vector<double> heights;
        for (const QPointF dot : std::as_const(m_dots)) {
            if (dot.y() != io::didNotFinish)
                heights.push_back(dot.y());
        }
        std::ranges::sort(heights);
        // One game that was left running for an hour must not flatten all the others.
        m_top = heights.empty()
                    ? 0
                    : std::ceil(std::max(1.0, std::min(heights.back() * 1.05, 4 * heights[heights.size() / 2])));
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().muted);
        if (m_top == 0) {
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                             ProgressPanel::tr("Win a new puzzle unaided, and your progress is plotted here."));
            return;
        }
        const QString top = m_isRun ? QString::number(m_top) : timeText(m_top);
        const QRectF area =
            QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(top) + 6, 8, -4, -fontMetrics().height() - 2);
        const auto at = [&](QPointF point) {
            return area.bottomLeft() +
                   QPointF(area.width() * point.x(), -area.height() * std::min(point.y() / m_top, 1.0));
        };
        painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
        const QRectF axis(0, 0, area.left() - 5, area.bottom() + 6);
        const QRectF foot(area.bottomLeft(), QPointF(area.right(), height()));
        painter.drawText(axis, Qt::AlignRight | Qt::AlignTop, top);
        painter.drawText(axis, Qt::AlignRight | Qt::AlignBottom, "0");
        painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, ProgressPanel::tr("%n game(s)", nullptr, m_count));
        for (const QPointF dot : std::as_const(m_dots)) {
            const bool isFinished = dot.y() != io::didNotFinish;
            painter.setPen(QPen(isFinished ? theme().muted : theme().bad, m_count < 100 ? 5 : 2.5, Qt::SolidLine,
                                isFinished ? Qt::RoundCap : Qt::SquareCap));
            painter.drawPoint(at(dot));
        }
        painter.setPen(QPen(theme().highlight, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom, m_legend);
        for (qsizetype i = 1; i < m_line.size(); ++i) {
            if (m_line[i - 1].y() != io::didNotFinish && m_line[i].y() != io::didNotFinish)
                painter.drawLine(at(m_line[i - 1]), at(m_line[i]));
        }
    }

private:
    QPolygonF m_dots; ///< From 0 to 1 across, and in seconds or clocks upwards.
    QPolygonF m_line;
    QString m_legend;
    double m_top = 0;
    int m_count = 0;
    bool m_isRun = false;
};

ProgressPanel::Figures ProgressPanel::Figures::of(const Kind &kind, std::span<const io::Entry> entries,
                                                  const io::Summary &carried)
{
    std::vector<io::Entry> ofKind;
    if (std::ranges::any_of(entries, [&](const io::Entry &entry) { return entry.kind != kind; })) {
        ofKind.reserve(entries.size());
        std::ranges::copy_if(entries, std::back_inserter(ofKind),
                             [&](const io::Entry &entry) { return entry.kind == kind; });
        entries = ofKind;
    }
    const std::vector<double> results = io::resultsOf(entries);
    const int averaged = results.size() > 500 ? 100 : results.size() > 50 ? 12 : 5;
    const auto latest =
        std::find_if(entries.rbegin(), entries.rend(), [](const io::Entry &entry) { return entry.counts; });
    return {kind,     io::summarise(entries, carried),
            results,  io::rollingAverages(results, averaged),
            averaged, latest == entries.rend() ? std::nullopt : latest->movesASecond()};
}

ProgressPanel::ProgressPanel()
    : m_title(makeParagraph({}, "figure")), m_plot(new Plot), m_counts(makeParagraph({}, "caption"))
{
    QStringList names(tr("Single game"));
    for (const int count : io::averagedCounts)
        names += tr("Average of %1").arg(count);
    names += tr("Moves a second");
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->addWidget(makeLabel(tr("Latest"), "caption"), 0, 1, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("Best"), "caption"), 0, 2, Qt::AlignRight);
    for (int line = 0; line < names.size(); ++line) {
        m_cells.push_back({makeLabel(), makeLabel()});
        grid->addWidget(makeLabel(names[line], "caption"), line + 1, 0);
        grid->addWidget(m_cells.back()[0], line + 1, 1, Qt::AlignRight);
        grid->addWidget(m_cells.back()[1], line + 1, 2, Qt::AlignRight);
    }
    QWidget *table = boxed(column({grid, nullptr}));
    grid->setHorizontalSpacing(18);
    table->setMinimumWidth(21 * fontMetrics().horizontalAdvance(u'M'));
    setLayout(column({row({{column({m_title, {m_plot, 1}}, 2), 1}, table}, 24), m_counts}, 2));
    present({});
}

void ProgressPanel::present(const Figures &figures)
{
    const io::Summary &summary = figures.summary;
    const auto fill = [&](std::size_t line, std::optional<double> latest, std::optional<double> best) {
        m_cells[line][0]->setText(resultText(figures.kind, latest));
        m_cells[line][1]->setText(resultText(figures.kind, best));
    };
    const auto pace = [](std::optional<double> value) {
        return value ? QString::number(*value, 'f', 2) : QStringLiteral("–");
    };
    m_title->setText(io::kindName(figures.kind));
    m_plot->present(figures);
    fill(0, figures.results.empty() ? std::nullopt : std::optional(figures.results.back()), summary.best);
    for (std::size_t index = 0; index < summary.averages.size(); ++index)
        fill(index + 1, summary.averages[index].latest, summary.averages[index].best);
    m_cells.back()[0]->setText(pace(figures.latestPace));
    m_cells.back()[1]->setText(pace(summary.mostMovesASecond));
    QStringList counts(
        summary.wins + summary.unfinished > 0
            ? tr("Finished: %1. Unfinished: %2.").arg(summary.wins).arg(summary.unfinished)
            : tr("Games with help, second tries and your own puzzles are shown in brackets, and do not count here."));
    if (summary.fewestMoves && !figures.kind.isClock)
        counts += tr("Fewest moves: %1.").arg(*summary.fewestMoves);
    if (summary.movesASecond)
        counts += tr("Moves a second over all: %1.").arg(pace(summary.movesASecond));
    m_counts->setText(counts.join(u' '));
}

} // namespace clockslide::ui
