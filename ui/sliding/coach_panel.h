#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// The coach's words: the goal, and then the way or the move. It hides while the coach is off.
class CoachPanel : public Alert {
    Q_OBJECT

public:
    explicit CoachPanel(SlidingSession &session);

private:
    void refresh();

    SlidingSession &m_session;
    QLabel *m_goal;
    QLabel *m_text;
    QLabel *m_more;
};

} // namespace clockslide::ui
