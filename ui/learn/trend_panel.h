#pragma once

#include "ui/learn/state/stage_trends.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// Each kind of stage, with a bar for each board and its moves over par. It hides until there is one.
class TrendPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrendPanel(Logbook &logbook);

private:
    class Bars;

    void refresh();

    StageTrends m_trends;
    std::array<QLabel *, StageTrends::kinds> m_figures{};
    std::array<Bars *, StageTrends::kinds> m_bars{};
};

} // namespace clockslide::ui
