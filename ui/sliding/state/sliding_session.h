#pragma once

#include "core/io/text/move_text.h"
#include "ui/game/session.h"
#include "ui/sliding/state/board_dealer.h"
#include "ui/sliding/state/coach.h"
#include "ui/sliding/state/puzzle_draft.h"
#include "ui/sliding/state/table_service.h"
#include "ui/sliding/state/tile_picture.h"

namespace clockslide::ui {

/// A game of the sliding puzzle.
class SlidingSession : public Session {
    Q_OBJECT

public:
    /// See TableService::solve().
    using Solver = std::function<sliding::Answer(const sliding::Puzzle &, const sliding::Limits &,
                                                 const std::stop_token &, const sliding::AnswerCallback &)>;

    /// Without a saved game, it deals a 3x3 board, which a newcomer can finish.
    SlidingSession(Settings &settings, const std::optional<io::AnyGame> &saved, Logbook *logbook, Solver solver);

    const sliding::Puzzle &puzzle() const { return std::get<io::SlidingGame>(anyGame()).position(); }
    const sliding::Puzzle &start() const { return std::get<io::SlidingGame>(anyGame()).start(); }

    /// The puzzle to edit or to mend. With an answer in view that is the start, as the moves are not the player's.
    const sliding::Puzzle &asked() const { return isWon() || showsAnswer() ? start() : puzzle(); }

    sliding::Board boardBeforeMovesInView() const;

    BoardDealer &dealer() { return m_dealer; }
    PuzzleDraft &draft() { return m_draft; }
    TilePicture &picture() { return m_picture; }
    const TilePicture &picture() const { return m_picture; }

    const Solver &solver() const { return m_solver; }
    const Coach &coach() const { return m_coach; }

    /// Whether the method is being taught: by the coach, or all along in a lesson.
    bool teaches() const { return m_alwaysTeaches || m_coach.level() != Coach::Level::Off; }
    void alwaysTeach() { m_alwaysTeaches = true; }

    /// Under a blindfold it is the start, as the player has seen no more than that.
    QString positionText() const override { return io::puzzleGrids(isBlind() ? start() : puzzle()); }

    /// The coach's or the shortest way's, by the settings.
    void hint() override;
    void stop() override;
    std::vector<int> stops() const override;

    /// Tells more, and after the move plays it.
    void askCoach();
    void showCoach(Coach::Level level);

    /// Changes the kind of hint, and gives one.
    void hintBy(bool coach);

    /// Whether the tiles are hidden. Help, or the end of the game, shows them again.
    bool isBlind() const;

    /// Opens the editor, which costs the game nothing. A blindfold stays on.
    void edit();

    /// Closes the editor, and makes its puzzle the game unless it is that already. The draft must be a whole puzzle.
    void playDraft(bool keepsPhoto);

    /// Ends a blindfold game as lost, and shows the tiles.
    void liftBlindfold();

    /// A new game with the same tiles: it keeps a photo, and any other picture if it is of the same size.
    void startFrom(const sliding::Puzzle &puzzle) { vary(withSameTiles(puzzle)); }

    /// Replays an answer from the start of the game, up to its first bad move. A game under way waits meanwhile.
    /// Throws Error.
    io::Check check(const QString &answer);

    /// The solver's answer for the start of the game that the player last won, once it is in.
    const std::optional<sliding::Answer> &solverAnswer() const { return m_solverAnswer; }

protected:
    Runner::Job searchJob(const io::AnyGame &from, Effort effort) override;
    Moves hintedMoves() const override { return puzzle().board.runTo(planner().cellsToClick().front()); }
    Moves coachedMoves() const override
    {
        return m_coach.level() >= Coach::Level::Way ? m_coach.stage().moves : Moves();
    }
    void positionChanged() override;
    void won() override;
    void tookUpGame() override;

    /// An answer that was checked is no position to solve from, as the question is still about the start.
    bool retreat() override;
    void publish() override;

private:
    /// Whether the moves that are made were a typed answer's or the solver's, and none the player's.
    bool showsAnswer() const { return progress() && showing() != Showing::Hint && game().attempt().moveMs.empty(); }
    io::AnyGame withSameTiles(const sliding::Puzzle &puzzle) const;
    QJsonObject storedDraft() const override { return m_draft.stored(); }
    void restoreDraft(const QJsonObject &stored) override { m_draft.restore(stored); }

    Solver m_solver;
    std::optional<io::SlidingGame> m_checked; ///< The last answer, as it was checked.
    std::optional<sliding::Answer> m_solverAnswer;
    Coach m_coach;
    bool m_alwaysTeaches = false;
    BoardDealer m_dealer{*this, anyGame()};
    PuzzleDraft m_draft;
    TilePicture m_picture{settings()};
    Runner m_comparer;
};

} // namespace clockslide::ui
