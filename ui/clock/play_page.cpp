#include "ui/clock/play_page.h"

#include "core/io/days.h"
#include "ui/clock/deal_panel.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/page_switch.h"
#include "ui/clock/pencil_button.h"
#include "ui/clock/route_panel.h"
#include "ui/widgets/records.h"

#include <cmath>

namespace clockslide::ui {

PlayPage::PlayPage(ClockSession &session, TypedClock &typed, Navigator &navigator)
    : Page(session, navigator), m_session(session), m_typed(typed), m_clearedCaption(makeLabel({}, "caption")),
      m_cleared(makeLabel({}, "figure")), m_timeCaption(makeLabel({}, "caption")), m_time(makeLabel({}, "figure"))
{
    auto *dial = new DialView(session);
    QPushButton *pencil = makePencilButton(dial);
    const auto showPencil = [pencil, &session] {
        pencil->setVisible(pencil->isChecked() || !session.pencil()->strokes().empty());
    };
    connect(pencil, &QPushButton::toggled, this, showPencil);
    connect(&session, &Activity::changed, this, showPencil);
    QLayout *figures = row({column({m_clearedCaption, m_cleared}, 0), column({m_timeCaption, m_time}, 0), pencil});
    QLayout *panel = column({makePageSwitch(Screen::ClockPlay, navigator), figures, {makePanels(), 1}}, 12);
    setLayout(column({arrange(dial, panel)}));
    connect(&session, &Activity::changed, this, &PlayPage::refresh);
    showPencil();
    refresh();
    refreshBanner();
}

QLayout *PlayPage::makePanels()
{
    const QString rules =
        tr("The Hands of Time, from Final Fantasy XIII-2.") + "\n\n" +
        tr("Pick any number. It is cleared, and the two hands swing that many places from it, one each way. "
           "Go on with a number under a hand, until all are cleared.\n\n"
           "Click, or choose a start with the arrow keys and Enter. Then Left and Right take the hands.") +
        "\n\n" + tr("P takes up a pencil for notes. The Learn menu has lessons.");
    auto *deals = new DealPanel(m_session, navigator());
    const QList<QWidget *> panels{new RoutePanel(m_session, rules), deals};
    auto *headings = new Switch(
        {tr("Solution"), tr("New game")},
        [panels](int index) {
            panels[1 - index]->hide();
            panels[index]->show();
        },
        "page");
    deals->hide();
    connect(this, &PlayPage::solutionWanted, headings->button(0), &QPushButton::click);
    // A hint, a solution or the reason for a loss must not be told out of sight.
    connect(&m_session, &Activity::edited, deals, [this, deals] {
        const bool isLost = m_session.position().isLost() && !m_session.referee().isUnderWay();
        if (!deals->isHidden() && (m_session.game().showing() != Showing::Nothing || isLost))
            emit solutionWanted();
    });
    return column({headings, {panels[0], 1}, {panels[1], 1}}, 6);
}

void PlayPage::perform(Command command)
{
    if (command == Command::New)
        m_session.deal();
    else if (command == Command::Edit)
        edit();
    else
        Page::perform(command);
}

void PlayPage::edit()
{
    if (const std::optional<clocks::Clock> lent = m_session.lendClock())
        m_typed.borrow(*lent);
    else
        emit notice(
            tr("Your game waits under Play. Its clock is not copied here, as that would give the answer away."));
    navigator().go(Screen::ClockRoute);
    emit commandWanted(Command::Edit);
}

void PlayPage::refresh()
{
    const int countdown = m_session.game().tally().countdown;
    const Challenge &challenge = m_session.challenge();
    m_clearedCaption->setText(challenge.rules().isEndless() ? tr("Clock %1 of the run").arg(challenge.leg + 1)
                              : challenge.rules().isOfADay  ? io::dateOfDay(challenge.day).toString(Qt::ISODate)
                                                            : tr("Cleared"));
    m_cleared->setText(
        QStringLiteral("%1 / %2").arg(m_session.game().moveCount()).arg(m_session.position().clock().size()));
    m_timeCaption->setText(countdown > 0 ? tr("Time left") : tr("Time"));
    const double seconds = m_session.seconds();
    m_time->setText(timeText(countdown > 0 ? std::max(0.0, std::ceil(countdown - seconds)) : seconds));
}

std::optional<Banner::Content> PlayPage::outcome()
{
    if (m_session.referee().awaitsNextLeg())
        return nextLegBanner(m_session);
    const QList<Banner::Button> again = winButtons(m_session).mid(1);
    if (m_session.isWonByPlayer()) {
        const QString text = tr("Time: %1").arg(timeText(m_session.seconds(), true)) + u'\n' + verdictText(m_session);
        const QString title = m_session.game().tally().isAssisted ? tr("Cleared, with help")
                              : isNewBest(m_session)              ? tr("Cleared: a new best time!")
                                                                  : tr("Cleared!");
        return Banner::Content{title, text.trimmed(), winButtons(m_session)};
    }
    const bool isTimeUp = m_session.referee().isTimeUp() && m_session.game().showing() == Showing::Nothing;
    if (isTimeUp && m_session.challenge().rules().isEndless()) {
        const QString text = tr("You cleared %n clock(s).", nullptr, m_session.challenge().leg);
        return Banner::Content{isNewBest(m_session) ? tr("Time is up: a new best!") : tr("Time is up"),
                               (text + u'\n' + verdictText(m_session)).trimmed(), again};
    }
    if (isTimeUp)
        return Banner::Content{tr("Time is up"), tr("Try again, or press Solve to see the way."), again, true};
    if (m_session.position().isLost() && m_session.game().showing() != Showing::OwnMoves)
        return Banner::Content{tr("Lost"), tr("Both hands are on cleared places."),
                               QList<Banner::Button>{{tr("Go back"), [this] { m_session.goBackToWinnable(); }}} + again,
                               true};
    return std::nullopt;
}

} // namespace clockslide::ui
