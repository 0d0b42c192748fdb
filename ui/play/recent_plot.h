#pragma once

#include <QWidget>

#include <vector>

namespace clockslide::ui {

/// A bar for each of the last games, and a bright one for the game that has just ended.
class RecentPlot : public QWidget {
    Q_OBJECT

public:
    RecentPlot();

    /// As Entry::result() gives them, the oldest first.
    void setResults(const std::vector<double> &results);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<double> m_results;
};

} // namespace clockslide::ui
