#pragma once

#include "core/sliding/coach/review.h"
#include "core/sliding/coach/scorecard.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Of the moves that are made.
std::vector<sliding::PlayedStage> scorecardOf(const io::SlidingGame &game, const std::stop_token &stop);

/// Reviews the moves that a game has had so far, in the background. Of a game of several boards it reviews one at a
/// time.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(const SlidingSession &session);

    /// It is better each time that changed() is emitted.
    const sliding::Review &review() const { return m_review; }
    bool isBusy() const { return m_runner.isBusy(); }

    /// The game by the method. It comes first, and is null until then.
    const std::vector<sliding::PlayedStage> *scorecard() const { return m_scorecard ? &*m_scorecard : nullptr; }

    /// By move.
    const std::vector<bool> &hintedMoves() const { return m_isHinted; }

    /// It is 1 until the earlier boards have been read from the history.
    int legCount() const { return static_cast<int>(m_legs.size()); }

    void chooseLeg(int leg);

signals:
    void changed();

private:
    SlidingSession::Solver m_solver;
    std::vector<io::SlidingGame> m_legs;

    sliding::Review m_review;
    std::vector<bool> m_isHinted;
    std::optional<std::vector<sliding::PlayedStage>> m_scorecard;
    Runner m_runner;
};

} // namespace clockslide::ui
