#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class BoardView;

/// Playing a board, with its figures, its solution, the choices for the next, and the check of an answer.
class SlidingPage : public Page {
    Q_OBJECT

public:
    SlidingPage(SlidingSession &session, TableService &tables, Navigator &navigator);

    void perform(Command command) override;

signals:
    void solutionWanted();

protected:
    std::optional<Banner::Content> outcome() override;

private:
    QLayout *makeFigures();
    QLayout *makePanels();
    QLayout *makeSwitches();
    void refresh();

    SlidingSession &m_session;
    TableService &m_tables;
    BoardView *m_board;
    QLabel *m_moves;
    QLabel *m_runs;
    QLabel *m_time;
    QLabel *m_pace;
    QWidget *m_timer = nullptr;
    QLabel *m_outOfPlace;
};

} // namespace clockslide::ui
