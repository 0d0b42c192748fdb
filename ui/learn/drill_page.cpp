#include "ui/learn/drill_page.h"

#include "core/io/wording/coach_wording.h"
#include "ui/clock/pencil_button.h"
#include "ui/clock/route_panel.h"
#include "ui/sliding/board_view.h"
#include "ui/sliding/coach_panel.h"
#include "ui/sliding/target_view.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {

DrillPage::DrillPage(Rehearsal &rehearsal, Navigator &navigator)
    : Page(rehearsal.session(), navigator), m_rehearsal(rehearsal), m_goal(makeParagraph({}, "figure")),
      m_advice(makeParagraph()), m_count(makeLabel({}, "headline")), m_verdict(makeParagraph()),
      m_outlook(makeParagraph({}, "caption")), m_alert(new Alert),
      m_show(makeButton({}, [this] { perform(Command::Hint); })), m_next(makeButton({}, [this] { goOn(); }))
{
    QBoxLayout *tools = row({{m_show, 1}, commandButton(Command::Undo, "flat")}, 6);
    QWidget *view = nullptr;
    if (rehearsal.drill().isBoard()) {
        view = m_board = new BoardView(rehearsal.sliding());
        auto *target = TargetView::captioned(rehearsal.sliding());
        target->setFixedSize(130, 155);
        m_help = boxed(column({new CoachPanel(rehearsal.sliding()), row({target, nullptr})}));
    } else {
        auto *dial = new DialView(rehearsal.clock());
        view = dial;
        m_help = new RoutePanel(rehearsal.clock(), {}, true);
        tools->addWidget(makePencilButton(dial));
    }
    m_alert->setLayout(column({m_goal, m_advice, m_verdict, m_outlook}));
    QFrame *side = card(
        column({m_count,
                {scrolling(column({m_alert, m_help, nullptr}, 12)), 1},
                tools,
                row({makeButton(tr("Start again"), [&rehearsal] { rehearsal.again(); }, "flat"), {m_next, 1}}, 6)}));
    side->setFixedWidth(std::max(350, 27 * fontMetrics().horizontalAdvance(u'M')));
    setLayout(row({{view, 1}, side}, 12));
    setKeyTaker(view);
    connect(&rehearsal, &Rehearsal::changed, this, &DrillPage::refresh);
    refresh();
}

void DrillPage::goOn()
{
    const std::optional<io::Drill> next = m_rehearsal.nextDue();
    if (next && m_rehearsal.hasComeBack() && m_rehearsal.result() != Rehearsal::State::Trying)
        m_rehearsal.begin(*next, true);
    else
        navigator().back();
}

void DrillPage::perform(Command command)
{
    const bool isShowing = m_rehearsal.session().game().tally().isAssisted && !m_rehearsal.isFinished();
    if (command == Command::New || command == Command::Restart)
        m_rehearsal.again();
    else if (command == Command::Stop)
        navigator().back();
    else if (command == Command::Hint && !isShowing)
        m_rehearsal.show();
    else if (command == Command::Hint && m_board)
        m_rehearsal.sliding().askCoach();
    else if (canPerform(command))
        Page::perform(command);
}

bool DrillPage::canPerform(Command command) const
{
    if (command == Command::Undo)
        return m_rehearsal.canUndo();
    if (command == Command::Redo)
        return activity().redoReach() == Activity::Reach::WithinGame;
    return command == Command::New || command == Command::Restart || command == Command::Stop ||
           command == Command::Hint;
}

void DrillPage::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event) && m_rehearsal.isFinished())
        goOn();
    else
        Page::keyPressEvent(event);
}

QString DrillPage::verdict() const
{
    const Game &game = m_rehearsal.session().game();
    if (m_rehearsal.state() == Rehearsal::State::Passed)
        return tr("Well done!");
    if (game.tally().isAssisted)
        return m_rehearsal.isFinished() ? tr("That is the way. Start again, and do it by yourself.") : QString();
    return m_board && m_rehearsal.state() == Rehearsal::State::Missed
               ? tr("That is over par. Start again, or be shown.")
               : QString();
}

/// What the first try means for the drill's return.
QString DrillPage::outlook() const
{
    const std::size_t gap = m_rehearsal.result() == Rehearsal::State::Missed ? 0 : m_rehearsal.drill().passes + 1;
    if (m_rehearsal.result() == Rehearsal::State::Trying || (gap > 0 && !m_rehearsal.hasComeBack()))
        return {};
    return gap < io::Drill::gaps.size()
               ? tr("It comes back under Learn after %n game(s).", nullptr, io::Drill::gaps.at(gap))
               : tr("You have learned this one, so it will not come back.");
}

void DrillPage::refresh()
{
    const Game &game = m_rehearsal.session().game();
    const bool isFinished = m_rehearsal.isFinished();
    const bool isShowing = game.tally().isAssisted && !isFinished;
    if (const std::optional<sliding::Habit> habit = m_rehearsal.drill().habit) {
        const bool isCoached = isShowing && m_rehearsal.sliding().coach().level() != Coach::Level::Off;
        m_count->setText(tr("Moves: %1 · Par: %2").arg(m_rehearsal.moveCount()).arg(m_rehearsal.par()));
        showText(m_goal, isCoached
                             ? QString()
                             : io::goalText(m_rehearsal.stage(), m_rehearsal.sliding().start().board.numbering()));
        showText(m_advice,
                 isCoached ? QString()
                           : io::cureText(*habit) + u'\n' +
                                 tr("You pass with up to %n move(s).", nullptr, m_rehearsal.par() + Rehearsal::leeway));
        m_board->setShowsCoach(!isFinished); // The coach would go on to the next stage.
        m_board->setGoal(isCoached || isFinished ? std::vector<int>() : m_rehearsal.stage().tiles);
    } else {
        m_count->setText(tr("Try it again"));
        showText(m_goal, {});
        showText(m_advice,
                 isShowing
                     ? QString()
                     : tr("A wrong pick lost this clock, right here. Find the pick that wins, and clear the rest."));
    }
    showText(m_verdict, verdict());
    setRole(m_verdict, m_rehearsal.state() == Rehearsal::State::Passed ? "good" : game.tally().isAssisted ? "" : "bad");
    showText(m_outlook, outlook());
    m_help->setVisible(!isFinished);
    m_show->setText(isShowing ? nameOf(Command::Hint) : tr("Show me"));
    const bool hasNext =
        m_rehearsal.hasComeBack() && m_rehearsal.result() != Rehearsal::State::Trying && m_rehearsal.nextDue();
    m_next->setText(hasNext                                            ? tr("Next")
                    : m_rehearsal.result() == Rehearsal::State::Trying ? tr("Leave")
                                                                       : tr("Finish"));
    setRole(m_next, m_rehearsal.state() == Rehearsal::State::Passed ? "primary" : "");
    if (const QString news = verdict().isEmpty() ? m_goal->text() + u' ' + m_advice->text() : verdict();
        news != m_alert->accessibleName())
        m_alert->announce(news);
    emit commandsChanged();
}

} // namespace clockslide::ui
