#include "ui/play/recent_plot.h"

#include "core/io/history/averages.h"
#include "ui/drawing/painting.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clockslide::ui {

RecentPlot::RecentPlot()
{
    setAccessibleName(tr("Your last games"));
    setFixedHeight(76);
}

void RecentPlot::setResults(const std::vector<double> &results)
{
    m_results = results;
    update();
}

void RecentPlot::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int places = 11;
    if (m_results.empty())
        return;
    std::vector<double> heights;
    for (const double result : m_results) {
        if (result != io::didNotFinish)
            heights.push_back(std::abs(result));
    }
    std::ranges::sort(heights);
    // One game that was left running must not flatten the others.
    const double top = heights.empty() ? 1 : std::max(0.01, std::min(heights.back(), 3 * heights[heights.size() / 2]));
    const double base = height() - fontMetrics().height() - 3;
    const double pitch = 1.0 * width() / places;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(m_results); ++index) {
        const bool isOwn = index + 1 == std::ssize(m_results);
        const double tall = std::max(3.0, base * std::min(1.0, std::abs(m_results[index]) / top));
        const QRectF bar(width() - pitch * static_cast<double>(std::ssize(m_results) - index) + 3, base - tall + 1,
                         pitch - 5, tall - 1);
        if (m_results[index] == io::didNotFinish)
            paintTag(painter, bar, 3, Qt::NoBrush, QStringLiteral("×"), theme().muted,
                     QPen(theme().hover, 1, Qt::DashLine));
        else
            paintBox(painter, bar, 3, isOwn ? theme().accent : theme().hover, isOwn ? QPen(theme().text) : Qt::NoPen);
    }
    painter.setPen(theme().muted);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, accessibleName());
    painter.setPen(theme().text);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, tr("This one"));
}

} // namespace clockslide::ui
