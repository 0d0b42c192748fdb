#pragma once

#include "core/clock/reasons.h"
#include "ui/session/session.h"

namespace clockslide::ui {

/// A game of the clock, with the reasons behind its hints.
class ClockSession : public Session {
    Q_OBJECT

public:
    static constexpr int mostNodes = 64;

    /// A position that cannot be won.
    struct DeadEnd {
        clocks::Obstacle obstacle;
        int winnableMoves; ///< How many moves can stay; -1 if the clock has no solution at all.
    };

    /// Without a saved game, it deals one.
    ClockSession(Settings &settings, const std::optional<io::AnyGame> &saved);

    /// Throws Error if the clock does not fit the dial.
    static void checkFitsDial(const clocks::Clock &clock);

    const clocks::Position &position() const { return std::get<io::ClockGame>(anyGame()).position(); }

    /// The picks so far and then the plan's, while a solution is showing.
    clocks::Order route() const;

    /// The marked move, or -1.
    int nextPick() const;

    /// For nextPick(), once it has been worked out.
    const std::optional<clocks::Reason> &reason() const { return m_reason; }

    /// Known once a hint or solution has been asked for, or the game is lost.
    const std::optional<DeadEnd> &deadEnd() const { return m_deadEnd; }

    /// Deals by the settings, in the background.
    void deal();
    void restart() override;
    void goBackToWinnable();

protected:
    void startSearch(const io::AnyGame &from, Effort effort) override;
    void positionChanged() override;
    bool hintsFollowPlayer() const override { return false; }

    /// Makes it the plan, if it begins with the picks so far.
    void takeOrder(const clocks::Order &order);

private:
    void explainNextPick();
    void runCountdown();

    std::optional<clocks::Reason> m_reason;
    std::optional<DeadEnd> m_deadEnd;
    int m_explainedPick = -1;
    Runner m_explainer;
    Runner m_dealer;
};

} // namespace clockslide::ui
