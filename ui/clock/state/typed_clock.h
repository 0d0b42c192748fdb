#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/clock/state/route_survey.h"
#include "ui/game/guide.h"
#include "ui/game/playback.h"
#include "ui/game/remarks.h"
#include "ui/support/runner.h"

namespace clockslide::ui {

/// A clock typed in from another game, and the steps taken along its route. It is no game: it has no time, no hints
/// and no win, and its route is showing unless it is held back.
class TypedClock final : public Activity, public DialSource {
    Q_OBJECT

public:
    TypedClock(Settings &settings, const std::optional<io::AnyGame> &saved);

    /// What was typed, whether or not it is a clock.
    const QString &text() const { return m_text; }

    /// Why the text is no clock; empty if it is one.
    const QString &error() const { return m_error; }
    const std::optional<RouteSurvey> &survey() const { return m_survey; }

    /// Keeps the steps already taken, as far as they are legal on the new clock. After the last step, more digits
    /// begin the next clock.
    void type(const QString &text);

    /// The first Enter after a clock only confirms it, since people press one from habit. Each later one is a step.
    void enter();
    bool awaitsConfirming() const { return m_phase != Phase::Following && nextPick() >= 0; }

    /// Takes a clock that was read from a text. With a doubt, or if it `mayBePlayed`, its route is held back.
    void receive(const clocks::Clock &clock, const Remarks &remarks, bool mayBePlayed);
    const Remarks &remarks() const { return m_remarks; }
    bool isHeldBack() const { return m_isHeldBack; }

    /// Shows the route, and settles any doubt.
    void reveal();

    /// Shows a clock that is kept elsewhere, so that typing over it need not keep it here.
    void borrow(const clocks::Clock &clock, bool holdsBack);

    /// Takes the steps that the other game has been seen to take, as far as they are legal.
    void arriveAt(const clocks::Order &picks);

    Guide &guide() { return m_guide; }

    /// While it is, the playback leaves the time to make each step in the other game.
    void setIsGuiding(bool isGuiding) { m_isGuiding = isGuiding; }

    /// Makes way for the next clock.
    void clear();

    /// Shows the next (1) or previous (-1) of the solutions that begin with the steps taken.
    void browse(int offset);

    Activity &activity() override { return *this; }
    const clocks::Position &position() const override { return m_position; }
    clocks::Order route() const override { return shown().order; }
    int nextPick() const override { return route().empty() || isWon() ? -1 : route()[stepsTaken()]; }
    const std::optional<DeadEnd> &deadEnd() const override { return shown().deadEnd; }
    void pick(int node) override;
    void goBackToWinnable() override;

    io::AnyGame snapshot() const override;
    QString positionText() const override { return io::clockLine(m_position.clock()) + u'\n'; }
    void replaceGame(io::AnyGame game) override;
    bool isWon() const override { return m_position.isWon(); }
    bool isSearching() const override { return m_solver.isBusy(); }
    bool isPlaying() const override { return m_guide.isPacing(); }
    int playbackInterval() const override
    {
        return m_isGuiding ? settings().paceMs() : Playback::stepMs(Playback::clockStepMs, settings());
    }
    std::optional<Progress> progress() const override;
    Reach undoReach() const override;
    Reach redoReach() const override;
    void undo() override;
    void redo() override;
    void restart() override { seek(0); }
    void hint() override { stepBy(1); }
    void solve() override;
    void stop() override;
    void togglePlayback() override;
    void seek(int step) override;
    void stepBy(int steps) override;
    void setInView(bool isInView) override
    {
        if (!isInView)
            stop();
    }

private:
    /// It is the playback too. The game's clocks are timed, so there is no lead-in.
    struct ClockGuide : Guide {
        explicit ClockGuide(TypedClock &owner) : Guide(owner, 0), clock(owner) {}
        std::vector<Step> steps(int way) const override;
        int paceMs(Step /*step*/) const override { return clock.playbackInterval(); }

        const TypedClock &clock;
    };

    enum class Phase { Borrowed, Entering, Following };

    /// The clock to save or put aside. A slip in the text hides it, but must not lose it.
    const clocks::Position &kept() const { return m_error.isEmpty() ? m_position : m_beforeSlip; }
    const Prospect &shown() const;
    bool revealIfSure();
    void makeWay();
    int stepsTaken() const { return static_cast<int>(m_position.picks().size()); }
    void setGame(const io::AnyGame &game);
    void show(const clocks::Clock &clock, std::span<const int> steps);
    void walk(const clocks::Order &steps);
    void walkTo(int step);
    void pause();
    QJsonObject storedDraft() const override;
    void restoreDraft(const QJsonObject &stored) override;
    void takeProspect(const Prospect &prospect);
    void remember();

    Phase m_phase = Phase::Entering;
    QString m_text;
    QString m_error;
    Remarks m_remarks;
    bool m_isHeldBack = false;
    std::pair<clocks::Clock, Remarks> m_doubted; ///< Undo and Redo bring the clock back, and so its doubts too.
    clocks::Position m_position;
    clocks::Position m_beforeSlip; ///< What was showing when the text stopped being a clock.
    clocks::Order m_steps;         ///< They outlive the half-typed clocks between deleting a digit and typing its mend.
    clocks::Order m_undone;        ///< The last is the next to redo.
    int m_stepsWaiting = 0;        ///< Asked for before the route had arrived.
    bool m_waitsToPlay = false;
    bool m_isGuiding = false;
    ClockGuide m_guide{*this};
    Prospect m_prospect;
    std::optional<RouteSurvey> m_survey;
    Runner m_solver;
    Runner m_surveyor;
};

} // namespace clockslide::ui
