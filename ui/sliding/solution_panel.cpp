#include "ui/sliding/solution_panel.h"

#include "ui/play/solution_buttons.h"
#include "ui/sliding/move_lines.h"
#include "ui/sliding/target_view.h"
#include "ui/sliding/work_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace clockslide::ui {

SolutionPanel::SolutionPanel(SlidingSession &session, TableService &tables, Page &page)
    : m_session(session), m_length(makeParagraph({}, "headline")), m_quality(makeParagraph()),
      m_origin(makeParagraph({}, "caption")),
      m_fromStart(page.commandButton(Command::ShowFromStart, "", tr("Show it from the start"))),
      m_fewest(makeChoice(tr("What to have few of. One click can slide a whole row or column"),
                          {{tr("Fewest moves"), 0}, {tr("Fewest clicks"), 1}}, session.settings(),
                          session.settings().fewest)),
      m_search(page.commandButton(Command::FindShortest)),
      m_offer(makeButton({}, [&session] { session.takeOffer(); }, "primary")), m_moves(new MoveList)
{
    m_moves->setToolTip(tr("The letters say where the blank goes: up, down, left or right"));
    QLayout *heading = row({{column({m_length, m_quality, m_origin, row({m_fromStart, nullptr}), nullptr}, 2), 2},
                            {TargetView::captioned(session), 1}});
    setLayout(column({heading,
                      row({{m_fewest, 1}, m_search}, 6),
                      {column({moveHeadings(), {m_moves, 1}}, 0), 1},
                      m_offer,
                      new WorkBar(session, tables),
                      new SolutionButtons(session, page, makeCopyButton(page))},
                     6));
    connect(m_moves, &MoveList::chosen, this,
            [this](int line) { m_session.seek(m_stops.empty() ? line : m_stops.at(line)); });
    connect(&session, &Activity::changed, this, &SolutionPanel::refresh);
    connect(&session.settings(), &Settings::changed, this, &SolutionPanel::refresh);
    refresh();
}

QPushButton *SolutionPanel::makeCopyButton(Page &page)
{
    QPushButton *button = makeButton(tr("Copy…"), {});
    auto *menu = new QMenu(button);
    const auto add = [&](const QString &text, io::Notation notation, bool withBoards = false) {
        menu->addAction(text, this, [this, &page, notation, withBoards] {
            const sliding::Board board = m_session.boardBeforeMovesInView();
            const Moves moves = m_session.game().movesInView();
            QGuiApplication::clipboard()->setText((withBoards ? io::boardsText(board, moves) : QString()) +
                                                  io::movesText(board, moves, notation));
            emit page.notice(tr("The moves are copied."));
        });
    };
    add(tr("Letters for where the blank goes: URRD"), io::Notation::Blank);
    add(tr("Letters for where the tiles go: DLLU"), io::Notation::Tile);
    add(tr("The same, with counts: DL2U"), io::Notation::Runs);
    add(tr("The numbers of the tiles to slide"), io::Notation::Numbers);
    add(tr("Every board on the way"), io::Notation::Blank, true);
    button->setMenu(menu);
    return button;
}

void SolutionPanel::refresh()
{
    if (!m_session.showsMoves())
        return;
    const Game &game = m_session.game();
    const Planner &planner = m_session.planner();
    const bool hasPlan = game.showsPlan();
    const int anchor = hasPlan ? game.plan()->anchor : 0;
    m_fromStart->setVisible(anchor > 0);
    m_fewest->setVisible(game.showing() == Showing::Solution);
    m_search->setVisible(hasPlan && !planner.isProving() && !planner.isProved());
    m_search->setText(game.countsClicks() ? tr("Find the fewest") : nameOf(Command::FindShortest));
    showText(m_origin, !hasPlan      ? QString()
                       : anchor == 0 ? tr("From the start")
                                     : tr("From the board after move %1").arg(anchor));

    const std::span<const int> offer = planner.offer();
    m_offer->setVisible(!offer.empty());
    m_offer->setText(game.countsClicks() && !offer.empty()
                         ? tr("Play a better one: %n click(s)", nullptr, planner.clicksFromAnchor(offer))
                         : tr("Play a shorter one: %n move(s)", nullptr, static_cast<int>(offer.size())));

    const std::optional<Activity::Progress> progress = m_session.progress();
    listMoves(progress.value_or(Activity::Progress()).step);
    if (hasPlan)
        return showPlan(*game.plan());
    m_length->setText(progress ? tr("%n move(s)", nullptr, progress->length) : tr("Solving…"));
    m_quality->setText(progress ? tr("Your own moves") + u'\n' + io::kindName(m_session.referee().kind()) + u'\n' +
                                      timeText(m_session.seconds())
                                : QString());
    setRole(m_quality, "");
}

void SolutionPanel::showPlan(const Plan &plan)
{
    const Planner &planner = m_session.planner();
    const bool countsClicks = m_session.game().countsClicks();
    m_length->setText(countsClicks ? tr("%n click(s)", nullptr, planner.clicksFromAnchor(plan.moves))
                                   : tr("%n move(s)", nullptr, plan.length()));
    setRole(m_quality, planner.isProved() ? "good" : "");
    if (planner.isProved())
        m_quality->setText(countsClicks ? tr("The fewest possible") : tr("The shortest possible"));
    else if (planner.isSearching() && !planner.isProving())
        m_quality->setText(tr("Looking for a better one…"));
    else if (countsClicks)
        m_quality->setText(
            tr("The best we found. No way takes fewer than %n click(s).", nullptr, std::max(plan.clicksLowerBound, 1)));
    else
        m_quality->setText(tr("The best we found. No way takes fewer than %n move(s).", nullptr, plan.lowerBound));
}

void SolutionPanel::listMoves(int made)
{
    m_stops = m_session.stops();
    const sliding::Board board = m_session.boardBeforeMovesInView();
    const std::tuple listed(board, board.numbering(), m_session.game().movesInView(), m_stops);
    if (std::exchange(m_listed, listed) != listed)
        m_moves->setMoves(moveLines(board, std::get<2>(listed), m_stops));
    m_moves->setNext(m_stops.empty() ? made
                                     : static_cast<int>(std::ranges::upper_bound(m_stops, made) - m_stops.begin()) - 1);
}

} // namespace clockslide::ui
