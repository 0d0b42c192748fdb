#pragma once

#include "core/sliding/puzzle.h"
#include "ui/game/remarks.h"
#include "ui/sliding/state/draft.h"

#include <QJsonObject>
#include <QUndoStack>

namespace clockslide::ui {

/// What is half typed: a start and a target, and an answer. It outlives the widgets, and the boards' changes can be
/// undone.
class PuzzleDraft : public QObject {
    Q_OBJECT

public:
    using Sides = std::array<Draft, 2>;

    PuzzleDraft();
    ~PuzzleDraft() override;

    /// Whether the editor stands in the game's place.
    bool isOpen() const { return m_isOpen; }

    /// Keeps what was typed last time if the puzzle is the same as then. Otherwise Undo brings that back.
    void open(const sliding::Puzzle &puzzle);

    /// Once it has been `played`, it is a game, and no draft that would have to be stored.
    void close(const std::optional<sliding::Puzzle> &played = std::nullopt);

    /// The start, then the target. They mean nothing until it has been opened.
    const Sides &sides() const { return m_state.sides; }

    /// Nothing while a tile is doubled or missing, or the two sides have different tiles.
    std::optional<sliding::Puzzle> puzzle() const;

    /// The target, while the editor is open, if the user has made it another than the game's.
    std::optional<sliding::Board> ownTarget() const;

    /// Whether it still holds what it was opened with.
    bool isUnchanged() const { return m_original && holds(*m_original); }

    /// The numbers that a side should have. A typo looks like a game's own numbers, so those need the other side's
    /// word.
    sliding::Numbering expectedNumbering(int side) const;

    /// With `continuesLast`, it is undone together with the change before it.
    void change(const Sides &sides, bool continuesLast = false);
    void changeSide(int side, const Draft &draft, bool continuesLast = false);

    /// Fills both sides if it `isWhole`, and otherwise only the side that was last in hand.
    void paste(const sliding::Puzzle &pasted, bool isWhole, const Remarks &remarks = {});
    bool hasTargetInHand() const { return m_isOpen && m_sideInHand == 1; }

    /// Of what was last pasted.
    const Remarks &remarks() const { return m_state.remarks; }
    void settleDoubts();

    /// Whether the start has come from elsewhere, and so has nothing to do with the game's picture.
    bool isPasted() const { return m_state.isPasted; }

    void takeInHand(int side) { m_sideInHand = side; }

    bool canUndo() const { return m_changes.canUndo(); }
    bool canRedo() const { return m_changes.canRedo(); }
    void undo() { m_changes.undo(); }
    void redo() { m_changes.redo(); }

    /// What stands in the field of "Check my answer".
    const QString &answer() const { return m_answer; }
    void setAnswer(const QString &text);

    /// Empty unless it is open, or holds an answer or work that was not played.
    QJsonObject stored() const;

    /// Passes over what makes no sense.
    void restore(const QJsonObject &stored);

signals:
    void changed();
    void answerChanged();

private:
    class Change;

    /// What Undo brings back.
    struct State {
        Sides sides;
        Remarks remarks = {};
        bool isPasted = false;
        int doubtedSide = -1; ///< That which the doubts are about, or -1 for either.

        bool operator==(const State &) const = default;
    };

    void enter(const State &state, bool continuesLast = false);

    bool holds(const sliding::Puzzle &other) const { return puzzle() && puzzle()->looksLike(other); }

    State m_state;
    std::optional<sliding::Puzzle> m_original;
    QString m_answer;
    bool m_isOpen = false;
    int m_sideInHand = 0;
    QUndoStack m_changes;
};

} // namespace clockslide::ui
