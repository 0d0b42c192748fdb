#pragma once

#include "ui/session/clock/dial_source.h"
#include "ui/session/session.h"

namespace clockslide::ui {

/// A game of the clock, with the reasons behind its hints.
class ClockSession final : public Session, public DialSource {
    Q_OBJECT

public:
    /// Without a saved game, it deals one.
    ClockSession(Settings &settings, const std::optional<io::AnyGame> &saved);

    Activity &activity() override { return *this; }
    const clocks::Position &position() const override { return std::get<io::ClockGame>(anyGame()).position(); }
    clocks::Order route() const override;
    int nextPick() const override;
    std::optional<clocks::Reason> hintReason() const override { return m_reason; }
    const std::optional<DeadEnd> &deadEnd() const override { return m_deadEnd; }
    void pick(int node) override { play({node}); }
    void goBackToWinnable() override { retreat(); }

    /// Deals by the settings, in the background.
    void deal();

    /// The clock, for a view that will give its route away. That counts as help.
    clocks::Clock lendClock();
    void replaceGame(io::AnyGame game) override;

private:
    Runner::Job searchJob(const io::AnyGame &from, Effort effort) override;
    void positionChanged() override;
    bool hintsFollowPlayer() const override { return false; }
    void startedOver() override { runCountdown(); }
    bool retreat() override;
    void publish() override;
    void takeOrder(const clocks::Order &order);
    void runCountdown();

    std::optional<clocks::Reason> m_reason;
    std::optional<DeadEnd> m_deadEnd;
    int m_explainedPick = -1;
    Runner m_explainer;
    Runner m_dealer;
};

} // namespace clockslide::ui
