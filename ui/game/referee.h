#pragma once

#include "core/io/history/kinds.h"
#include "ui/game/logbook.h"
#include "ui/game/timing.h"

namespace clockslide::ui {

/// Follows the player's attempt at a session's game: times each move, and reports to the history how it ended.
/// A dealt game begins ranked, and only this class decides that it is so no longer.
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

    /// A game from the history with its moves in view. Nothing that is done with it changes what is stored.
    static io::AnyGame recordingOf(io::AnyGame stored);

    /// A game from a file. The history knows it by its attempt's key; with none, it could set a record at each opening.
    static io::AnyGame reopened(io::AnyGame saved);

    Logbook *logbook() const { return m_logbook; }

    /// Null unless it is of the game as it stands.
    const Verdict *verdict() const
    {
        return !game().attempt().isOpen() && game().attempt().key == m_verdict.key ? &m_verdict : nullptr;
    }

    bool isUnderWay() const { return !game().attempt().key.empty() && game().attempt().isOpen(); }

    Kind kind() const { return io::kindOf(m_game); }
    bool isTimeUp() const { return m_timing.isTimeUp() && !game().isWon(); }

    /// Whether a leg has been won, and there are more.
    bool awaitsNextLeg() const { return game().isWon() && isUnderWay() && game().attempt().challenge.hasNextLeg(); }

    /// Whether a win would count for the records, which help would undo.
    bool isRanked() const { return game().tally().isRanked(); }

    /// Reads all legs of a game that has had several from the history. For any other game, `done` is not called.
    void askForLegs(QObject *context, const std::function<void(const std::vector<io::AnyGame> &)> &done) const;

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

    /// Like leave(), but for another try at the same puzzle, which is practice if this one was begun or helped.
    void restart();

signals:
    void changed();
    void notice(const QString &text);
    void failed(const QString &message);

private:
    Game &game() const { return io::asGame(m_game); }
    void begin();
    void name();
    void report();
    void store();

    io::AnyGame &m_game;
    Timing &m_timing;
    Logbook *m_logbook;
    Verdict m_verdict;
    std::optional<io::AnyGame> m_reported; ///< As it was at the verdict.
    Stay m_stay;
    bool m_hasFailed = false; ///< The player has been told of a game that is not stored yet.
    int m_reports = 0;        ///< It tells a late receipt from the one for the game in view.
};

} // namespace clockslide::ui
