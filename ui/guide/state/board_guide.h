#pragma once

#include "core/sliding/clicks.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Leads the user through a solution in another game, a click at a time. Until it ends, a solution that has been shown
/// is never exchanged for a shorter one.
class BoardGuide : public QObject {
    Q_OBJECT

public:
    /// The fifth click may be on the first one's cell again, and their marks would collide.
    static constexpr std::size_t mostClicksShown = 4;
    static constexpr int leadInSeconds = 3;

    explicit BoardGuide(SlidingSession &session);
    ~BoardGuide() override { end(); }

    SlidingSession &session() const { return m_session; }

    /// Shows the solution, and searches for one if need be.
    void begin();

    /// Like begin(), but it waits to be asked where the solution would cost a record.
    void beginIfFree();

    /// It lets go of the session for good, ahead of being deleted.
    void end();

    /// False while there is no solution, or it may still change.
    bool isReady() const;
    std::vector<sliding::Click> nextClicks() const;

    /// In clicks.
    Activity::Progress progress() const;

    /// One click forward, or with -1 back.
    void step(int way);

    /// Steps by itself at the pace in the settings, after a lead-in.
    void togglePace();
    void pause();
    bool isPacing() const { return m_beat.isActive(); }

    /// The seconds left of the lead-in, or 0.
    int countdown() const { return m_countdown; }

    /// See sliding::likeliestBoard().
    std::optional<sliding::Board> guess(std::span<const int> firstTiles) const;

    /// Goes on from where the other game is: along the solution, by a short way back to it, or else by a new one.
    void arriveAt(const sliding::Board &board);

signals:
    void changed();

private:
    std::vector<sliding::Click> clicksAhead() const;
    std::vector<sliding::Click> clicksMade() const;
    void advance(int way);
    void beat();

    SlidingSession &m_session;
    bool m_hasEnded = false;
    int m_slips = 0; ///< Those that have not been taken back.
    int m_countdown = 0;
    QTimer m_beat;
};

} // namespace clockslide::ui
