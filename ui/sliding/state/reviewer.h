#pragma once

#include "core/sliding/coach/review.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Reviews the moves that a game has had so far, in the background.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(const SlidingSession &session);

    /// It is better each time that changed() is emitted.
    const sliding::Review &review() const { return m_review; }
    bool isBusy() const { return m_runner.isBusy(); }

signals:
    void changed();

private:
    sliding::Review m_review;
    Runner m_runner;
};

} // namespace clockslide::ui
