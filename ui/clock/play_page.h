#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/clock/state/typed_clock.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

/// Playing dealt clocks.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// Edit leads to the `typed` clock.
    PlayPage(ClockSession &session, TypedClock &typed, Navigator &navigator);

    void perform(Command command) override;

signals:
    void solutionWanted();

protected:
    std::optional<Banner::Content> outcome() override;

private:
    QLayout *makePanels();
    void edit();
    void refresh();

    ClockSession &m_session;
    TypedClock &m_typed;
    QLabel *m_clearedCaption;
    QLabel *m_cleared;
    QLabel *m_timeCaption;
    QLabel *m_time;
};

} // namespace clockslide::ui
