#include "ui/clock/play_page.h"

#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/pencil_button.h"
#include "ui/clock/route_panel.h"
#include "ui/play/solution_buttons.h"

namespace clockslide::ui {

PlayPage::PlayPage(ClockSession &session, TypedClock &typed, Navigator &navigator)
    : GamePage(session, navigator), m_session(session), m_typed(typed)
{
    auto *dial = new DialView(session);
    const QString rules = tr("Click any number, and the two hands swing that many places from it, one each way; go on "
                             "with a number under a hand until all are cleared.");
    QPushButton *all = makeButton(tr("All solutions"), [this] {
        if (lend())
            this->navigator().go(Screen::ClockRoute);
    });
    connect(dial, &DialView::pointedAt, this, [this](int node) {
        if (!m_session.position().isCleared(node) && !m_session.position().isLost() &&
            !m_session.position().canPick(node))
            emit notice(tr("Pick a number that a hand points to."));
    });
    connect(dial, &DialView::pencilToggled, this, [this](bool isInHand) {
        if (isInHand)
            emit notice(tr("Drag from a number to where it leads, to note that. Press Pencil again to play on."));
    });
    assemble({.board = dial,
              .help = new RoutePanel(session, rules, true),
              .solution = boxed(column({{new RoutePanel(session, {}), 1}, new SolutionButtons(session, *this, all)})),
              .tool = makePencilButton(dial)});
}

void PlayPage::perform(Command command)
{
    if (command == Command::New) {
        m_session.deal();
    } else if (command == Command::Check) {
        if (!lend(true))
            return;
        navigator().go(Screen::ClockRoute);
        emit commandWanted(command);
    } else {
        GamePage::perform(command);
    }
}

void PlayPage::prepareToGuide()
{
    if (m_session.showsMoves())
        lend();
}

bool PlayPage::lend(bool holdsBack)
{
    const std::optional<clocks::Clock> lent = m_session.lendClock();
    if (lent)
        m_typed.borrow(*lent, holdsBack);
    else
        emit notice(tr("This clock can still set a record, so finish it first."));
    return lent.has_value();
}

QString PlayPage::title() const
{
    const QString name = tr("The Hands of Time");
    return m_session.game().attempt().kind ? name + u'\n' + GamePage::title() : name;
}

QString PlayPage::progressText() const
{
    const QString cleared =
        tr("%1 of %2 cleared").arg(m_session.game().moveCount()).arg(m_session.position().clock().size());
    const Challenge &challenge = m_session.challenge();
    return challenge.rules().isEndless() ? tr("Clock %1 of the run").arg(challenge.leg + 1) + " · " + cleared : cleared;
}

Outcome PlayPage::lossOutcome()
{
    Outcome lost{tr("No move is left"),
                 {{tr("Go back to before the mistake"), [this] { m_session.goBackToWinnable(); }},
                  {tr("Start this one again"), [this] { m_session.retry(); }},
                  {tr("Next puzzle"), [this] { perform(Command::New); }}}};
    lost.isBad = true;
    lost.detail = tr("Both hands point to cleared numbers.");
    if (const std::optional<DeadEnd> &deadEnd = m_session.deadEnd()) {
        lost.meaning = deadEndTitle(*deadEnd) + u'\n' + deadEndText(m_session.position(), *deadEnd);
        if (deadEnd->winnableMoves < 0)
            lost.buttons = {lost.buttons[2], lost.buttons[1]};
    }
    return lost;
}

std::optional<Outcome> PlayPage::outcome()
{
    if (std::optional<Outcome> won = winOutcome())
        return won;
    if (m_session.referee().isTimeUp() && m_session.game().showing() == Showing::Nothing) {
        Outcome over{tr("Time is up"),
                     {{tr("Next puzzle"), [this] { perform(Command::New); }},
                      {tr("Start this one again"), [this] { m_session.retry(); }}}};
        over.isBad = !m_session.challenge().rules().isEndless();
        if (over.isBad) {
            over.buttons.append({nameOf(Command::ShowSolution), [this] { perform(Command::ShowSolution); }});
        } else {
            over.detail = tr("You cleared %n clock(s).", nullptr, m_session.challenge().leg);
            addStanding(over);
        }
        return over;
    }
    if (m_session.position().isLost() && m_session.game().showing() != Showing::OwnMoves)
        return lossOutcome();
    return std::nullopt;
}

} // namespace clockslide::ui
