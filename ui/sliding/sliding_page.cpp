#include "ui/sliding/sliding_page.h"

#include "ui/sliding/board_view.h"
#include "ui/sliding/check_panel.h"
#include "ui/sliding/hint_panel.h"
#include "ui/sliding/solution_panel.h"
#include "ui/sliding/target_view.h"

namespace clockslide::ui {

SlidingPage::SlidingPage(SlidingSession &session, TableService &tables, Navigator &navigator)
    : GamePage(session, navigator), m_session(session), m_tables(tables)
{
    auto *check = new CheckPanel(session, navigator);
    m_check = check;
    connect(check, &CheckPanel::closeWanted, this, [this] {
        setChecking(false);
        m_session.hideMoves();
    });
    connect(&session, &Activity::gameReplaced, this, [this, check] {
        if (!check->isReplaying())
            setChecking(false);
    });
    assemble({.board = new BoardView(session),
              .help = new HintPanel(session, tables, *this),
              .solution = new SolutionPanel(session, tables, *this),
              .target = TargetView::captioned(session),
              .other = check});
}

void SlidingPage::setChecking(bool isChecking)
{
    if (std::exchange(m_isChecking, isChecking) != isChecking)
        refresh();
    if (isChecking)
        m_check->setFocus();
}

QString SlidingPage::progressText() const
{
    const Game &game = m_session.game();
    const int moves = m_session.challenge().movesBefore + game.moveCount();
    QStringList parts(tr("%n move(s)", nullptr, moves));
    if (m_session.settings().showsSplits() && game.runCount() < moves && moves == game.moveCount())
        parts += tr("%n click(s)", nullptr, game.runCount());
    if (m_session.settings().showsSplits() && m_session.seconds() >= 1 && !game.tally().isAssisted)
        parts += tr("%1 moves/s").arg(moves / m_session.seconds(), 0, 'f', 1);
    if (m_session.settings().showsDifferences() && !m_session.isBlind()) {
        const std::vector<int> differences = m_session.puzzle().differences();
        parts += tr("%1 out of place")
                     .arg(std::ranges::count(differences, 1) - differences[m_session.puzzle().board.blank()]);
    }
    return parts.join(u'\n');
}

QString SlidingPage::solverText() const
{
    const std::optional<sliding::Answer> &answer = m_session.solverAnswer();
    if (!answer || !m_session.isWonByPlayer() || m_session.challenge().legs > 1)
        return {};
    const auto length = static_cast<int>(answer->moves.size());
    if (m_session.game().moveCount() == answer->lowerBound)
        return tr("That is the fewest possible.");
    return answer->isShortest() ? tr("The shortest way: %n move(s)", nullptr, length)
                                : tr("The best we found: %n move(s)", nullptr, length);
}

std::optional<Outcome> SlidingPage::outcome()
{
    std::optional<Outcome> won = winOutcome();
    if (won && !m_session.referee().awaitsNextLeg()) {
        const int moves = m_session.challenge().movesBefore + m_session.game().moveCount();
        won->detail = (tr("You made %n move(s).", nullptr, moves) + u'\n' + solverText()).trimmed();
        won->buttons.append({tr("Review my moves"), [this] { navigator().go(Screen::Review); }});
    }
    return won;
}

void SlidingPage::stop()
{
    const bool wasIdle = !m_session.isPlaying() && !m_session.isSearching();
    const bool endsBuild = m_tables.isBuilding() && !m_session.isPlaying();
    if (!endsBuild || m_session.isSearching())
        GamePage::perform(Command::Stop);
    if (endsBuild)
        m_tables.cancel();
    else if (wasIdle)
        setChecking(false);
    takeFocus();
}

void SlidingPage::perform(Command command)
{
    constexpr std::array asksForAnswer{Command::Hint, Command::ShowSolution, Command::ShowFromStart, Command::Solve,
                                       Command::FindShortest};
    if (std::ranges::count(asksForAnswer, command) > 0)
        setChecking(false);
    if (command == Command::New)
        m_session.dealer().deal();
    else if (command == Command::Check)
        setChecking(true);
    else if (command == Command::Stop)
        stop();
    else if (command == Command::FindShortest)
        m_session.showSolution(Planner::Effort::Proof);
    else
        GamePage::perform(command);
}

bool SlidingPage::canPerform(Command command) const
{
    return command == Command::Check ? !m_session.isWonByPlayer() : GamePage::canPerform(command);
}

} // namespace clockslide::ui
