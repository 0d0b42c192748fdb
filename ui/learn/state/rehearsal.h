#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/learn/state/practice.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// The tries at one drill. Only the first counts. It has games of its own, so the player's stay as they are.
class Rehearsal : public QObject {
    Q_OBJECT

public:
    /// A board passes with this many moves over par, which is one slip.
    static constexpr int leeway = 2;

    enum class State { Trying, Passed, Missed };

    Rehearsal(Settings &settings, const SlidingSession::Solver &solver, Practice &practice);

    /// A drill that has come back is disguised; one from a review is as it was played.
    void begin(const io::Drill &drill, bool hasComeBack);

    // The rest needs begin().

    const io::Drill &drill() const { return m_drill.value(); }
    bool hasComeBack() const { return m_hasComeBack; }
    SlidingSession &sliding() { return m_sliding; }
    ClockSession &clock() { return m_clock; }
    Session &session() { return drill().isBoard() ? static_cast<Session &>(m_sliding) : m_clock; }

    /// Of a board. Its moves are the par.
    const sliding::Stage &stage() const { return m_stage; }
    int par() const { return static_cast<int>(m_stage.moves.size()); }

    /// Whether the stage is done, or the clock won. Moves after that change nothing.
    bool isFinished() const { return m_movesAtEnd.has_value(); }
    int moveCount() const { return m_movesAtEnd.value_or(game().moveCount()); }

    /// Of the try in hand.
    State state() const;

    /// Of the first try.
    State result() const { return m_result; }

    /// Whether there is a move of the player's to take back, or a pencil mark.
    bool canUndo() const;

    void again();

    /// Starts again with the coach, which is a miss if the first try is not over.
    void show();

    /// Another drill of this puzzle that is due.
    std::optional<io::Drill> nextDue() const;

signals:
    void changed();

private:
    const Game &game() const { return drill().isBoard() ? m_sliding.game() : m_clock.game(); }
    bool isAtGoal() const;
    void follow();

    Practice &m_practice;
    SlidingSession m_sliding;
    ClockSession m_clock;
    std::optional<io::Drill> m_drill;
    std::optional<io::AnyGame> m_start;
    sliding::Stage m_stage;
    bool m_hasComeBack = false;
    bool m_isReady = false; ///< Nothing is judged while the last drill's game gives way.
    State m_result = State::Trying;
    std::optional<int> m_movesAtEnd;
};

} // namespace clockslide::ui
