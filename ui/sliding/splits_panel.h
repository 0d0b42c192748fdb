#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/sliding/state/split_table.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// A timed game's splits beside the personal best, and the rules of its mode.
class SplitsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SplitsPanel(SlidingSession &session);

    /// Whether there is something to show: the game is dealt and unaided, and has splits or rules of its own.
    bool isWanted() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    static constexpr int shownRows = 5;

    bool hasSplits() const;
    void refresh();
    void showRows(const std::vector<SplitTable::Row> &rows);
    QString partName(int part, int count) const;
    QString rules() const;

    SlidingSession &m_session;
    SplitTable m_table;

    Switch *m_peeling;
    QWidget *m_grid = nullptr;
    std::array<std::array<QLabel *, 4>, shownRows> m_cells{};
    QLabel *m_rules;
    QPushButton *m_look;
};

} // namespace clockslide::ui
