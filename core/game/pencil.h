#pragma once

#include <map>
#include <vector>

namespace clockslide {

/// A player's notes on which cell follows which. They are no moves, but are undone in turn with the moves.
class Pencil {
public:
    /// From one cell to another. A mark on a single cell has -1 for the first.
    using Link = std::pair<int, int>;

    /// The start is one of all the cells that are marked MaybeStart. The numbers are stored.
    enum class Mark { None, Certain, RuledOut, Start, End, MaybeStart, NotStart };
    using Marks = std::map<Link, Mark>;

    struct Stroke {
        Link link;
        Mark mark = Mark::None;
        int moveCount = 0; ///< The game's, when it was drawn.

        bool operator==(const Stroke &) const = default;
    };

    /// Those that have not been undone.
    const std::vector<Stroke> &strokes() const { return m_strokes; }

    /// Without those that were rubbed out.
    Marks marks() const;

    void draw(const Stroke &stroke);

    /// Whether a stroke, and not a move, is the next thing to undo or redo in a game with so many moves made.
    bool canUndo(int moveCount) const { return !m_strokes.empty() && m_strokes.back().moveCount >= moveCount; }
    bool canRedo(int moveCount) const { return !m_undone.empty() && m_undone.back().moveCount <= moveCount; }

    // Each needs a stroke to work on, which the two above vouch for.
    void undo();
    void redo();

    /// The game has gone on from this many moves by another way. The marks stay, as if drawn by then.
    void branch(int moveCount);

private:
    std::vector<Stroke> m_strokes;
    std::vector<Stroke> m_undone;
};

} // namespace clockslide
