#pragma once

#include "core/io/storage/autosave_files.h"
#include "ui/game/archive.h"
#include "ui/support/settings.h"

#include <algorithm>

namespace clockslide::ui {

/// What a page shows and the window's commands act on: a game that is played, or a typed clock that is followed.
/// Its signals only tell. Whoever hears one may read it, but must neither change it nor start work.
class Activity : public QObject {
    Q_OBJECT

public:
    /// How far along the moves in view it is.
    struct Progress {
        int step = 0;
        int length = 0;
    };

    /// Where Undo or Redo would lead.
    enum class Reach { Nowhere, WithinGame, OtherGame };

    Settings &settings() const { return m_settings; }
    Archive &archive() { return m_archive; }
    const Archive &archive() const { return m_archive; }

    /// All of it as a game, for saving.
    virtual io::AnyGame snapshot() const = 0;

    /// As text that the command line reads.
    virtual QString positionText() const = 0;

    /// Undo brings back what this replaces.
    virtual void replaceGame(io::AnyGame game) = 0;

    /// Takes up one of the archive's older games, and keeps the current one in its place.
    void bringBack(std::size_t index) { replaceGame(m_archive.take(index)); }

    virtual io::Autosaved autosaved() const { return {snapshot(), m_archive.all(), storedDraft()}; }

    /// Takes over all but the game, which it was made with.
    void restore(const io::Autosaved &saved)
    {
        m_archive.restore(saved.earlier);
        restoreDraft(saved.draft);
    }

    /// Whether the player's game waits, paused, while another is looked at.
    virtual bool hasWaitingGame() const { return false; }
    virtual void returnToWaitingGame() {}

    virtual bool isWon() const = 0;
    virtual bool isSearching() const = 0;
    virtual bool isPlaying() const = 0;

    /// The milliseconds between two steps of the playback, which an animation must fit into.
    virtual int playbackInterval() const = 0;

    /// Nothing unless there are moves to step through.
    virtual std::optional<Progress> progress() const = 0;

    /// Whether a solution or a replay is in view, or is on its way. A hint is neither.
    virtual bool showsMoves() const { return progress().has_value(); }

    /// Where playback halts, from 0 to the last move, if a step may be several moves; otherwise empty.
    virtual std::vector<int> stops() const { return {}; }

    virtual Reach undoReach() const = 0;
    virtual Reach redoReach() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;
    virtual void restart() = 0;

    /// Marks the next move, or plays it if it is marked.
    virtual void hint() = 0;
    /// Shows the solution, and plays it.
    virtual void solve() = 0;
    virtual void stop() = 0;

    /// Plays or pauses the moves in view. It never asks for a solution.
    virtual void togglePlayback() = 0;

    /// Goes to the nearest step that there is.
    virtual void seek(int step) = 0;
    virtual void stepBy(int steps) { seek(stopAfter(steps)); }

    /// Nothing moves, and no time passes, while it is out of view.
    virtual void setInView(bool isInView) = 0;

    /// A paused game takes no moves, and its views hide it.
    virtual bool canPause() const { return false; }
    virtual bool isPaused() const { return false; }
    virtual void togglePause() {}

signals:
    /// Anything that a view shows.
    void changed();

    /// Anything that is worth saving.
    void edited();
    void gameReplaced();
    void notice(const QString &text);
    void failure(const QString &text);

protected:
    explicit Activity(Settings &settings) : m_settings(settings) {}

    /// The moves that are made after so many steps more, or fewer.
    int stopAfter(int steps) const
    {
        const int made = progress().value_or(Progress()).step;
        const std::vector<int> all = stops();
        if (all.empty())
            return made + steps;
        // From the middle of a step, its own two ends are one step away.
        const auto from = steps > 0 ? std::ranges::upper_bound(all, made) - 1 : std::ranges::lower_bound(all, made);
        return all[std::clamp<std::ptrdiff_t>(from - all.begin() + steps, 0, std::ssize(all) - 1)];
    }

private:
    /// What is half typed; empty if nothing is.
    virtual QJsonObject storedDraft() const { return {}; }
    virtual void restoreDraft(const QJsonObject & /*stored*/) {}

    Settings &m_settings;
    Archive m_archive;
};

} // namespace clockslide::ui
