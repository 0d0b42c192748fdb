#include "ui/sliding/hint_panel.h"

#include "core/io/wording/sliding_wording.h"
#include "ui/sliding/coach_panel.h"
#include "ui/sliding/splits_panel.h"
#include "ui/sliding/work_bar.h"

namespace clockslide::ui {

HintPanel::HintPanel(SlidingSession &session, TableService &tables, Page &page)
    : m_session(session), m_headline(makeParagraph({}, "figure")), m_text(makeParagraph()),
      m_mend(page.commandButton(Command::Edit, "", tr("Change the puzzle"))),
      m_kind(new Switch({tr("Teach me"), tr("Quickest way")}, [&session](int index) { session.hintBy(index == 0); })),
      m_splits(new SplitsPanel(session))
{
    m_choices = boxed(
        row({m_kind, nullptr, makeButton(tr("Hide"), Qt::Key_Escape, [&session] { session.hideMoves(); }, "flat")}, 0));
    setLayout(column({column({new CoachPanel(session), m_headline, m_text}, 3), m_mend, m_choices,
                      new WorkBar(session, tables), m_splits}));
    connect(&session, &Activity::changed, this, &HintPanel::refresh);
    connect(&session.settings(), &Settings::changed, this, &HintPanel::refresh);
    refresh();
}

void HintPanel::refresh()
{
    const sliding::Puzzle &puzzle = m_session.puzzle();
    const bool isSolvable = puzzle.parity().solvable();
    const bool isCoaching = m_session.coach().level() != Coach::Level::Off;
    const bool isHinting = m_session.game().showsPlan() && !m_session.isWon();
    m_mend->setVisible(!isSolvable);
    m_choices->setVisible(isCoaching || isHinting);
    m_kind->setCurrent(isCoaching ? 0 : 1);
    m_splits->setVisible(m_splits->isWanted());
    if (isHinting)
        return showNextMove();
    showText(m_headline, isSolvable ? QString() : tr("No solution (None): the target cannot be reached"));
    const bool isQuiet = isCoaching || m_splits->isWanted() || m_session.isWon();
    showText(m_text, !isSolvable ? io::parityReason(puzzle)
                     : isQuiet   ? QString()
                               : tr("Click a tile beside the blank to slide it, until the board matches the target."));
}

void HintPanel::showNextMove()
{
    const Planner &planner = m_session.planner();
    const Game &game = m_session.game();
    const std::vector<int> stops = m_session.stops();
    const auto clicksLeft = static_cast<int>(stops.end() - std::ranges::upper_bound(stops, game.planStep()));
    const QString left = game.countsClicks() ? tr("%n click(s)", nullptr, clicksLeft)
                                             : tr("%n move(s)", nullptr, static_cast<int>(game.movesAhead().size()));
    // The proof says nothing of a place in the middle of a click.
    const bool isProved = planner.isProved() && (stops.empty() || std::ranges::binary_search(stops, game.planStep()));
    showText(m_headline, io::slideText(m_session.puzzle().board, planner.cellsToClick().front()));
    showText(m_text,
             (isProved ? tr("%1 to go, and no way is quicker.") : tr("%1 to go, by the best way we found.")).arg(left) +
                 u' ' + tr("Press Hint again to have it played."));
}

} // namespace clockslide::ui
