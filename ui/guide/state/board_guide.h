#pragma once

#include "core/sliding/clicks.h"
#include "ui/game/guide.h"
#include "ui/inbox/state/other_game.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Guides through a board's solution, a straight run at a time or, in a game where only a tile beside the blank
/// moves, a tile at a time. Until it ends, a solution that has been shown is never
/// exchanged for a shorter one.
class BoardGuide : public Guide {
public:
    static constexpr int leadInSeconds = 3;

    BoardGuide(SlidingSession &session, OtherGame &otherGame);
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

    /// With no solution yet, a step forward asks for one.
    void step(int way) override;

    /// See sliding::likeliestBoard().
    std::optional<sliding::Board> guess(std::span<const int> firstTiles) const;

    /// Whether the same game can have come to this board since it was last seen.
    bool isWithinReach(const sliding::Board &board) const;

    /// Whether the game may go on to another puzzle without being seen to finish this one.
    bool isDone() const;

    /// Whether each tile's home is shown, and no moves.
    bool showsHomes() const { return m_session.settings().showsHomes() && m_session.picture().scannedArt(); }

    /// Goes on from here to another target, which is remembered for the other game.
    void aimAt(const sliding::Board &target);

    /// Goes on from where the other game is: along the solution, by a short way back to it, or else by a new one.
    void arriveAt(const sliding::Board &board);

private:
    std::optional<int> stepOf(const sliding::Board &board) const;
    std::vector<sliding::Click> clicks(int way) const;
    std::vector<Step> steps(int way) const override;
    int paceMs(Step step) const override;

    SlidingSession &m_session;
    OtherGame &m_otherGame;
    bool m_isNew = true;
    bool m_hasEnded = false;
    int m_slips = 0; ///< Those that have not been taken back.
};

} // namespace clockslide::ui
