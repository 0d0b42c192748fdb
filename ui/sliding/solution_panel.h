#pragma once

#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/controls.h"

class QProgressBar;

namespace clockslide::ui {

class MoveList;

/// The plan with its bounds and the work in progress; the reason for None; or, before any of that, the rules.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    SolutionPanel(SlidingSession &session, TableService &tables, Navigator &navigator);

signals:
    void notice(const QString &text);

private:
    QPushButton *makeCopyButton();

    // Each starts again from the board in question: with the swap that makes it solvable, or towards another target.
    void mend();
    void aimAt(sliding::Preset preset)
    {
        m_session.startFrom({m_session.asked().board, m_session.asked().board.arranged(preset)});
    }
    void refresh();
    void showButtonsOfSearch();
    void showPlan(const Plan &plan);
    QString originText() const;
    void listMoves(int next);
    void showWork();

    SlidingSession &m_session;
    TableService &m_tables;
    QLabel *m_length;
    QLabel *m_bound;
    QLabel *m_origin;
    QLabel *m_explanation;
    QWidget *m_explanationArea;
    QPushButton *m_mend;
    QPushButton *m_offer;
    QPushButton *m_toBlankFirst;
    QPushButton *m_toSpiral;
    MoveList *m_moves;
    QLabel *m_work;
    QProgressBar *m_progress;
    QPushButton *m_search;
    QPushButton *m_copy;
    QPushButton *m_follow;
    Switch *m_kindOfHint;
    std::optional<std::tuple<sliding::Board, sliding::Numbering, Moves, bool>> m_listed;
    std::vector<int> m_chipSteps; ///< The moves made before each chip of the list, and after the last.
};

} // namespace clockslide::ui
