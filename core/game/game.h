#pragma once

#include "core/game/attempt.h"
#include "core/game/pencil.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace clockslide {

/// In both puzzles a move is "activate this cell".
using Moves = std::vector<int>;

/// The moves made from the start. Those from the cursor on have been undone.
struct History {
    struct Step {
        int cell = 0;
        bool continuesRun = false; ///< Made in one gesture with the step before, and undone with it.
        bool isHinted = false;     ///< It was shown to the player, so a review does not blame it.

        bool operator==(const Step &) const = default;
    };

    std::vector<Step> steps;
    int cursor = 0;

    bool operator==(const History &) const = default;
};

/// A replayed way to win, from the position that the history had at `anchor`.
struct Plan {
    int anchor = 0;
    Moves moves;
    int lowerBound = 0;       ///< No way to win from the anchor is shorter.
    bool isSettled = false;   ///< A search for it has run to its end, so another of the same effort would gain nothing.
    Moves shorter = {};       ///< A better way from the anchor, found while the player was on this one; or empty.
    int clicksLowerBound = 0; ///< No way to win from the anchor has fewer straight runs.

    bool operator==(const Plan &) const = default;

    int length() const { return static_cast<int>(moves.size()); }
    bool isShortest() const { return length() == lowerBound; }
};

/// A plan as it was when the game, after `moveCount` moves, went off it.
struct LeftPlan {
    Plan plan;
    int moveCount = 0;
};

/// What the player is being shown beside the position.
enum class Showing {
    Nothing,
    Hint,     ///< The plan's next moves.
    Solution, ///< The whole plan.
    OwnMoves, ///< The history, undone moves included.
};

/// What a game counts beside its moves.
struct Tally {
    double seconds = 0;
    int countdown = 0;            ///< The seconds allowed, or 0 for no limit.
    bool isAssisted = false;      ///< A hint or a solution has been shown.
    std::optional<Kind> category; ///< The records that a win counts for.

    bool operator==(const Tally &) const = default;

    /// Whether a win would set a record: this is a first try at a dealt puzzle, unaided.
    bool isRanked() const { return category && !isAssisted; }
};

/// The picture that a sliding game's tiles are cut from, one piece to a cell. The pieces are numbered in reading order.
struct Artwork {
    std::string jpeg;
    int hole = 0; ///< The cell whose piece is left out, and has no number.

    /// A photo fits any size and target instead: each tile shows the piece at its home.
    bool isPhoto = false;

    /// The user has kept this picture, under a name or in a file. Any other that is no photo is from a screenshot.
    bool isKept = false;

    int cellOf(int tile) const { return tile <= hole ? tile - 1 : tile; }
};

/// One game of either puzzle: its history, and the plan that hints and playback share.
/// The current position always lies on the plan, if there is one.
class Game {
public:
    virtual ~Game() = default;

    virtual bool isWon() const = 0;
    virtual bool canPlay(int cell) const = 0;

    const History &history() const { return m_history; }
    int moveCount() const { return m_history.cursor; }
    int runCount() const;
    bool canUndo() const { return m_history.cursor > 0; }
    bool canRedo() const { return m_history.cursor < std::ssize(m_history.steps); }

    /// Refuses an illegal move, changing nothing.
    bool play(int cell, bool continuesRun = false);

    /// The last move was the coach's. One that follows a plan in view is noted unasked.
    void noteHinted() { m_history.steps.at(m_history.cursor - 1).isHinted = true; }

    void undo();
    void redo();

    /// Undoes single moves until `count` are left. Undoing a move that left the plan brings that plan back whole.
    void rewindTo(int count);

    /// Undoes or redoes single moves until `count` are made, as far as the history goes.
    void seekHistory(int count);

    /// Takes over a stored history. If a move in it is illegal, refuses and is back at the start.
    bool restore(const History &history);

    /// Takes over a stored plan. Refuses it unless the current position lies on it and it wins.
    bool restorePlan(const Plan &plan);

    const std::optional<Plan> &plan() const { return m_plan; }

