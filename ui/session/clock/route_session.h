#pragma once

#include "core/clock/solver.h"
#include "ui/session/clock/clock_session.h"

namespace clockslide::ui {

/// A clock copied from the game. Its route is always showing, and follows each digit typed.
class RouteSession : public ClockSession {
    Q_OBJECT

public:
    struct Survey {
        clocks::Count count;
        qint64 index = -1; ///< Of the route shown, in listing order; -1 if unknown.
    };

    RouteSession(Settings &settings, const std::optional<io::AnyGame> &saved);

    /// Keeps the steps already taken, as far as they are legal on the new clock.
    void enter(const clocks::Clock &clock);

    /// Shows no clock while the text is none, but keeps the steps for when it is mended.
    void enterNonsense() { showEntered(clocks::Clock()); }

    /// Makes way for the next clock.
    void clear();

    const std::optional<Survey> &survey() const { return m_survey; }

    /// Shows the next (1) or previous (-1) of the solutions that begin with the steps taken.
    void browse(int offset);

    void restart() override { seek(0); }
    void stop() override;

protected:
    void positionChanged() override;

private:
    void showEntered(const clocks::Clock &clock);
    void keepRouteShown();
    void surveyRoute();
    void remember(const clocks::Clock &clock);

    clocks::Order m_stepsTaken; ///< Outlives the half-typed clocks between deleting a digit and typing its mend.
    bool m_isEntering = false;
    std::pair<clocks::Clock, clocks::Order> m_surveyed;
    std::optional<Survey> m_survey;
    Runner m_surveyor;
};

} // namespace clockslide::ui
