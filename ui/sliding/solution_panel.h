#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class MoveList;

/// A solution or a replay as a list, with how good it is and the target that it leads to.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    SolutionPanel(SlidingSession &session, TableService &tables, Page &page);

private:
    QPushButton *makeCopyButton(Page &page);
    void refresh();
    void showPlan(const Plan &plan);
    void listMoves(int made);

    SlidingSession &m_session;
    QLabel *m_length;
    QLabel *m_quality;
    QLabel *m_origin;
    QPushButton *m_fromStart;
    QComboBox *m_fewest;
    QPushButton *m_search;
    QPushButton *m_offer;
    MoveList *m_moves;
    std::optional<std::tuple<sliding::Board, sliding::Numbering, Moves, std::vector<int>>> m_listed;
    std::vector<int> m_stops;
};

} // namespace clockslide::ui
