#include "ui/shell/export_subject.h"

namespace clockslide::ui {
namespace {

Subject subjectOf(const DialSource &source)
{
    const clocks::Position start(source.position().clock());
    const clocks::Order route = source.route();
    Subject subject{start.clock(), !route.empty() && start.isSolvedBy(route) ? std::optional(route) : std::nullopt};
    subject.isImpossibleClock = source.deadEnd() && source.deadEnd()->winnableMoves < 0;
    return subject;
}

Subject subjectOf(const SlidingSession &session)
{
    const Game &game = session.game();
    const sliding::Puzzle shown{session.boardBeforeMovesInView(), session.puzzle().target};
    const bool isSolved = session.showsMoves() && !shown.isWon() && shown.isSolvedBy(game.movesInView());
    // Under a blindfold, the player has seen no more than the start.
    Subject subject{isSolved ? shown : session.isBlind() ? session.start() : session.asked()};
    if (isSolved) {
        subject.solution = game.movesInView();
        subject.isProved = game.showsPlan() && session.planner().isProved();
        subject.countsClicks = game.showsPlan() && game.countsClicks();
    }
    subject.look = static_cast<TileLook>(session.settings().tileLook());
    subject.art = session.picture().art();
    subject.showsNumbers = session.settings().showsNumbers();
    return subject;
}

} // namespace

Session *sessionInView(Workspace &workspace)
{
    const Screen page = workspace.navigator().page();
    const bool isTypedClock =
        workspace.navigator().home() == Screen::ClockRoute && workspace.route().position().clock().size() > 0;
    if (page == Screen::Lesson || page == Screen::Drill || isTypedClock ||
        (page == Screen::Editor && workspace.sliding().draft().isPasted()))
        return nullptr;
    return &workspace.session(workspace.navigator().isOnBoards());
}

Subject subjectInView(Workspace &workspace)
{
    const Navigator &navigator = workspace.navigator();
    if (navigator.page() == Screen::Lesson)
        return workspace.course().isSliding() ? subjectOf(workspace.course().sliding())
                                              : subjectOf(workspace.course().clock());
    if (navigator.page() == Screen::Drill)
        return navigator.isOnBoards() ? subjectOf(workspace.rehearsal().sliding())
                                      : subjectOf(workspace.rehearsal().clock());
    if (!navigator.isOnBoards())
        return sessionInView(workspace) ? subjectOf(workspace.clock()) : subjectOf(workspace.route());
    Subject played = subjectOf(workspace.sliding());
    if (const std::optional<sliding::Puzzle> typed = workspace.sliding().draft().puzzle();
        typed && navigator.page() == Screen::Editor)
        return {.puzzle = *typed, .look = played.look};
    return played;
}

} // namespace clockslide::ui
