#pragma once

#include "core/io/storage/saved_game.h"
#include "core/sliding/search/solver.h"
#include "ui/game/playback.h"
#include "ui/support/delay.h"
#include "ui/support/runner.h"

namespace clockslide::ui {

/// Keeps a game's plan, which hints and playback share, up with its position. It runs one search at a time.
///
/// A search is always for the position where the plan begins. Playback keeps it running, since it stays on the plan;
/// before any other change of position, the owner must call discard(), and after it followPosition().
class Planner : public QObject {
    Q_OBJECT

public:
    /// How hard to search.
    enum class Effort { Brief, Proof };

    /// Gives the job that solves one of the puzzles.
    using JobMaker = std::function<Runner::Job(const io::AnyGame &from, Effort effort)>;

    Planner(io::AnyGame &game, Settings &settings, Playback &playback, JobMaker makeJob);

    bool isSearching() const { return m_runner.isBusy(); }
    bool isProving() const { return isSearching() && m_effort == Effort::Proof; }

    /// The last that the search under way has delivered, which tells how far a proof has got.
    const sliding::Answer &latest() const { return m_latest; }

    /// Whether no better plan exists, in what the game counts.
    bool isProved() const;

    /// Whether the plan counts moves where clicks are wanted, or the other way round.
    bool countsOtherwise() const;

    /// A shorter solution than the one being played, from the same position; empty if there is none.
    std::span<const int> offer() const;

    /// The clicks of these moves, which begin where the plan does. The game must be of a board, and have a plan.
    int clicksFromAnchor(std::span<const int> moves) const;

    /// The cells of the plan's next few moves or, if it counts clicks, of its next few clicks.
    std::vector<int> cellsToClick() const;

    /// Between these, no search improves on a plan, as it is being followed in another game. They nest.
    void hold() { ++m_holds; }
    void release() { --m_holds; }
    bool isHeld() const { return m_holds > 0; }

    /// Takes the place of the search under way.
    void search(Effort effort);

    /// Makes the plan begin here and searches, unless only a proof could make the plan better.
    void searchFromHere(Effort effort);

    /// Searches again if a hint or solution is showing, now that a better answer may be had.
    void searchAgain();

    /// For a board's job, on the window's thread. The moves are replayed before they are kept.
    void deliver(const sliding::Answer &answer);

    /// Nothing more of the search arrives, and no hint waits on it.
    void discard();
    void followPosition();
    void cancelCatchUp() { m_catchUp.stop(); }

    /// Ends the search. Its best answer still arrives.
    void stop();

    /// Notes a hint that was asked for before the answer came. finished() gives their number.
    void queueHint() { ++m_queuedHints; }

signals:
    void changed();

    /// The plan is worth saving.
    void edited();
    void finished(int queuedHints);
    void failed(const QString &message);

private:
    Game &game() const { return io::asGame(m_game); }
    bool wantsFewClicks() const;
    bool needsSearch() const;
    void followSettings();
    void catchUp();

    io::AnyGame &m_game;
    const Settings &m_settings;
    Playback &m_playback;
    JobMaker m_makeJob;
    std::pair<int, int> m_counted{m_settings.fewest(), m_settings.followsBy()};
    Effort m_effort = Effort::Brief;
    sliding::Answer m_latest;
    int m_holds = 0;
    int m_queuedHints = 0;

    /// It is longer than a held key's repeat, and too short to be seen as a delay.
    Delay m_catchUp{40, [this] { catchUp(); }};
    Runner m_runner;
};

} // namespace clockslide::ui
