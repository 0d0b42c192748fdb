#pragma once

#include "ui/game/activity.h"
#include "ui/game/planner.h"
#include "ui/game/referee.h"
#include "ui/game/replay.h"
#include "ui/game/timing.h"
#include "ui/sound/cue.h"

namespace clockslide::ui {

/// One game of either puzzle. It turns the player's commands into moves of the game, and keeps the planner,
/// the playback, the referee and the archive in step with them.
class Session : public Activity {
    Q_OBJECT

public:
    using Effort = Planner::Effort;

    const Game &game() const { return io::asGame(m_game); }
    Planner &planner() { return m_planner; }
    const Planner &planner() const { return m_planner; }
    const Referee &referee() const { return m_referee; }
    const Challenge &challenge() const { return game().attempt().challenge; }

    /// The timer's reading or, in a replay, what it read then.
    double seconds() const { return m_replay.seconds().value_or(m_timing.seconds()); }

    /// Whether help would now cost a record: this game's, or that of one with the same puzzle that waits.
    bool isRecordAtStake() const;

    /// Whether the player, rather than playback, has just made the winning move.
    bool isWonByPlayer() const { return m_isWonByPlayer; }

    /// Does nothing unless the referee awaits one.
    void startNextLeg();

    io::AnyGame snapshot() const override;
    io::Autosaved autosaved() const override;

    /// A game that waits is replaced too.
    void replaceGame(io::AnyGame game) final;

    /// Shows a game while the player's own waits, paused.
    void lookAt(io::AnyGame game);
    bool hasWaitingGame() const override { return m_waiting.has_value(); }
    void returnToWaitingGame() override;
    bool isWon() const override { return game().isWon(); }
    bool isSearching() const override { return m_planner.isSearching(); }
    bool isPlaying() const override { return m_playback.state() == Playback::State::Playing; }
    int playbackInterval() const override { return m_playback.intervalMs(); }
    std::optional<Progress> progress() const override;
    bool showsMoves() const override;
    Reach undoReach() const override;
    Reach redoReach() const override;
    void undo() override;
    void redo() override;

    /// Goes back to the start, with a solution that is in view. Undo brings the game back as it was.
    void restart() override;
    void hint() override;
    void solve() override;

    /// Ends playback and the search, keeping the best answer; failing that, hides the hint or solution.
    void stop() override;
    void togglePlayback() override;
    void seek(int step) override;
    void setInView(bool isInView) override;
    bool canPause() const override { return !isWon() && !isLost() && !m_referee.isTimeUp(); }
    bool isPaused() const override { return m_isPaused; }
    void togglePause() override;

    /// The player's moves, made in one gesture. Stops at an illegal one.
    void play(const Moves &run);

    /// Like restart(), but for another try unaided. Solve shows the same solution again.
    void retry() { startOver(Showing::Nothing); }
    void takeOffer();

    /// Like solve(), but nothing is played. A proof goes on until it is done or stopped.
    void showSolution(Effort effort = Effort::Brief);

    /// Like showSolution(), for the start of the game. If the player has moved, their game waits meanwhile.
    void showSolutionFromStart();

    /// Puts a solution or a replay away at once, and leaves a position to play on from.
    void hideMoves();

    /// Moves that were made in another game. They start no timer and win no record.
    void stray(const Moves &moves, bool keepsPlan);

    /// Plays the player's own moves again from the start or, at their real speed, the legs of a game from the history.
    void replay(std::span<const io::AnyGame> storedLegs = {});

signals:
    /// For what the player has done, and never for playback.
    void cued(clockslide::ui::Cue cue);

protected:
    Session(Settings &settings, int slowestStepMs, io::AnyGame game, Logbook *logbook);

    /// A job that posts its answers to the game, or to Planner::deliver().
    virtual Runner::Job searchJob(const io::AnyGame &from, Effort effort) = 0;
    virtual void positionChanged() {}
    virtual void won() {}

    /// Another game has been put in view, other than by Undo or Redo.
    virtual void tookUpGame() {}
    virtual bool isLost() const { return false; }
    virtual Moves hintedMoves() const { return {game().movesAhead().front()}; }
    virtual bool hintsFollowPlayer() const { return true; }

    /// The moves that a coach is showing, which are no plan of the game's.
    virtual Moves coachedMoves() const { return {}; }

    /// Goes back to where a win is possible, if it is known that none is from here. False if it stays.
    virtual bool retreat() { return false; }

    /// Tells the views. A puzzle that works something out for them starts that here, before they hear.
    virtual void publish() { emit changed(); }

    Showing showing() const { return game().showing(); }
    const io::AnyGame &anyGame() const { return m_game; }
    Game &editableGame() { return io::asGame(m_game); }
    Playback &playback() { return m_playback; }
    Timing &timing() { return m_timing; }
    Referee &editableReferee() { return m_referee; }

    void rewindTo(int moveCount);

    /// Like replaceGame(), but the old game is gone.
    void setGame(io::AnyGame game);

    /// For a game that is made from the one in view. It replaces that, and not one that waits.
    void vary(io::AnyGame game);

    /// Counts as help from then on.
    void show(Showing showing);

private:
    struct Waiting {
        io::AnyGame game;
        Referee::Stay stay;
    };

    /// Whether the game that is being looked at has more to it than stored moves.
    bool isWorthKeeping() const { return showing() != Showing::OwnMoves || !game().attempt().key.empty(); }
    void endLook();
    bool isCopyOfWaitingGame() const;
    void helpWaitingGame();
    void change(const std::function<void()> &edit);
    void putGame(io::AnyGame game);
    void endPause();
    void judgeMove();
    void goOnAfterMove();
    void startOver(Showing showing);
    void finishSearch(int queuedHints);
    void startPlayback();
    void playStep();
    void playbackTo(int step);

    io::AnyGame m_game;
    std::optional<Waiting> m_waiting;
    bool m_isWonByPlayer = false;
    bool m_isInView = false;
    bool m_isPaused = false;
    Playback m_playback;
    Timing m_timing;
    Referee m_referee;
    Planner m_planner;
    Replay m_replay{m_game, settings(), playback()};
};

} // namespace clockslide::ui
