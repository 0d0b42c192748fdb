#include "ui/inbox/state/inbox.h"

namespace clockslide::ui {

Inbox::Inbox(Navigator &navigator, Activity &clock, TypedClock &route, SlidingSession &sliding, io::Album album)
    : m_navigator(navigator), m_clock(clock), m_route(route), m_sliding(sliding), m_scan(std::move(album))
{
    connect(&m_reader, &Runner::failed, this, &Inbox::failure);
    connect(&m_scan, &Scan::failed, this, &Inbox::failure);
    connect(&navigator, &Navigator::changed, this, [this] {
        if (m_navigator.screen() != Screen::PictureReading)
            m_scan.close();
    });
}

void Inbox::take(const Input &input)
{
    // Nearly all text is read within this, and then a key that follows Ctrl+V finds the new puzzle in place.
    constexpr int underOneFrameMs = 12;
    const io::Wanted wanted = m_navigator.isOnBoards() ? io::Wanted::BoardFirst : io::Wanted::ClockFirst;
    m_reader.start([this, input, wanted](const std::stop_token &, const Runner::Post &post) {
        post([this, found = input(wanted)] { std::visit([this](const auto &either) { receive(either); }, found); });
    });
    m_reader.awaitBriefly(underOneFrameMs);
}

void Inbox::receive(const Arrival &arrival)
{
    // The small window has no room for the editor, and a lone board that is sure needs none.
    const bool isNextToFollow = m_navigator.isCompact() && std::holds_alternative<io::SlidingGame>(arrival.game) &&
                                !arrival.hasTarget && arrival.remarks.isEmpty();
    if (arrival.isSavedGame || isNextToFollow)
        play(Referee::reopened(arrival.game));
    else
        edit(arrival);
    emit delivered();
}

void Inbox::receive(const QImage &image)
{
    if (m_navigator.screen() == Screen::Photo) {
        emit photoReceived(image);
        return;
    }
    if (!m_scan.isOpen())
        m_navigator.closeSheet();
    m_scan.open(image, m_sliding.picture().scannedArt() ? m_sliding.picture().image() : QImage());
    if (!m_navigator.hasSheet())
        m_navigator.go(Screen::PictureReading);
}

Arrival Inbox::arrival() const
{
    Arrival seen = m_scan.arrival();
    const auto *game = std::get_if<io::SlidingGame>(&seen.game);
    const std::optional<sliding::Board> target = m_sliding.draft().ownTarget();
    if (game && target && !seen.hasTarget && target->size() == game->start().size() &&
        target->numbering() == game->start().board.numbering())
        return {io::newGame(sliding::Puzzle{game->start().board, *target}), false, true};
    return seen;
}

void Inbox::accept(Use use)
{
    if (!m_scan.isComplete())
        return;
    const Arrival arrival = use == Use::EditAsTarget ? m_scan.arrival() : this->arrival();
    const bool isBoard = std::holds_alternative<io::SlidingGame>(arrival.game);
    m_navigator.closeSheet();
    emit delivered();
    if (use == Use::Guide)
        return guide(arrival);
    m_navigator.setCompact(false);
    m_sliding.draft().takeInHand(use == Use::EditAsTarget ? 1 : 0);
    if (use == Use::EditAsTarget) {
        edit(arrival);
    } else if (use == Use::Edit &&
               io::asGame(arrival.game).artwork()) { // The editor takes its tiles' picture from the game.
        play(arrival.game);
        m_sliding.edit();
    } else if (use == Use::Play || (isBoard && use != Use::Edit)) {
        play(arrival.game);
    } else {
        edit(arrival);
    }
    if (use == Use::Solve || use == Use::Check)
        emit commandWanted(use == Use::Solve ? Command::ShowSolution : Command::Check);
}

void Inbox::play(const io::AnyGame &game)
{
    const bool isBoard = std::holds_alternative<io::SlidingGame>(game);
    (isBoard ? m_sliding : m_clock).replaceGame(game);
    m_navigator.go(homeOfGame(isBoard));
}

void Inbox::edit(const Arrival &arrival)
{
    if (const auto *clock = std::get_if<io::ClockGame>(&arrival.game)) {
        m_route.receive(clock->start().clock(), arrival.remarks, m_navigator.page() == Screen::ClockPlay);
        return m_navigator.go(Screen::ClockRoute);
    }
    const bool isInEditor = m_sliding.draft().isOpen();
    if (!isInEditor) {
        const QSignalBlocker unseen(m_sliding.draft()); // Showing the game's own board would end its pause.
        m_sliding.edit();
    }
    m_sliding.draft().paste(std::get<io::SlidingGame>(arrival.game).start(), arrival.hasTarget || !isInEditor,
                            arrival.remarks);
    m_navigator.go(Screen::Sliding);
    m_navigator.setCompact(false);
}

/// A new screenshot of the game that is being followed keeps its target, unless the picture shows another.
bool Inbox::isOfFollowedGame(const io::SlidingGame &seen, bool hasTarget) const
{
    const sliding::Board &board = seen.start().board;
    const sliding::Board &target = m_sliding.puzzle().target;
    return m_sliding.planner().isHeld() && !m_sliding.isWon() && !seen.artwork() && !m_sliding.picture().scannedArt() &&
           board.size() == target.size() && board.numbering() == target.numbering() &&
           (!hasTarget || seen.start().target == target) && sliding::Puzzle{board, target}.parity().solvable();
}

void Inbox::guide(const Arrival &arrival)
{
    const auto *board = std::get_if<io::SlidingGame>(&arrival.game);
    if (!board) {
        m_route.replaceGame(arrival.game);
        m_route.enter(); // The user has seen the whole clock already.
        m_navigator.go(Screen::ClockRoute);
    } else if (isOfFollowedGame(*board, arrival.hasTarget)) {
        emit positionSeen(board->start().board);
        m_navigator.go(Screen::Sliding);
        if (m_sliding.puzzle().target != board->start().target)
            emit notice(tr("The target is still that of the game before."));
    } else {
        play(arrival.game);
    }
    // The reason for None is in the full window.
    m_navigator.setCompact(!board || m_sliding.puzzle().parity().solvable());
}

} // namespace clockslide::ui
