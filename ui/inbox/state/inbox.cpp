#include "ui/inbox/state/inbox.h"

#include "core/io/wording/sliding_wording.h"

namespace clockslide::ui {

Inbox::Inbox(Navigator &navigator, Activity &clock, TypedClock &route, SlidingSession &sliding, io::Album album)
    : m_navigator(navigator), m_clock(clock), m_route(route), m_sliding(sliding), m_scan(album),
      m_otherGame(sliding.settings(), std::move(album))
{
    connect(&m_reader, &Runner::failed, this, &Inbox::failure);
    connect(&m_scan, &Scan::failed, this, &Inbox::failure);
    connect(&m_scan, &Scan::changed, this, &Inbox::goOnIfSure, Qt::QueuedConnection);
    connect(&navigator, &Navigator::changed, this, [this] {
        if (m_navigator.screen() != Screen::PictureReading)
            m_scan.close();
    });
}

void Inbox::take(const Input &input, const QRect &source)
{
    m_source = source;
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
    if (!m_sliding.draft().isOpen() || !std::holds_alternative<io::SlidingGame>(arrival.game))
        m_otherGame.forget();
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

/// The game's clocks are timed, and their picture stays in view to compare, so nobody is asked about one that is sure.
void Inbox::goOnIfSure()
{
    if (m_scan.isBusy())
        return;
    const bool wasAccepted = std::exchange(m_isAcceptedEarly, false);
    const picture::Finding *finding = m_scan.finding();
    // A larger clock has numbers of two digits, and a correction to one might be only half typed.
    const bool isSmallClock =
        finding && std::holds_alternative<clocks::Clock>(finding->puzzle) && finding->cells() < 20;
    if (finding && finding->isSure() && (wasAccepted || isSmallClock))
        accept(wasAccepted || m_navigator.isCompact() ? Use::Guide : Use::Solve);
}

Arrival Inbox::arrival() const
{
    Arrival seen = m_scan.arrival();
    const auto *game = std::get_if<io::SlidingGame>(&seen.game);
    if (!game || seen.hasTarget)
        return seen;
    const sliding::Board &board = game->start().board;
    const std::optional<sliding::Board> followed =
        isOfFollowedGame(*game, false) ? std::optional(m_sliding.puzzle().target) : std::nullopt;
    for (const auto &target :
         {m_sliding.draft().ownTarget(), m_otherGame.knownTarget(m_scan.image(), *m_scan.finding()), followed}) {
        if (target && target->size() == board.size() && target->numbering() == board.numbering())
            return {io::newGame(sliding::Puzzle{board, *target}), false, true};
    }
    return seen;
}

QStringList Inbox::doubts() const
{
    QStringList all = m_scan.doubts();
    if (m_scan.isBusy() || !m_scan.isComplete() || !std::holds_alternative<sliding::Puzzle>(m_scan.finding()->puzzle))
        return all;
    const Arrival seen = arrival();
    const sliding::Puzzle &puzzle = std::get<io::SlidingGame>(seen.game).start();
    if (!puzzle.parity().solvable() && m_scan.made())
        all << tr("This board cannot reach that picture. Look for two tiles that have changed places. If the picture "
                  "is right, shuffle again in your game.");
    else if (!puzzle.parity().solvable())
        all << tr("This board cannot reach the target. Check the numbers and the target. If both are right, shuffle "
                  "again in your game.")
            << (seen.hasTarget ? QString() : io::otherTargetsRemark(puzzle));
    all.removeAll(QString());
    return all;
}

bool Inbox::mayBeTarget() const
{
    const auto *seen = m_scan.finding() ? std::get_if<sliding::Puzzle>(&m_scan.finding()->puzzle) : nullptr;
    if (!seen || m_scan.finding()->targetCorners || m_scan.solved())
        return false;
    if (m_navigator.tabPage() != Screen::BoardGuide)
        return m_sliding.draft().hasTargetInHand();
    return seen->size() == m_sliding.puzzle().size() && seen->board.numbering() == m_sliding.puzzle().board.numbering();
}

void Inbox::useAsTarget()
{
    const Arrival seen = m_scan.arrival();
    m_navigator.closeSheet();
    if (m_navigator.tabPage() == Screen::BoardGuide) {
        emit targetSeen(std::get<io::SlidingGame>(seen.game).start().board);
    } else {
        m_sliding.draft().takeInHand(1);
        edit({seen.game});
    }
}

void Inbox::accept(Use use)
{
    m_isAcceptedEarly = m_scan.isBusy() && use == Use::Guide;
    if (m_scan.isBusy() || !m_scan.isComplete())
        return;
    if (use == Use::AsTarget)
        return useAsTarget();
    const Arrival arrival = this->arrival();
    m_otherGame.confirm(m_scan.image(), *m_scan.finding(), m_source);
    const bool isBoard = std::holds_alternative<io::SlidingGame>(arrival.game);
    m_navigator.closeSheet();
    emit delivered();
    if (use == Use::Guide)
        return guide(arrival);
    m_navigator.setCompact(false);
    m_sliding.draft().takeInHand(0);
    if (use == Use::Edit && io::asGame(arrival.game).artwork()) { // The editor takes its tiles' picture from the game.
        play(arrival.game);
        m_sliding.edit();
    } else if (use == Use::Play || (isBoard && use != Use::Edit)) {
        play(arrival.game);
    } else if (isBoard) {
        edit(arrival);
    } else {
        m_route.receive(std::get<io::ClockGame>(arrival.game).start().clock(), {}, use == Use::Check);
        m_navigator.go(Screen::ClockRoute);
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

    } else {
        play(arrival.game);
    }
    m_navigator.setCompact(true);
}

} // namespace clockslide::ui
