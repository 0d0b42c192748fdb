#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/game/session.h"

namespace clockslide::ui {

/// A game of the clock, with the reasons behind its hints.
class ClockSession final : public Session, public DialSource {
    Q_OBJECT

public:
    /// Without a saved game, it deals one.
    ClockSession(Settings &settings, const std::optional<io::AnyGame> &saved, Logbook *logbook);

    Activity &activity() override { return *this; }
    const clocks::Position &position() const override { return std::get<io::ClockGame>(anyGame()).position(); }
    clocks::Order route() const override;
    int nextPick() const override;
    std::optional<clocks::Reason> hintReason() const override { return nextPick() >= 0 ? m_reason : std::nullopt; }
    const std::optional<DeadEnd> &deadEnd() const override { return m_deadEnd; }
    const HintInSteps *hintInSteps() const override { return isCoaching() && m_hint ? &*m_hint : nullptr; }
    void tellStep(int step) override;
    const Pencil *pencil() const override { return &game().pencil(); }
    void cycleLink(int from, int to) override;
    void cycleNode(int node) override;
    QString positionText() const override { return io::clockLine(position().clock()) + u'\n'; }
    void hint() override;
    void pick(int node) override { play({node}); }
    void goBackToWinnable() override { retreat(); }

    /// Hints come in steps, whatever the settings say.
    void alwaysCoach() { m_alwaysCoaches = true; }

    /// Hints keep to the techniques up to this one, wherever those will do.
    void setHardestTechnique(clocks::Technique hardest) { m_hardest = hardest; }

    /// Whether a move that loses is named at once, and not only when the game is lost.
    void setWarnsAtOnce(bool warns) { m_warnsAtOnce = warns; }

    /// Deals by the settings, in the background.
    void deal();

    /// The clock, for a view that will give its route away. That counts as help, so there is none while it would cost
    /// a record.
    std::optional<clocks::Clock> lendClock();

private:
    Runner::Job searchJob(const io::AnyGame &from, Effort effort) override;
    void positionChanged() override;
    void tookUpGame() override;
    bool hintsFollowPlayer() const override { return false; }
    bool isLost() const override { return position().isLost(); }
    bool retreat() override;
    void publish() override;
    void takeOrder(const clocks::Order &order);
    int plannedPick() const;
    bool isCoaching() const { return showing() == Showing::Hint && (m_alwaysCoaches || settings().coaches()); }
    void explain(int pick);
    void draw(Pencil::Link link, Pencil::Mark mark);

    std::optional<clocks::Reason> m_reason;
    std::optional<DeadEnd> m_deadEnd;
    std::optional<HintInSteps> m_hint;
    std::vector<Pencil::Stroke> m_strokesOfHint;  ///< The pencil's, as the hint last left them.
    std::vector<std::size_t> m_strokesBeforeStep; ///< How many there were before each step that has been told.
    int m_wantedStep = 0;                         ///< It may be asked for before the hint is worked out.

    clocks::Technique m_hardest = clocks::Technique::DeadEnd;
    bool m_alwaysCoaches = false;
    bool m_warnsAtOnce = false;
    int m_explainedPick = -1;
    Runner m_explainer;
    Runner m_dealer;
};

} // namespace clockslide::ui
