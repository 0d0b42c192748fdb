#pragma once

#include "ui/sliding/review/two_ways.h"
#include "ui/sliding/state/reviewer.h"

namespace clockslide::ui {

class ReviewGraph;

/// Where a game lost its moves by the solver's count, and the solver's way beside the player's.
class SolverReview : public QWidget {
    Q_OBJECT

public:
    SolverReview(SlidingSession &session, const Reviewer &reviewer);

private:
    void refresh();
    void choose(int index);
    void showCaptions();

    const Reviewer &m_reviewer;
    std::vector<sliding::Review::Stretch> m_stretches;
    std::optional<sliding::Review::Stretch> m_chosen;
    bool m_hasUserChosen = false; ///< From then on the stretches keep still, though the review gets better.
    ReviewGraph *m_graph;
    Switch *m_choices;
    QLabel *m_allClear;
    TwoWays *m_ways;
};

} // namespace clockslide::ui
