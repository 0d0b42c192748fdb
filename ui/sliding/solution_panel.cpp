#include "ui/sliding/solution_panel.h"

#include "core/io/wording/sliding_wording.h"
#include "core/sliding/clicks.h"
#include "ui/sliding/coach_panel.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/move_list.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressBar>

namespace clockslide::ui {

SolutionPanel::SolutionPanel(SlidingSession &session, TableService &tables, Navigator &navigator)
    : m_session(session), m_tables(tables), m_length(makeLabel({}, "figure")), m_bound(makeLabel()),
      m_origin(makeParagraph({}, "caption")), m_explanation(makeParagraph({}, "caption")),
      m_explanationArea(scrolling(column({new CoachPanel(session), m_explanation, nullptr}, 0))),
      m_mend(makeButton(
          {}, [this] { mend(); }, "primary")),
      m_offer(makeButton(
          {}, [this] { m_session.takeOffer(); }, "primary")),
      m_toBlankFirst(makeButton(
          tr("Use blank-first"), [this] { aimAt(sliding::Preset::BlankFirst); }, "primary")),
      m_toSpiral(makeButton(
          tr("Use the spiral"), [this] { aimAt(sliding::Preset::Spiral); }, "primary")),
      m_moves(new MoveList(MoveList::Shape::Chips)), m_work(makeLabel({}, "caption")), m_progress(new QProgressBar),
      m_search(makeButton({}, {})), m_copy(makeCopyButton()),
      m_follow(makeButton(tr("Follow it"), [&navigator] { navigator.setCompact(true); })),
      m_kindOfHint(new Switch({tr("Coach"), tr("Shortest way")}, [this](int index) { m_session.hintBy(index == 0); }))
{
    m_explanationArea->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setKeyTip(m_follow, tr("Show the solution in a small window, to follow in the other game"), Command::Compact);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    setLayout(column({row({m_length, m_bound, nullptr, m_follow}),
                      m_origin,
                      {m_explanationArea, 1},
                      {m_moves, 1},
                      row({m_toBlankFirst, m_toSpiral}),
                      m_mend,
                      m_offer,
                      row({m_work, {m_progress, 1}}),
                      m_kindOfHint,
                      row({{m_search, 1}, m_copy})},
                     5));

    connect(m_search, &QPushButton::clicked, this, [this] {
        if (m_session.planner().isProving())
            m_session.stop();
        else
            m_session.showSolution(Planner::Effort::Proof);
    });
    connect(m_moves, &MoveList::chosen, this, [this](int chip) { m_session.seek(m_chipSteps.at(chip)); });
    connect(&session, &Activity::changed, this, &SolutionPanel::refresh);
    connect(&session.settings(), &Settings::changed, this, &SolutionPanel::refresh);
    connect(&tables, &TableService::changed, this, &SolutionPanel::showWork);
    refresh();
}

QPushButton *SolutionPanel::makeCopyButton()
{
    QPushButton *button = makeButton(tr("Copy moves"), {});
    auto *menu = new QMenu(button);
    const auto add = [&](const QString &text, io::Notation notation, bool withBoards = false) {
        menu->addAction(text, this, [this, notation, withBoards] {
            const sliding::Board board = m_session.boardBeforeMovesInView();
            const Moves moves = m_session.game().movesInView();
            QGuiApplication::clipboard()->setText((withBoards ? io::boardsText(board, moves) : QString()) +
                                                  io::movesText(board, moves, notation));
            emit notice(tr("The moves are copied."));
        });
    };
    add(tr("As the blank's letters"), io::Notation::Blank);
    add(tr("As the tiles' letters"), io::Notation::Tile);
    add(tr("As the tiles' runs, such as R2D3"), io::Notation::Runs);
    add(tr("As tile numbers"), io::Notation::Numbers);
    add(tr("As each board on the way"), io::Notation::Blank, true);
    button->setMenu(menu);
    return button;
}

void SolutionPanel::mend()
{
    sliding::Puzzle mended = m_session.asked();
    const auto [first, second] = mended.mendingExchange();
    mended.board.exchange(first, second);
    m_session.startFrom(mended);
}

void SolutionPanel::refresh()
{
    const sliding::Puzzle &puzzle = m_session.asked();
    const std::optional<Plan> &plan = m_session.game().plan();
    const bool isSolvable = puzzle.parity().solvable();
    const bool hasPlan = m_session.game().showsPlan();
    const std::optional<Activity::Progress> progress = m_session.progress();
    const bool isListed = progress && m_session.game().showing() != Showing::Hint;
    m_moves->setVisible(isListed);
    showText(m_origin, isListed && hasPlan ? originText() : QString());
    m_follow->setVisible(isListed && hasPlan);
    m_explanationArea->setVisible(!isListed);
    m_copy->setEnabled(progress.has_value());
    // A board that fits another usual target was more likely meant for that than mistyped.
    // A picture has but one order.
    const bool isPicture = m_session.picture().scannedArt() != nullptr;
    const std::vector<sliding::Preset> others = isPicture ? std::vector<sliding::Preset>() : puzzle.reachableInstead();
    m_toBlankFirst->setVisible(std::ranges::count(others, sliding::Preset::BlankFirst) > 0);
    m_toSpiral->setVisible(std::ranges::count(others, sliding::Preset::Spiral) > 0);
    setRole(m_mend, others.empty() ? "primary" : "");
    m_mend->setVisible(!isSolvable);
    const bool isCoaching = m_session.coach().level() != Coach::Level::Off;
    const bool isHinting = isCoaching || (hasPlan && !isListed && !m_session.isWon());
    m_kindOfHint->setVisible(isHinting);
    m_kindOfHint->setCurrent(isCoaching ? 0 : 1);
    m_explanation->setVisible(!isCoaching);
    m_search->setVisible(isSolvable && !isCoaching);
    m_copy->setVisible(isSolvable && !isCoaching);
    showButtonsOfSearch();

    if (isListed)
        listMoves(progress->step);
    if (hasPlan) {
        showPlan(*plan);
    } else if (progress) {
        showText(m_length, tr("%n move(s)", nullptr, progress->length));
        showText(m_bound, tr("your own"));
        setRole(m_bound, "caption");
    } else if (!isSolvable) {
        showText(m_length, QStringLiteral("None"));
        showText(m_bound, tr("the target cannot be reached"));
        setRole(m_bound, "bad");
        m_explanation->setText(
            ((isPicture ? QString() : io::otherTargetsRemark(puzzle)) + u' ' + io::parityReason(puzzle)).trimmed());
        m_mend->setText(io::mendingAdvice(puzzle));
    } else {
        showText(m_length, {});
        showText(m_bound, {});
        m_explanation->setText(
            tr("Slide tiles into the blank until the board matches the target. Click any tile in the "
               "blank's row or column, drag it, or use the arrow keys.") +
            u' ' + tr("The Learn menu has lessons."));
    }
    showWork();
}

void SolutionPanel::showButtonsOfSearch()
{
    const bool hasPlan = m_session.game().showsPlan();
    const bool wantsClicks = m_session.game().countsClicks() != m_session.planner().countsOtherwise();
    m_search->setEnabled(hasPlan ? !m_session.planner().isProved() || m_session.planner().countsOtherwise()
                                 : !m_session.isWon());
    m_search->setText(m_session.planner().isProving() ? tr("Stop")
                      : wantsClicks                   ? tr("Find the fewest")
                                                      : tr("Find the shortest"));
    const std::span<const int> offer = m_session.planner().offer();
    m_offer->setVisible(!offer.empty());
    m_offer->setText(m_session.game().countsClicks() && !offer.empty()
                         ? tr("Play a better one: %n click(s)", nullptr, m_session.planner().clicksFromAnchor(offer))
                         : tr("Play a shorter one: %n move(s)", nullptr, static_cast<int>(offer.size())));
}

void SolutionPanel::showPlan(const Plan &plan)
{
    const bool isHint = m_session.game().showing() == Showing::Hint;
    const int made = isHint ? m_session.game().planStep() : 0;
    const bool isProved = m_session.planner().isProved();
    if (m_session.game().countsClicks()) {
        const int clicks = m_session.planner().clicksFromAnchor(plan.moves);
        const sliding::Board &board = m_session.puzzle().board;
        const int left =
            isHint ? static_cast<int>(clicksOf(board.size(), board.blank(), m_session.game().movesAhead()).size())
                   : clicks;
        const int begun = m_session.planner().clicksFromAnchor(std::span(plan.moves).first(made));
        showText(m_length, tr("%n click(s)", nullptr, left));
        showText(m_bound, isProved ? tr("fewest, proved")
                                   : tr("at least %1").arg(std::max(plan.clicksLowerBound - begun, std::min(left, 1))));
    } else {
        showText(m_length,
                 isHint ? tr("%1 to go").arg(plan.length() - made) : tr("%n move(s)", nullptr, plan.length()));
        showText(
            m_bound,
            isProved
                ? tr("shortest, proved")
                : tr("at least %1").arg(std::max(plan.lowerBound - made, isHint ? m_session.puzzle().manhattan() : 0)));
    }
    setRole(m_bound, isProved ? "good" : "caption");
    if (isHint) {
        const std::span<const int> ahead = m_session.game().movesAhead();
        const QString letters = io::movesText(m_session.puzzle().board,
                                              ahead.first(std::min<std::size_t>(3, ahead.size())), io::Notation::Blank);
        m_explanation->setText(ahead.empty() ? QString()
                                             : tr("Next: %1. Slide the ringed tile into the blank: click it, press the "
                                                  "key shown, or press H. Esc hides the hints.")
                                                   .arg(letters));
    }
}

QString SolutionPanel::originText() const
{
    const int made = m_session.game().plan().value().anchor;
    return made == 0 ? tr("The blank's way from the start")
                     : tr("The blank's way from the board after move %1").arg(made);
}

void SolutionPanel::listMoves(int next)
{
    const std::tuple listed(m_session.boardBeforeMovesInView(), m_session.puzzle().board.numbering(),
                            m_session.game().movesInView(),
                            m_session.game().showsPlan() && m_session.game().countsClicks());
    if (std::exchange(m_listed, listed) != listed) {
        const auto &[board, numbering, moves, joinsRuns] = listed;
        const QString letters = io::movesText(board, moves, io::Notation::Blank);
        const QStringList tiles = io::movesText(board, moves, io::Notation::Numbers).split(u' ', Qt::SkipEmptyParts);
        QList<MoveList::Move> chips;
        m_chipSteps = {0};
        for (int step = 1; step <= tiles.size(); ++step) {
            if (joinsRuns && step < tiles.size() && letters[step] == letters[step - 1])
                continue;
            const int length = step - m_chipSteps.back();
            chips.append({letters[step - 1] + (length > 1 ? QString::number(length) : QString()), tiles[step - 1]});
            m_chipSteps.push_back(step);
        }
        m_moves->setMoves(chips);
    }
    m_moves->setNext(static_cast<int>(std::ranges::upper_bound(m_chipSteps, next) - m_chipSteps.begin()) - 1);
}

void SolutionPanel::showWork()
{
    const bool isBuilding = m_tables.isBuilding();
    m_progress->setVisible(isBuilding || m_session.planner().isProving());
    m_progress->setValue(isBuilding ? m_tables.percentBuilt()
                                    : qRound(100 * m_session.planner().latest().proofProgress));
    if (isBuilding)
        showText(m_work, tr("Building tables (Esc stops)"));
    else if (m_session.planner().isProving() && m_session.planner().latest().proofSecondsLeft > 0)
        showText(m_work, tr("Proving: %1").arg(io::timeLeftText(m_session.planner().latest().proofSecondsLeft)));
    else if (m_session.planner().isProving())
        showText(m_work, tr("Raising the bound"));
    else
        showText(m_work, m_session.isSearching() && m_session.game().showing() == Showing::Solution ? tr("Searching…")
                                                                                                    : QString());
}

} // namespace clockslide::ui
