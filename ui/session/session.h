#pragma once

#include "core/io/storage/saved_game.h"
#include "ui/session/runner.h"
#include "ui/session/settings.h"
#include "ui/session/stopwatch.h"

#include <deque>

namespace clockslide::ui {

/// Controls one game of either puzzle: moves, undo, hints, solving and playback. It has no widgets.
///
/// A search is always for the position where the plan begins. Playback keeps it running, since it stays on the plan;
/// any other change of position discards it.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Showing { Nothing, Hint, Solution };

    /// How hard to search.
    enum class Effort {
        Unasked, ///< To keep up with the player. Starts nothing costly, such as building tables.
        Asked,
        Proof,
    };

    const Game &game() const { return io::asGame(m_game); }
    Settings &settings() const { return m_settings; }
    Showing showing() const { return m_showing; }
    bool isSearching() const { return m_runner.isBusy(); }
    bool isProving() const { return isSearching() && m_effort == Effort::Proof; }
    bool isPlaying() const { return m_playback.isActive(); }
    int playbackInterval() const;
    double seconds() const { return m_stopwatch.seconds(); }
    bool isTimeUp() const;

    /// Whether the player, rather than playback, has just made the winning move.
    bool isWonByPlayer() const { return m_isWonByPlayer; }

    /// A shorter solution than the one being played, from the same position.
    const std::optional<Plan> &offer() const { return m_offer; }

    /// The game with its time brought up to date, for saving.
    io::AnyGame snapshot() const;

    /// Undo brings the old game back.
    void replaceGame(io::AnyGame game);

    /// The player's moves, made in one gesture. Stops at an illegal one.
    void play(const Moves &run);

    bool canUndo() const { return game().canUndo() || !m_replaced.empty(); }
    bool canRedo() const { return game().canRedo() || !m_withdrawn.empty(); }
    void undo();
    void redo();
    void rewindTo(int moveCount);
    virtual void restart();

    /// Marks the next move, or plays it if it is marked.
    void hint();
    void solve();
    void findShortest();
    void takeOffer();

    /// Searches again if a hint or solution is showing, now that a better answer may be had.
    void searchAgain();

    /// Ends playback and the search, keeping the best answer; failing that, hides the hint or solution.
    virtual void stop();

    void togglePlayback();
    void seek(int step);

    /// Plays the player's own moves again from the start.
    void replay();

    /// Shows these moves from the current position in place of the plan, if they win.
    void showSolution(const Moves &moves, int lowerBound);

    /// The time stands still while the game is out of view.
    void suspend();
    void resume();

signals:
    /// Anything that a view shows.
    void changed();

    /// Anything that is worth saving; changed() follows.
    void edited();
    void gameReplaced();
    void notice(const QString &text);

protected:
    Session(Settings &settings, io::AnyGame game);

    /// Starts a job on runner() that posts its answers to deliver().
    virtual void startSearch(const io::AnyGame &from, Effort effort) = 0;
    virtual void positionChanged() {}
    virtual void won() {}
    virtual bool hintsFollowPlayer() const { return true; }

    const io::AnyGame &anyGame() const { return m_game; }
    Game &editableGame() { return io::asGame(m_game); }
    Runner &runner() { return m_runner; }
    Stopwatch &stopwatch() { return m_stopwatch; }
    void deliver(const Moves &moves, int lowerBound);

    /// Like replaceGame(), but the old game is gone.
    void setGame(io::AnyGame game, Showing showing = Showing::Nothing);
    void show(Showing showing);

private:
    /// A game that Undo put aside, and how far the older game had come.
    struct Withdrawn {
        io::AnyGame game;
        int olderMoveCount;
    };

    void change(const std::function<void()> &edit);
    void dropSearch();
    void adoptOffer();
    void search(Effort effort);
    void searchFromHere(Effort effort);
    void finishSearch();
    void startPlayback();
    void playbackTo(int step);
    void tick();
    bool needsSearch() const;

    Settings &m_settings;
    io::AnyGame m_game;
    std::deque<io::AnyGame> m_replaced;
    std::vector<Withdrawn> m_withdrawn;
    std::optional<Plan> m_offer;
    Showing m_showing = Showing::Nothing;
    Effort m_effort = Effort::Asked;
    bool m_isSettled = false; ///< A search for this plan has run to its end.
    bool m_playsWhenSolved = false;
    bool m_isWonByPlayer = false;
    bool m_isSuspended = false; ///< With the time running until then.
    int m_hintsToPlay = 0;      ///< Presses that came before the first hint did.
    Stopwatch m_stopwatch;
    QTimer m_playback;
    QTimer m_catchUp;
    Runner m_runner;
};

} // namespace clockslide::ui
