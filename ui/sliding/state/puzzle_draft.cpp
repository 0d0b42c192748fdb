#include "ui/sliding/state/puzzle_draft.h"

#include "core/io/storage/saved_game.h"

#include <QJsonArray>

#include <cassert>

namespace clockslide::ui {

using namespace sliding;

class PuzzleDraft::Change : public QUndoCommand {
public:
    Change(PuzzleDraft &draft, State after, bool continuesLast)
        : m_draft(draft), m_before(draft.m_state), m_after(std::move(after)), m_continuesLast(continuesLast)
    {
    }

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    int id() const override { return 0; } // Qt offers a merge only between equal ids.

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Change *>(command);
        if (next->m_continuesLast)
            m_after = next->m_after;
        return next->m_continuesLast;
    }

private:
    void apply(const State &state) { m_draft.m_state = state; }

    PuzzleDraft &m_draft;
    State m_before;
    State m_after;
    bool m_continuesLast;
};

PuzzleDraft::PuzzleDraft()
{
    connect(&m_changes, &QUndoStack::indexChanged, this, &PuzzleDraft::changed);
}

PuzzleDraft::~PuzzleDraft()
{
    m_changes.disconnect(this); // The stack signals once more as it goes.
}

void PuzzleDraft::open(const Puzzle &puzzle)
{
    const Sides fresh{Draft::of(puzzle.board), Draft::of(puzzle.target)};
    m_isOpen = true;
    m_sideInHand = 0;
    if (!m_original)
        m_state.sides = fresh;
    if (const std::optional<Puzzle> before = std::exchange(m_original, puzzle); !before || !before->looksLike(puzzle))
        enter({fresh});
    emit changed();
}

void PuzzleDraft::close(const std::optional<Puzzle> &played)
{
    if (played && holds(*played)) {
        m_original = played;
        m_state = {m_state.sides};
    }
    if (std::exchange(m_isOpen, false))
        emit changed();
}

std::optional<Puzzle> PuzzleDraft::puzzle() const
{
    const std::optional<Board> start = m_state.sides[0].board();
    const std::optional<Board> target = m_state.sides[1].board();
    return start && target && start->numbering() == target->numbering() ? std::optional(Puzzle{*start, *target})
                                                                        : std::nullopt;
}

std::optional<Board> PuzzleDraft::ownTarget() const
{
    const std::optional<Board> target =
        m_isOpen && m_state.remarks.doubts.isEmpty() ? m_state.sides[1].board() : std::nullopt;
    return target && m_original && *target != m_original->target ? target : std::nullopt;
}

Numbering PuzzleDraft::expectedNumbering(int side) const
{
    const std::optional<Board> own = m_state.sides[side].board();
    const std::optional<Board> other = m_state.sides[1 - side].board();
    if (own && own->numbering() == Numbering())
        return {};
    if (other)
        return other->numbering();
    return own ? own->numbering() : Numbering();
}

void PuzzleDraft::enter(const State &state, bool continuesLast)
{
    assert(state.sides[0].size == state.sides[1].size);
    if (state != m_state)
        m_changes.push(new Change(*this, state, continuesLast));
}

void PuzzleDraft::change(const Sides &sides, bool continuesLast)
{
    // The remarks on a pasted puzzle mean nothing for a board of another size.
    const bool isSameSize = sides[0].size == m_state.sides[0].size;
    enter({sides, isSameSize ? m_state.remarks : Remarks(), m_state.isPasted, m_state.doubtedSide}, continuesLast);
}

void PuzzleDraft::settleDoubts()
{
    enter({m_state.sides, {{}, m_state.remarks.notes}, m_state.isPasted});
}

void PuzzleDraft::changeSide(int side, const Draft &draft, bool continuesLast)
{
    Sides next = m_state.sides;
    next[side] = draft;
    change(next, continuesLast);
}

void PuzzleDraft::paste(const Puzzle &pasted, bool isWhole, const Remarks &remarks)
{
    Sides next{Draft::of(pasted.board), Draft::of(pasted.target)};
    if (!isWhole) {
        const std::optional<Board> other = m_state.sides[1 - m_sideInHand].board();
        const bool fits =
            pasted.size() == m_state.sides[0].size && (!other || other->numbering() == pasted.board.numbering());
        next[1 - m_sideInHand] = fits ? m_state.sides[1 - m_sideInHand] : Draft::of(pasted.target);
        next[m_sideInHand] = Draft::of(pasted.board);
    }
    // A doubt stays for as long as a side that it may be about does.
    const bool isPair = isWhole && pasted.target != pasted.board.inOrder();
    const int side = isWhole ? 0 : m_sideInHand;
    const bool keepsDoubts = !isWhole && next[1 - side] == m_state.sides[1 - side] && m_state.doubtedSide != side &&
                             !m_state.remarks.doubts.isEmpty();
    enter({next,
           {(keepsDoubts ? m_state.remarks.doubts : QStringList()) + remarks.doubts, remarks.notes},
           m_state.isPasted || side == 0,
           isPair || keepsDoubts ? -1 : side});
    emit changed();
}

void PuzzleDraft::setAnswer(const QString &text)
{
    m_answer = text;
    emit answerChanged();
}

QJsonObject PuzzleDraft::stored() const
{
    QJsonObject stored;
    if (m_original && (m_isOpen || !isUnchanged())) {
        QJsonArray cells;
        for (const Draft &side : m_state.sides)
            std::ranges::copy(side.tiles, std::back_inserter(cells));
        stored = {{"open", m_isOpen},
                  {"width", m_state.sides[0].size.width},
                  {"height", m_state.sides[0].size.height},
                  {"cells", cells},
                  {"original", io::gameObject(io::newGame(*m_original))}};
        m_state.remarks.storeIn(stored);
        if (m_state.isPasted)
            stored["pasted"] = true;
    }
    if (!m_answer.isEmpty())
        stored["answer"] = m_answer;
    return stored;
}

void PuzzleDraft::restore(const QJsonObject &stored)
{
    m_answer = stored["answer"].toString();
    const Size size{stored["width"].toInt(), stored["height"].toInt()};
    const QJsonArray cells = stored["cells"].toArray();
    if (!size.isAllowed() || cells.size() != qsizetype{2} * size.cells() || stored["original"]["puzzle"] != "sliding")
        return;
    try {
        open(std::get<io::SlidingGame>(io::gameIn(stored["original"].toObject())).start());
    } catch (const Error &) {
        return;
    }
    Sides sides{Draft::of(Board(size)), Draft::of(Board(size))};
    for (int index = 0; index < cells.size(); ++index)
        sides[index / size.cells()].tiles[index % size.cells()] =
            std::clamp(cells[index].toInt(), Draft::gap, Draft::largest);
    enter({sides, Remarks::storedIn(stored), stored["pasted"].toBool()});
    m_isOpen = stored["open"].toBool();
}

} // namespace clockslide::ui
