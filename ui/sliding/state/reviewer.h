#pragma once

#include "core/sliding/coach/review.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Reviews the moves that a game has had so far, in the background. Of a game of several boards it reviews one at a
/// time.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(const SlidingSession &session);

    /// It is better each time that changed() is emitted.
    const sliding::Review &review() const { return m_review; }
    bool isBusy() const { return m_runner.isBusy(); }

    /// It is 1 until the earlier boards have been read from the history.
    int legCount() const { return static_cast<int>(m_legs.size()); }

    void chooseLeg(int leg);

signals:
    void changed();

private:
    SlidingSession::Solver m_solver;
    std::vector<io::SlidingGame> m_legs;

    sliding::Review m_review;
    Runner m_runner;
};

} // namespace clockslide::ui
