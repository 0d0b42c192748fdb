#pragma once

#include "ui/clock/clock_page.h"
#include "ui/clock/state/clock_session.h"

class QLabel;

namespace clockslide::ui {

/// Playing dealt clocks.
class PlayPage : public ClockPage {
    Q_OBJECT

public:
    explicit PlayPage(ClockSession &session);

    void perform(Command command) override;

signals:
    void editWanted();
    void solutionWanted();

protected:
    std::optional<Banner::Content> outcome() override;

private:
    QLayout *makePanels();
    void refresh();

    ClockSession &m_session;
    QLabel *m_clearedCaption;
    QLabel *m_cleared;
    QLabel *m_timeCaption;
    QLabel *m_time;
};

} // namespace clockslide::ui
