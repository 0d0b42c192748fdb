#pragma once

#include "core/io/storage/saved_game.h"
#include "ui/session/runner.h"

#include <QTimer>

namespace clockslide::ui {

/// Runs a game's one search, and holds what waits on it: a shorter answer that came late, and hints that came early.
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

    /// Takes an answer for the position where the plan begins. It becomes the plan unless the player is on the way
    /// along the old one; then it is only offered.
    void accept(io::AnyGame &game, const Moves &moves, int lowerBound, bool isPlaying);
    const std::optional<Plan> &offer() const { return m_offer; }

    /// Makes the offer the plan, if the game is back where both begin.
    void adoptOffer(Game &game);

    void queueHint() { ++m_queuedHints; }
    int takeQueuedHints() { return std::exchange(m_queuedHints, 0); }

private:
    Effort m_effort = Effort::Asked;
    std::optional<Plan> m_offer;
    int m_queuedHints = 0;
    QTimer m_catchUp;
    Runner m_runner;
};

} // namespace clockslide::ui
