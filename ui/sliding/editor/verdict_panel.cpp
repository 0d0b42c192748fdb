#include "ui/sliding/editor/verdict_panel.h"

#include "core/io/wording/sliding_wording.h"
#include "ui/widgets/remarks_panel.h"

namespace clockslide::ui {

using namespace sliding;

VerdictPanel::VerdictPanel(SlidingSession &session)
    : m_session(session), m_draft(session.draft()),
      m_remarks(new RemarksPanel(QBoxLayout::LeftToRight, [this] { m_draft.settleDoubts(); })),
      m_verdict(makeParagraph()), m_reason(makeParagraph({}, "caption")),
      m_adopt(makeButton(tr("My game has these tiles"),
                         [this] { m_draft.changeSide(1, Draft::of(m_draft.sides()[0].board().value().inOrder())); })),
      m_mend(makeButton({}, [this] { mend(); })),
      m_toBlankFirst(makeButton(tr("Put the target's blank first"), [this] { aimAt(Preset::BlankFirst); })),
      m_toSpiral(makeButton(tr("Make the target a spiral"), [this] { aimAt(Preset::Spiral); }))
{
    m_reason->setAlignment(Qt::AlignTop);
    setLayout(column({m_remarks, row({{column({m_verdict, {m_reason, 1}}, 2), 1},
                                      column({m_adopt, m_toBlankFirst, m_toSpiral, m_mend}, 2)})},
                     4));
    setMinimumHeight(4 * fontMetrics().lineSpacing() + 4); // The grids keep still while the verdict changes.
    connect(&m_draft, &PuzzleDraft::changed, this, &VerdictPanel::refresh);
    refresh();
}

void VerdictPanel::mend()
{
    PuzzleDraft::Sides next = m_draft.sides();
    const auto [first, second] = m_draft.puzzle().value().mendingExchange();
    std::swap(next[0].tiles[first], next[0].tiles[second]);
    m_draft.change(next);
}

void VerdictPanel::aimAt(Preset preset)
{
    m_draft.changeSide(1, Draft::of(m_draft.puzzle().value().board.arranged(preset)));
}

void VerdictPanel::refresh()
{
    const bool hasDoubts = !m_draft.remarks().doubts.isEmpty();
    const std::optional<Puzzle> typed = m_draft.puzzle();
    const std::optional<Board> start = m_draft.sides()[0].board();
    const bool isSolvable = typed && typed->parity().solvable();
    m_remarks->present(m_draft.remarks());
    m_verdict->setVisible(!hasDoubts);
    m_reason->setVisible(!hasDoubts);
    m_adopt->setVisible(!typed && start && start->numbering() != m_draft.expectedNumbering(0));
    if (typed && !isSolvable && !hasDoubts)
        return showNone(*typed);
    for (QPushButton *button : {m_mend, m_toBlankFirst, m_toSpiral})
        button->hide();
    setRole(m_verdict, isSolvable ? "good" : "");
    m_reason->setText(tr("Drag one tile onto another to swap them, or press Clear and click the tiles in, row by row. "
                         "If you type, put a space after each number; 0 is the blank."));
    if (isSolvable) {
        m_verdict->setText(typed->isWon()
                               ? tr("The start is the target already.")
                               : tr("This can be solved. It takes at least %n move(s).", nullptr, typed->manhattan()));
    } else if (start && m_draft.sides()[1].board()) {
        m_verdict->setText(tr("The start and the target must have the same tiles."));
        m_reason->setText(tr("Correct the typing error. Or, if your game skips a number or starts at 0, give the "
                             "target the same tiles."));
    } else {
        m_verdict->setText(tr("Each tile must be there once."));
    }
}

/// A board that fits another usual target was more likely meant for that than mistyped. A picture has but one order.
void VerdictPanel::showNone(const Puzzle &puzzle)
{
    const bool isPicture =
        m_session.picture().scannedArt() && !m_draft.isPasted() && puzzle.size() == m_session.start().size();
    const std::vector<Preset> others = isPicture ? std::vector<Preset>() : puzzle.reachableInstead();
    setRole(m_verdict, "bad");
    m_verdict->setText((tr("No solution (None): the target cannot be reached from this start.") + u' ' +
                        (isPicture ? QString() : io::otherTargetsRemark(puzzle)))
                           .trimmed());
    m_reason->setText(io::parityReason(puzzle) +
                      (m_draft.isPasted() ? u' ' + tr("If a game dealt it, shuffle again there.") : QString()));
    m_mend->setText(io::mendingAdvice(puzzle));
    m_mend->show();
    m_toBlankFirst->setVisible(std::ranges::count(others, Preset::BlankFirst) > 0);
    m_toSpiral->setVisible(std::ranges::count(others, Preset::Spiral) > 0);
}

} // namespace clockslide::ui
