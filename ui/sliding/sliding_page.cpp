#include "ui/sliding/sliding_page.h"

#include "core/io/wording/sliding_wording.h"
#include "ui/sliding/board_view.h"
#include "ui/sliding/check_panel.h"
#include "ui/sliding/setup_panel.h"
#include "ui/sliding/solution_panel.h"
#include "ui/sliding/splits_panel.h"
#include "ui/sliding/target_view.h"
#include "ui/widgets/records.h"

namespace clockslide::ui {

SlidingPage::SlidingPage(SlidingSession &session, TableService &tables, Navigator &navigator)
    : Page(session, navigator), m_session(session), m_tables(tables), m_board(new BoardView(session)),
      m_moves(makeLabel({}, "figure")), m_runs(makeLabel({}, "caption")), m_time(makeLabel({}, "figure")),
      m_pace(makeLabel({}, "caption")), m_outOfPlace(makeLabel({}, "figure"))
{
    setLayout(column({arrange(m_board, column({{makeFigures(), 1}, {makePanels(), 2}}, 6))}));
    connect(&session, &Activity::changed, this, &SlidingPage::refresh);
    connect(&session.settings(), &Settings::changed, this, &SlidingPage::refresh);
    refresh();
    refreshBanner();
}

QLayout *SlidingPage::makeFigures()
{
    const auto figure = [](const QString &name, QLabel *value, QLabel *detail) {
        return boxed(column({makeLabel(name, "caption"), row({value, detail, nullptr}, 6)}, 0));
    };
    m_timer = figure(tr("Time"), m_time, m_pace);
    QWidget *figures = boxed(column(
        {figure(tr("Moves"), m_moves, m_runs), m_timer, figure(tr("Out of place"), m_outOfPlace, makeLabel()), nullptr},
        2));
    figures->setFixedWidth(122);
    return row({{column({makeLabel(tr("Target"), "caption"), {new TargetView(m_session), 1}}, 2), 1}, figures}, 12);
}

QLayout *SlidingPage::makePanels()
{
    auto *solution = new SolutionPanel(m_session, m_tables, navigator());
    auto *check = new CheckPanel(m_session, navigator());
    auto *setup = new SetupPanel(m_session, navigator());
    auto *splits = new SplitsPanel(m_session);
    const QList<QWidget *> panels{boxed(column({solution, splits})), setup, check};
    QWidget *switches = boxed(makeSwitches());
    const auto choose = [panels, setup, switches](int index) {
        for (QWidget *panel : panels)
            panel->setVisible(false);
        panels[index]->setVisible(true);
        switches->setVisible(panels[index] != setup); // The choices for a new game need the room.
    };
    auto *headings = new Switch({tr("Solution"), tr("New game"), tr("Check my answer")}, choose, "page");
    QLayout *layout = column({headings, {panels[0], 1}, {panels[1], 1}, {panels[2], 1}, switches}, 6);
    panels[1]->hide();
    panels[2]->hide();
    connect(solution, &SolutionPanel::notice, this, &Page::notice);
    connect(headings->button(2), &QPushButton::clicked, check, qOverload<>(&QWidget::setFocus));
    for (const int index : {0, 1}) {
        connect(headings->button(index), &QPushButton::pressed, this, [this, check] {
            if (check->hasFocus())
                m_board->setFocus();
        });
    }
    const auto followGame = [solution, splits, headings] {
        headings->button(0)->setText(splits->isWanted() ? tr("Splits") : tr("Solution"));
        (splits->isWanted() ? static_cast<QWidget *>(solution) : splits)->hide();
        (splits->isWanted() ? static_cast<QWidget *>(splits) : solution)->show();
    };
    connect(&m_session, &Activity::changed, this, followGame);
    followGame();
    // The choices are made once the player has begun, and the splits or a replay take their place.
    connect(&m_session, &Activity::edited, this, [this, setup, splits] {
        if (!setup->isHidden() && m_session.game().showing() == Showing::OwnMoves && m_session.isPlaying())
            emit solutionWanted();
        if (!setup->isHidden() && splits->isWanted() && m_session.referee().isUnderWay() &&
            m_session.game().moveCount() > 0 && m_session.game().runCount() == 1)
            emit solutionWanted();
    });
    connect(this, &SlidingPage::solutionWanted, headings->button(0), &QPushButton::click);
    return layout;
}

QLayout *SlidingPage::makeSwitches()
{
    Settings &settings = m_session.settings();
    auto *meaning =
        new Switch({tr("the blank"), tr("the tile")}, [&settings](int index) { settings.movesTile.set(index); });
    meaning->setCurrent(settings.movesTile());
    meaning->setToolTip(tr("What the arrow keys point the way of. Letters always mean the blank"));
    meaning->button(0)->setAccessibleName(tr("Arrows move the blank"));
    meaning->button(1)->setAccessibleName(tr("Arrows move the tile"));
    return column({row({makeLabel(tr("Arrows move"), "caption"), {meaning, 1}}),
                   makeCheckBox(tr("Show differences from the target"), settings, settings.showsDifferences)},
                  6);
}

void SlidingPage::refresh()
{
    const Game &game = m_session.game();
    const sliding::Puzzle &puzzle = m_session.puzzle();
    const std::vector<int> differences = puzzle.differences();
    const double seconds = m_session.seconds();
    const int moves = m_session.challenge().movesBefore + game.moveCount();
    m_moves->setText(QString::number(moves));
    m_runs->setText(game.runCount() < moves && moves == game.moveCount() ? tr("%n run(s)", nullptr, game.runCount())
                                                                         : QString());
    m_time->setText(timeText(seconds));
    m_pace->setText(seconds >= 1 && !game.tally().isAssisted
                        ? tr("%1/s", "moves a second").arg(moves / seconds, 0, 'f', 1)
                        : QString());
    m_timer->setVisible(m_session.settings().showsTimer());
    m_outOfPlace->setText(
        m_session.isBlind() ? QStringLiteral("?")
                            : QString::number(std::ranges::count(differences, 1) - differences[puzzle.board.blank()]));
}

std::optional<Banner::Content> SlidingPage::outcome()
{
    if (m_session.referee().awaitsNextLeg())
        return nextLegBanner(m_session);
    if (!m_session.isWonByPlayer())
        return std::nullopt;
    const Game &game = m_session.game();
    const SlidingSession::Win &win = m_session.win();
    const QString solverText = win.solverAnswer      ? io::boundsText(static_cast<int>(win.solverAnswer->moves.size()),
                                                                      win.solverAnswer->lowerBound)
                               : win.hasSolverFailed ? QStringLiteral("–")
                                                     : tr("searching…");
    const int moves = m_session.challenge().movesBefore + game.moveCount();
    QStringList lines{tr("You: %n move(s) in %1", nullptr, moves).arg(timeText(m_session.seconds(), true))};
    if (m_session.challenge().legs == 1)
        lines += tr("Solver: %1").arg(solverText);
    lines += verdictText(m_session);
    return Banner::Content{
        isNewBest(m_session) ? tr("Solved: a new best time!") : tr("Solved!"), lines.join(u'\n').trimmed(),
        QList<Banner::Button>{{tr("Review"), [this] { navigator().go(Screen::Review); }}} + winButtons(m_session)};
}

void SlidingPage::perform(Command command)
{
    if (command == Command::New) {
        m_session.dealer().deal();
    } else if (command == Command::Edit) {
        m_session.edit();
    } else if (command == Command::Stop) {
        const bool endsBuild = m_tables.isBuilding() && !m_session.isPlaying();
        if (!endsBuild || m_session.isSearching())
            Page::perform(command);
        if (endsBuild)
            m_tables.cancel();
        m_board->setFocus();
    } else {
        if (command == Command::Hint || command == Command::Solve || command == Command::FindShortest)
            emit solutionWanted();
        if (command == Command::FindShortest)
            m_session.showSolution(Planner::Effort::Proof);
        Page::perform(command);
    }
}

} // namespace clockslide::ui
