#pragma once

#include "core/io/history/summary.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// The bests and averages of one kind of game, beside a plot of its results.
class ProgressPanel : public QWidget {
    Q_OBJECT

public:
    /// All that it shows. With many games it takes a while to work out, so that is done in the background.
    struct Figures {
        Kind kind;
        io::Summary summary;
        std::vector<double> results;
        std::vector<double> averages; ///< Of each `averaged` results in a row.
        int averaged = 0;
        std::optional<double> latestPace;

        static Figures of(const Kind &kind, std::span<const io::Entry> entries, const io::Summary &carried);
    };

    ProgressPanel();
    void present(const Figures &figures);

private:
    class Plot;

    QLabel *m_title;
    Plot *m_plot;
    QLabel *m_counts;
    std::vector<std::array<QLabel *, 2>> m_cells; ///< The latest and the best: of singles, each average, and the pace.
};

} // namespace clockslide::ui
