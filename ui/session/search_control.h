#pragma once

#include "ui/session/runner.h"

#include <QTimer>

#include <optional>
#include <utility>

namespace clockslide::ui {

/// Runs a game's one search, and counts the hints that were asked for before its answer came.
class SearchControl : public QObject {
public:
    /// How hard to search.
    enum class Effort {
        Unasked, ///< To keep up with the player. Starts nothing costly, such as building tables.
        Asked,
        Proof,
    };

    /// What its owner does, on the window's thread.
    struct Duties {
        std::function<void()> catchUp;
        std::function<void(bool wasStopped)> finish;
        std::function<void(const QString &)> reportFailure;
    };

    explicit SearchControl(const Duties &duties);

    /// The effort of the search under way; nothing while there is none.
    std::optional<Effort> effort() const { return m_runner.isBusy() ? std::optional(m_effort) : std::nullopt; }

    /// Takes the place of the search under way.
    void start(Effort effort, const Runner::Job &job);

    /// Has the owner catch up after a pause, so that fast moves do not start a search each.
    void catchUpSoon();
    void cancelCatchUp() { m_catchUp.stop(); }

    /// Ends the search. Its best answer still arrives.
    void stop();

    /// The position has changed: nothing more of the search arrives, and nothing waits on it.
    void discard();

    void queueHint() { ++m_queuedHints; }
    int takeQueuedHints() { return std::exchange(m_queuedHints, 0); }

private:
    Effort m_effort = Effort::Asked;
    int m_queuedHints = 0;
    QTimer m_catchUp;
    Runner m_runner;
};

} // namespace clockslide::ui
