#include "ui/learn/lesson_page.h"

#include "ui/clock/pencil_button.h"
#include "ui/clock/route_panel.h"
#include "ui/sliding/board_view.h"
#include "ui/sliding/coach_panel.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {

LessonPage::LessonPage(Course &course, Navigator &navigator)
    : Page(course.session(), navigator), m_course(course), m_place(makeParagraph({}, "figure")),
      m_text(makeParagraph()), m_verdict(makeParagraph()), m_alert(new Alert),
      m_answers(boxed(row({makeButton(tr("It can be solved"), [&course] { course.judge(true); }),
                           makeButton(tr("Impossible"), [&course] { course.judge(false); })}))),
      m_next(makeButton({}, [this] { goOn(); }))
{
    QBoxLayout *tools = row({{commandButton(Command::Hint), 1}, commandButton(Command::Undo, "flat")}, 6);
    QBoxLayout *buttons = row({makeButton(
                                   tr("Leave"), [&navigator] { navigator.back(); }, "flat"),
                               makeButton(
                                   tr("Start again"), [&course] { course.again(); }, "flat"),
                               {m_next, 1}},
                              6);
    QWidget *view = nullptr;
    if (course.isSliding()) {
        view = m_board = new BoardView(course.sliding());
        m_help = boxed(column({new CoachPanel(course.sliding())}));
    } else {
        auto *dial = new DialView(course.clock());
        view = dial;
        m_help = new RoutePanel(course.clock(), {}, true);
        tools->addWidget(makePencilButton(dial));
    }
    m_alert->setLayout(column({m_text, m_verdict}));
    QFrame *side =
        card(column({m_place, {scrolling(column({m_alert, m_answers, m_help, nullptr}, 12)), 1}, tools, buttons}));
    side->setFixedWidth(std::max(350, 27 * fontMetrics().horizontalAdvance(u'M')));
    setLayout(row({{view, 1}, side}, 12));
    setKeyTaker(view);
    connect(&course, &Course::changed, this, &LessonPage::refresh);
    refresh();
    emit commandsChanged();
}

void LessonPage::goOn()
{
    if (m_course.state() == Course::State::Missed)
        m_course.again();
    else if (m_course.hasNext())
        m_course.next();
    else
        navigator().back();
}

void LessonPage::perform(Command command)
{
    if (command == Command::New || command == Command::Restart)
        m_course.again();
    else if (command == Command::Hint && m_course.isSliding())
        m_course.sliding().askCoach();
    else if (canPerform(command))
        Page::perform(command);
}

/// Undo must stop at the task's start, as what lies before it is another task.
bool LessonPage::canPerform(Command command) const
{
    if (command == Command::Undo)
        return activity().undoReach() == Activity::Reach::WithinGame;
    const bool isAllowed = command == Command::New || command == Command::Restart || command == Command::Redo ||
                           command == Command::Stop || command == Command::Hint;
    return isAllowed && Page::canPerform(command);
}

void LessonPage::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event) && m_course.state() != Course::State::Working)
        goOn();
    else
        Page::keyPressEvent(event);
}

QString LessonPage::verdict() const
{
    if (m_course.state() == Course::State::Working)
        return {};
    const bool isDone = m_course.state() == Course::State::Done;
    if (m_course.task().goal != Task::Goal::Judge)
        return isDone ? tr("Well done!") : tr("Won with help. Try another by yourself.");
    const sliding::Parity parity = m_course.sliding().start().parity();
    const QString why = parity.solvable()
                            ? tr("It takes %n swap(s), which is even, so it can be solved.", nullptr, parity.exchanges)
                            : tr("It takes %n swap(s), which is odd, so it is impossible.", nullptr, parity.exchanges);
    return (isDone ? tr("Right.") : tr("Not so.")) + u' ' + why;
}

void LessonPage::refresh()
{
    const Course::State state = m_course.state();
    const bool isWorking = state == Course::State::Working;
    m_place->setText(tr("%1 · %2 of %3")
                         .arg(m_course.lesson().title)
                         .arg(m_course.taskIndex() + 1)
                         .arg(m_course.lesson().tasks.size()));
    m_text->setText(m_course.task().text);
    showText(m_verdict, verdict());
    setRole(m_verdict, state == Course::State::Done ? "good" : "bad");
    m_answers->setVisible(isWorking && m_course.task().goal == Task::Goal::Judge);
    // The coach would go on to the next stage, which is no part of the task.
    m_help->setVisible(isWorking);
    if (m_board)
        m_board->setShowsCoach(isWorking);
    m_next->setText(isWorking                        ? tr("Skip")
                    : state == Course::State::Missed ? tr("Another")
                    : m_course.hasNext()             ? tr("Next")
                                                     : tr("Finish"));
    setRole(m_next, isWorking ? "" : "primary");
    if (const QString news = isWorking ? m_course.task().text : verdict(); news != m_alert->accessibleName())
        m_alert->announce(news);
}

} // namespace clockslide::ui
