#include "ui/play/game_page.h"

#include "core/io/days.h"
#include "ui/play/flourish.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/records.h"

#include <cmath>

namespace clockslide::ui {

GamePage::GamePage(Session &session, Navigator &navigator)
    : Page(session, navigator), m_session(session), m_result(new ResultPanel), m_title(makeParagraph({}, "caption")),
      m_time(makeLabel({}, "timer")), m_progress(makeParagraph()),
      m_best(new RecordLabel(*session.referee().logbook(), RecordLabel::Detail::Best))
{
    connect(&session, &Activity::edited, this, [this] { m_isOutcomeDismissed = false; });
}

void GamePage::assemble(const Parts &parts)
{
    m_parts = parts;
    m_play = makePlayPanel(parts);
    QBoxLayout *panels = column({m_play, parts.solution, m_result});
    if (parts.other)
        panels->addWidget(parts.other);
    arrange(parts.board, panels);
    m_flourish = new Flourish(parts.board);
    connect(&m_session, &Session::cued, this, [this](Cue cue) {
        if (cue == Cue::Win && isVisible() && m_session.settings().allowsFlourish())
            m_flourish->start();
    });
    connect(&m_session, &Activity::gameReplaced, m_flourish, &Flourish::stop);
    connect(&m_session, &Activity::changed, this, &GamePage::refresh);
    connect(&m_session.settings(), &Settings::changed, this, &GamePage::refresh);
    refresh();
    emit commandsChanged();
}

QWidget *GamePage::makePlayPanel(const Parts &parts)
{
    m_pause = commandButton(Command::Pause);
    QPushButton *hint = commandButton(Command::Hint, "primary");
    QPushButton *solution = commandButton(Command::ShowSolution);
    hint->setMinimumHeight(38);
    solution->setMinimumHeight(38);
    m_helpButtons = column({hint, solution}, 6);
    QBoxLayout *figures = column({m_time, m_progress, m_best}, 0);
    QBoxLayout *top = row({{figures, 1}}, 10);
    if (parts.target) {
        figures->addSpacing(6);
        figures->addLayout(row({m_pause, nullptr}));
        figures->addStretch();
        top->addWidget(parts.target, 1);
    } else {
        top->addWidget(m_pause);
    }
    QBoxLayout *tools = row({commandButton(Command::Undo, "flat"), commandButton(Command::Restart, "flat")}, 0);
    if (parts.tool)
        tools->addWidget(parts.tool);
    return boxed(column(
        {column({m_title, top}, 2), {scrolling(column({parts.help, nullptr})), 1}, column({m_helpButtons, tools}, 6)},
        10));
}

/// In a low window, a hint's words need the room more than the buttons and the target do.
void GamePage::resizeEvent(QResizeEvent * /*event*/)
{
    const int lines = height() / fontMetrics().height();
    m_helpButtons->setDirection(lines < 32 ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (m_parts.target)
        m_parts.target->setMaximumWidth(height() / 4);
}

QString GamePage::title() const
{
    const Challenge &challenge = m_session.challenge();
    const QString name = io::kindName(m_session.referee().kind());
    return challenge.rules().isOfADay ? name + " · " + io::dateOfDay(challenge.day).toString(Qt::ISODate) : name;
}

void GamePage::refreshFigures()
{
    const int countdown = m_session.game().tally().countdown;
    const double seconds = m_session.seconds();
    m_title->setText(title());
    m_time->setText(timeText(countdown > 0 ? std::max(0.0, std::ceil(countdown - seconds)) : seconds));
    m_time->setAccessibleDescription(countdown > 0 ? tr("Time left") : tr("Time"));
    m_time->setVisible(countdown > 0 || m_session.settings().showsTimer());
    const bool isForfeit = m_session.game().tally().isAssisted && m_session.game().tally().category;
    m_progress->setText(isForfeit ? progressText() + u'\n' + tr("With help: no record") : progressText());
    m_best->setKind(m_session.game().attempt().kind ? m_session.game().attempt().kind
                                                    : m_session.game().tally().category);
    m_pause->setText(m_session.isPaused() ? tr("Resume") : nameOf(Command::Pause));
}

void GamePage::refresh()
{
    refreshFigures();
    const std::optional<Outcome> ending = m_isOutcomeDismissed ? std::nullopt : outcome();
    QWidget *wanted = wantsOtherPanel()        ? m_parts.other
                      : ending                 ? m_result
                      : m_session.showsMoves() ? m_parts.solution
                                               : m_play;
    for (QWidget *panel : {m_play, m_parts.solution, m_parts.other, static_cast<QWidget *>(m_result)}) {
        if (!panel || panel == wanted)
            continue;
        if (panel->isAncestorOf(window()->focusWidget()))
            takeFocus(); // Or Qt would hand the keys to whatever comes next.
        panel->hide();
    }
    if (wanted == m_result)
        m_result->present(*ending);
    wanted->show();
}

void GamePage::perform(Command command)
{
    const bool dismisses =
        command == Command::Stop && (m_isOutcomeDismissed || m_result->isVisible()) && !m_session.hasWaitingGame();
    if (command == Command::ShowSolution)
        m_session.showSolution();
    else if (command == Command::ShowFromStart)
        m_session.showSolutionFromStart();
    else
        Page::perform(command);
    if (dismisses) {
        m_isOutcomeDismissed = true;
        refresh();
    }
}

bool GamePage::canPerform(Command command) const
{
    return command == Command::ShowFromStart ? m_session.game().moveCount() > 0 || !m_session.isWon()
                                             : Page::canPerform(command);
}

void GamePage::keyPressEvent(QKeyEvent *event)
{
    const bool isForOutcome = isEnter(*event) && hasKeysOnBoard() && m_result->isVisible();
    if (const std::optional<Outcome> shown = isForOutcome ? outcome() : std::nullopt)
        shown->buttons.front().press();
    else
        Page::keyPressEvent(event);
}

void GamePage::replay()
{
    if (m_session.challenge().leg == 0)
        m_session.replay();
    m_session.referee().askForLegs(this,
                                   [this, key = m_session.game().attempt().key](const std::vector<io::AnyGame> &legs) {
                                       if (isVisible() && m_session.game().attempt().key == key)
                                           m_session.replay(legs);
                                   });
}

void GamePage::addStanding(Outcome &outcome) const
{
    outcome.meaning = verdictText(m_session);
    if (const Logbook::Receipt *receipt = countedReceipt(m_session)) {
        outcome.recent = receipt->lastTen;
        outcome.recent.push_back(receipt->result);
        if (receipt->isBest())
            outcome.title = tr("Your best yet!");
    }
}

std::optional<Outcome> GamePage::winOutcome()
{
    if (m_session.referee().awaitsNextLeg())
        return Outcome{tr("Solved, with help"), {{tr("Next puzzle"), [this] { m_session.startNextLeg(); }}}};
    const Game &game = m_session.game();
    // A win that is come back to, after a replay or at launch, still leads on.
    const bool wasWon =
        game.isWon() && game.attempt().outcome == Attempt::Outcome::Won && game.showing() == Showing::Nothing;
    if (!m_session.isWonByPlayer() && !wasWon)
        return std::nullopt;
    Outcome outcome{
        game.tally().isAssisted ? tr("Solved, with help") : tr("Solved!"), {}, timeText(m_session.seconds(), true)};
    if (m_session.challenge().rules().isOfADay)
        outcome.buttons = {{tr("Calendar"), [this] { navigator().go(Screen::Calendar); }},
                           {tr("Copy my result to share"), [this] { emit resultWanted(m_session.challenge().day); }}};
    else
        outcome.buttons = {{tr("Next puzzle"), [this] { perform(Command::New); }},
                           {tr("Try this one again"), [this] { m_session.retry(); }}};
    outcome.buttons.append({tr("Watch the replay"), [this] { replay(); }});
    addStanding(outcome);
    return outcome;
}

} // namespace clockslide::ui
