#pragma once

#include "ui/sliding/state/reviewer.h"
#include "ui/widgets/page.h"

class QSlider;

namespace clockslide::ui {

class ReviewGraph;

/// Where a game lost its moves, and a better way beside the player's.
class ReviewPage : public Page {
    Q_OBJECT

public:
    ReviewPage(SlidingSession &session, Navigator &navigator);

    /// Any command closes it, and all but Stop then go to the game.
    void perform(Command command) override;

private:
    class WayView;

    void refresh();
    void choose(int index);
    void showStep();
    QString summary() const;

    SlidingSession &m_session;
    Reviewer m_reviewer;
    std::vector<sliding::Review::Stretch> m_stretches;
    std::optional<sliding::Review::Stretch> m_chosen;
    bool m_hasUserChosen = false; ///< From then on the stretches keep still, though the review gets better.
    QLabel *m_summary;
    ReviewGraph *m_graph;
    Switch *m_choices;
    std::array<WayView *, 2> m_ways; ///< The player's, and the better one.
    std::array<QLabel *, 2> m_captions;
    QComboBox *m_leg;
    QSlider *m_step;
    QPushButton *m_retry;
};

} // namespace clockslide::ui
