#include "ui/sliding/check_panel.h"

#include "core/io/files.h"
#include "core/io/text.h"
#include "ui/sliding/move_lines.h"
#include "ui/sliding/target_view.h"
#include "ui/widgets/text_field.h"

#include <QScopedValueRollback>

namespace clockslide::ui {

CheckPanel::CheckPanel(SlidingSession &session, Navigator &navigator)
    : m_session(session), m_field(new TextField), m_verdict(makeParagraph()), m_moves(new MoveList),
      m_list(boxed(column({moveHeadings(), {m_moves, 1}}, 0))),
      m_review(makeButton(tr("See where moves were lost"), [this, &navigator] {
          m_session.seek(std::numeric_limits<int>::max());
          navigator.go(Screen::Review);
      }))
{
    m_field->setAccessibleName(tr("Your moves"));
    m_field->setPlaceholderText(QStringLiteral("URRDDL"));
    m_field->setMaxLength(io::maxPuzzleBytes + 1);
    QLayout *heading = row({{column({makeParagraph(tr("Check my answer"), "figure"), m_verdict, nullptr}, 4), 2},
                            {TargetView::captioned(session), 1}});
    setLayout(column({heading,
                      row({{m_field, 1},
                           makeButton(
                               tr("Check"), [this] { check(); }, "primary")}),
                      {m_list, 1000},
                      nullptr,
                      m_review,
                      makeButton(
                          tr("Close"), Qt::Key_Escape, [this] { emit closeWanted(); }, "flat")},
                     6));
    setFocusProxy(m_field);
    m_field->setText(session.draft().answer());
    connect(m_field, &QLineEdit::textEdited, &session.draft(), &PuzzleDraft::setAnswer);
    connect(m_field, &QLineEdit::textEdited, this, &CheckPanel::forget);
    connect(m_field, &QLineEdit::returnPressed, this, &CheckPanel::check);
    connect(&session, &Activity::gameReplaced, this, &CheckPanel::forget);
    connect(m_moves, &MoveList::chosen, &session, &Activity::seek);
    connect(&session, &Activity::changed, this, &CheckPanel::markStep);
    forget();
}

void CheckPanel::forget()
{
    m_checked.reset();
    m_refusedAt.reset();
    setRole(m_verdict, "caption");
    m_verdict->setText(
        tr("Type your moves from the start: U, D, L and R for where the blank goes, or the numbers of the tiles."));
    m_list->hide();
    m_review->hide();
}

/// The verdict goes when other moves take over, so that it never stands beside a board that it is not about.
void CheckPanel::markStep()
{
    const std::optional<Activity::Progress> progress = m_session.progress();
    if (m_checked && progress && m_session.game().movesInView() == *m_checked)
        m_moves->setNext(progress->step, progress->step == progress->length);
    else if (m_checked || (m_refusedAt && m_refusedAt != m_session.puzzle().board))
        forget();
}

void CheckPanel::check()
{
    constexpr std::size_t mostListed = 20'000;
    if (m_field->text().trimmed().isEmpty())
        return;
    try {
        const QScopedValueRollback replaying(m_isReplaying, true);
        const io::Check result = m_session.check(m_field->text());
        setRole(m_verdict, result.isRight ? "good" : "bad");
        m_verdict->setText(result.message);
        m_field->setText(m_field->text()); // This empties its history, so that Ctrl+Z now undoes the check.
        m_checked = result.legalMoves;
        if (result.legalMoves.size() > mostListed)
            return;
        QList<MoveList::Move> lines = moveLines(m_session.start().board, result.legalMoves);
        if (result.badStep > 0)
            lines.append({tr("This move is not possible"), QStringLiteral("×")});
        m_moves->setMoves(lines);
        m_list->show();
        m_review->setVisible(!result.legalMoves.empty() && m_session.start().parity().solvable());
        markStep();
    } catch (const Error &error) {
        forget();
        m_refusedAt = m_session.puzzle().board;
        setRole(m_verdict, "bad");
        m_verdict->setText(error.message());
    }
}

} // namespace clockslide::ui
