#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/clock/state/typed_clock.h"
#include "ui/play/game_page.h"

namespace clockslide::ui {

/// Playing a clock.
class PlayPage : public GamePage {
    Q_OBJECT

public:
    /// A solution is handed to the `typed` clock, to be browsed or followed in another game.
    PlayPage(ClockSession &session, TypedClock &typed, Navigator &navigator);

    void perform(Command command) override;
    void prepareToGuide() override;

protected:
    QString title() const override;
    QString progressText() const override;
    std::optional<Outcome> outcome() override;

private:
    bool lend(bool holdsBack = false);
    Outcome lossOutcome();

    ClockSession &m_session;
    TypedClock &m_typed;
};

} // namespace clockslide::ui