    /// The plans that Undo would bring back, the earliest first.
    const std::vector<LeftPlan> &leftPlans() const { return m_leftPlans; }
    int planStep() const { return m_plan ? m_history.cursor - m_plan->anchor : 0; }
    std::span<const int> movesAhead() const;

    /// Takes moves from the current position as the plan if they win, and sooner than the plan does.
    /// The bound is kept either way.
    bool propose(const Moves &moves, int lowerBound);

    /// Like propose(), but from the plan's anchor, and the moves only become Plan::shorter. False unless they win.
    bool offer(const Moves &moves, int lowerBound);

    /// Makes Plan::shorter the plan, if the game is at the anchor.
    void takeOffer();

    /// The bound is for the plan's anchor.
    void raisePlanBound(int lowerBound);

    void raisePlanClicksBound(int lowerBound);

    /// Whether the better of two plans is the one with fewer straight runs, and only then the shorter.
    bool countsClicks() const { return m_countsClicks; }

    /// A change unsettles the plans.
    void setCountsClicks(bool countsClicks);

    void setPlanSettled(bool isSettled);

    /// Makes the plan begin at the current position.
    void trimPlan();
    void dropPlan();

    /// Plays or undoes moves until `step` of the plan's are made.
    void seek(int step);

    Showing showing() const { return m_showing; }
    void show(Showing showing) { m_showing = showing; }
    bool wantsPlan() const { return m_showing == Showing::Hint || m_showing == Showing::Solution; }
    bool showsPlan() const { return m_plan && wantsPlan(); }

    /// The plan or the history, whichever is showing; otherwise none.
    Moves movesInView() const;

    Tally &tally() { return m_tally; }
    const Tally &tally() const { return m_tally; }

    Attempt &attempt() { return m_attempt; }
    const Attempt &attempt() const { return m_attempt; }

    Pencil &pencil() { return m_pencil; }
    const Pencil &pencil() const { return m_pencil; }

    /// Null unless the game has a picture of its own.
    const std::shared_ptr<const Artwork> &artwork() const { return m_artwork; }
    void setArtwork(std::shared_ptr<const Artwork> artwork) { m_artwork = std::move(artwork); }

protected:
    Game() = default;
    Game(const Game &) = default;
    Game &operator=(const Game &) = default;

private:
    virtual bool applyMove(int cell) = 0;
    virtual void resetPosition() = 0;
    virtual bool isSolvedBy(std::span<const int> moves) const = 0;

    /// The move that comes back to the current position after any other, in a puzzle that has one.
    virtual std::optional<int> returnMove() const = 0;

    /// Both begin at the current position.
    bool isBetter(std::span<const int> moves, std::span<const int> other) const;

    void replayUpTo(int count);
    void leavePlan(std::optional<int> wayBack);
    void extendPlanBackToHere();

    History m_history;
    std::vector<LeftPlan> m_leftPlans;
    std::optional<LeftPlan> m_undonePlan; ///< It gave way to a left plan, and Redo brings it back.
    std::optional<Plan> m_plan;
    bool m_countsClicks = false;
    Showing m_showing = Showing::Nothing;
    Tally m_tally;
    Attempt m_attempt;
    Pencil m_pencil;
    std::shared_ptr<const Artwork> m_artwork;
};

/// A Position is a value with play(cell), isWon() and isSolvedBy(moves), and perhaps returnMove().
template <class Position>
class GameOf final : public Game {
public:
    explicit GameOf(Position start) : m_start(start), m_position(std::move(start)) {}

    const Position &start() const { return m_start; }
    const Position &position() const { return m_position; }
    bool isWon() const override { return m_position.isWon(); }
    bool canPlay(int cell) const override { return Position(m_position).play(cell); }

private:
    bool applyMove(int cell) override { return m_position.play(cell); }
    void resetPosition() override { m_position = m_start; }
    bool isSolvedBy(std::span<const int> moves) const override { return m_position.isSolvedBy(moves); }

    std::optional<int> returnMove() const override
    {
        if constexpr (requires { m_position.returnMove(); })
            return m_position.returnMove();
        return std::nullopt;
    }

    Position m_start;
    Position m_position;
};

} // namespace clockslide
