#include "ui/inbox/state/inbox.h"

namespace clockslide::ui {

Inbox::Inbox(Navigator &navigator, Activity &clock, TypedClock &route, SlidingSession &sliding, io::Album album)
    : m_navigator(navigator), m_clock(clock), m_route(route), m_sliding(sliding), m_scan(std::move(album))
{
    connect(&m_reader, &Runner::failed, this, &Inbox::failure);
    connect(&m_scan, &Scan::failed, this, &Inbox::failure);
    connect(&navigator, &Navigator::changed, this, [this] {
        if (m_navigator.screen() != Screen::TextReading)
            m_textReading.reset();
        if (m_navigator.screen() != Screen::PictureReading)
            m_scan.close();
    });
}

io::Wanted Inbox::wanted() const
{
    if (isEditing())
        return io::Wanted::Board;
    return m_navigator.home() == Screen::Sliding ? io::Wanted::BoardFirst : io::Wanted::ClockFirst;
}

void Inbox::take(const Input &input)
{
    // Nearly all text is read within this, and then a key that follows Ctrl+V finds the new puzzle in place.
    constexpr int underOneFrameMs = 12;
    m_reader.start([this, input, wanted = wanted()](const std::stop_token &, const Runner::Post &post) {
        post([this, found = input(wanted)] { std::visit([this](const auto &either) { receive(either); }, found); });
    });
    m_reader.awaitBriefly(underOneFrameMs);
}

void Inbox::takeExample(const QString &text)
{
    m_sliding.draft().close(); // An example is a game, and is not for the editor.
    deliver({io::newGame(io::readText(text, wanted()).puzzle)}, Use::Unsaid);
}

/// Which board is the target is easily misread, so a pair is always shown first. The editor shows what was understood
/// by itself, and replaces no game.
void Inbox::receive(const Arrival &arrival)
{
    if ((!arrival.isPlain() || arrival.hasTarget) && !isEditing()) {
        m_navigator.closeSheet();
        m_textReading = arrival;
        m_navigator.go(Screen::TextReading);
        return;
    }
    deliver(arrival, Use::Unsaid);
    if (!arrival.doubts.isEmpty())
        emit failure(arrival.doubts.join(u' '));
    else if (!arrival.notes.isEmpty())
        emit notice(arrival.notes.join(u' '));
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

void Inbox::swapStartAndTarget()
{
    if (const auto *board = m_textReading ? std::get_if<io::SlidingGame>(&m_textReading->game) : nullptr) {
        Arrival swapped = *m_textReading;
        swapped.game = io::newGame(sliding::Puzzle{board->start().target, board->start().board});
        receive(swapped);
    } else {
        m_scan.exchangeBoards();
    }
}

void Inbox::accept(Use use)
{
    if (const std::optional<Arrival> whole = m_scan.isComplete() ? m_scan.arrival() : m_textReading)
        deliver(*whole, use);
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

void Inbox::deliver(const Arrival &arrival, Use use)
{
    const auto *board = std::get_if<io::SlidingGame>(&arrival.game);
    // A saved clock is to be played on, not given away by its route.
    const Screen home = board                                     ? Screen::Sliding
                        : use == Use::Follow                      ? Screen::ClockRoute
                        : use == Use::Play || arrival.isSavedGame ? Screen::ClockPlay
                                                                  : m_navigator.clockHome();
    Activity &activity = board ? m_sliding : home == Screen::ClockRoute ? m_route : m_clock;
    const bool goesOn = board && use == Use::Follow && isOfFollowedGame(*board, arrival.hasTarget);
    if (m_textReading || m_scan.isOpen())
        m_navigator.closeSheet();
    if (goesOn)
        emit positionSeen(board->start().board);
    else if (board && isEditing() && use != Use::Follow && !arrival.isSavedGame && !board->artwork())
        m_sliding.draft().paste(board->start(), arrival.hasTarget);
    else
        activity.replaceGame(Referee::reopened(arrival.game));
    if (!board && use == Use::Follow)
        m_route.enter(); // The user has seen the whole clock already.
    emit delivered();
    if (home != m_navigator.home() || m_navigator.screen() != m_navigator.tabPage())
        m_navigator.go(home);
    if (goesOn && m_sliding.puzzle().target != board->start().target)
        emit notice(tr("The target is still that of the game before."));
    // The reason for None, and the other targets, are in the full view.
    if (use != Use::Unsaid)
        m_navigator.setCompact(use == Use::Follow && (!board || m_sliding.puzzle().parity().solvable()));
}

} // namespace clockslide::ui
