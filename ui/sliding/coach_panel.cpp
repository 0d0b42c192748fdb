#include "ui/sliding/coach_panel.h"

#include "core/io/wording/coach_wording.h"

namespace clockslide::ui {

CoachPanel::CoachPanel(SlidingSession &session)
    : m_session(session), m_goal(makeParagraph({}, "figure")), m_text(makeParagraph()),
      m_more(makeParagraph({}, "caption"))
{
    setLayout(column({m_goal, m_text, m_more}, 3));
    connect(&session, &Activity::changed, this, &CoachPanel::refresh);
    refresh();
}

void CoachPanel::refresh()
{
    const Coach &coach = m_session.coach();
    const sliding::Puzzle &puzzle = m_session.puzzle();
    QString text;
    QString more;
    if (coach.level() == Coach::Level::Goal) {
        text = io::ideaText(coach.stage());
        more = tr("Press Hint again to see how.");
    } else if (coach.level() == Coach::Level::Walk && !coach.walk().empty()) {
        text = tr("Move the blank along the dotted line, to where the ringed tile goes next.");
        more = tr("Press Hint again for the next move.");
    } else if (coach.level() == Coach::Level::Way || coach.level() == Coach::Level::Walk) {
        text = io::wayText(puzzle, coach.stage());
        more = coach.nextLevel() == Coach::Level::Walk ? tr("Press Hint again to see the blank’s way.")
                                                       : tr("Press Hint again for the next move.");
    } else if (coach.level() == Coach::Level::Move) {
        text = tr("Slide %1 into the blank.").arg(puzzle.board.number(coach.stage().moves.front()));
        more = tr("Press Hint again to have it played.");
    }
    const QString goal = text.isEmpty() ? QString() : io::goalText(coach.stage(), puzzle.board.numbering());
    showText(m_goal, goal);
    showText(m_text, text);
    showText(m_more, more);
    if (text.isEmpty())
        hide();
    if (const QString news = goal + ". " + text; !text.isEmpty() && (isHidden() || news != accessibleName()))
        announce(news);
}

} // namespace clockslide::ui
