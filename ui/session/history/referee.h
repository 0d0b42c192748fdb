#pragma once

#include "ui/session/history/logbook.h"
#include "ui/session/timing.h"

namespace clockslide::ui {

/// Follows the player's attempt at a session's game: times each move, and reports to the history how it ended.
class Referee : public QObject {
    Q_OBJECT

public:
    /// What the attempt that has just ended came to.
    struct Verdict {
        std::string key;
        bool wasRanked = false;                  ///< It was a first try at a dealt puzzle, unaided.
        std::optional<Logbook::Receipt> receipt; ///< Once it has been stored, or has failed to be.
    };

    /// What decides whether leaving a game is reported.
    struct Stay {
        bool hasMoved = true; ///< Since the game came in. What it did before that has been reported, unless at launch.
        double secondsAtEntry = 0;
    };

    /// Without a logbook, nothing is kept.
    Referee(io::AnyGame &game, Timing &timing, Logbook *logbook);

    Logbook *logbook() const { return m_logbook; }

    /// Null unless it is of the game as it stands.
    const Verdict *verdict() const
    {
        return !game().attempt().isOpen() && game().attempt().key == m_verdict.key ? &m_verdict : nullptr;
    }

    bool isUnderWay() const { return !game().attempt().key.empty() && game().attempt().isOpen(); }

    /// Whether a win would count for the records, which help would undo.
    bool isRanked() const { return game().tally().isRanked(); }

    /// A game that has only waited goes on with the stay that it had.
    const Stay &stay() const { return m_stay; }
    void resumeStay(const Stay &stay) { m_stay = stay; }

    /// Whether its timer runs whenever it is in view.
    bool isTimedFromSight() const;

    /// Another game has taken the last one's place.
    void enter();

    /// The game has come into view. Where the thinking is done before the first move, the timer cannot wait for that.
    void see();

    /// The player has made the moves from `from` on. If the last attempt is over, they begin one for practice.
    void move(int from);

    /// The moves from `from` on are no longer the player's.
    void forget(int from);

    /// Help has been given. A day's puzzle can be dealt again, so the history must hear of that at once.
    void help();

    void end(Attempt::Outcome outcome);

    /// Stores an attempt under way as unfinished, unless the player has only glanced at it.
    void leave();

signals:
    void changed();
    void failed(const QString &message);

private:
    Game &game() const { return io::asGame(m_game); }
    void begin();
    void name();
    void report();

    io::AnyGame &m_game;
    Timing &m_timing;
    Logbook *m_logbook;
    Verdict m_verdict;
    Stay m_stay;
    int m_reports = 0; ///< It tells a late receipt from the one for the game in view.
};

} // namespace clockslide::ui
