// The part of Session that opens games from the history and the calendar, and has the player's game wait meanwhile.

#include "core/io/days.h"
#include "ui/session/history/deals.h"
#include "ui/session/session.h"

namespace clockslide::ui {

void Session::openDaily(QDate date)
{
    returnToWaitingGame();
    editableArchive().branch(); // Undo may have put it aside.
    // The first try comes before a retry, or a replay that was played on.
    for (const bool mustBeFirstTry : {true, false}) {
        const auto fits = [&](const io::AnyGame &whole) {
            const Game &played = io::asGame(whole);
            return played.attempt().challenge.day == io::dayNumber(date) && played.attempt().isOpen() &&
                   !played.isWon() && (!mustBeFirstTry || played.tally().category.has_value());
        };
        if (fits(m_game))
            return;
        for (std::size_t index = archive().older().size(); index-- > 0;) {
            if (fits(*archive().older()[index])) {
                bringBack(index);
                return;
            }
        }
    }
    replaceGame(dealtDaily(std::holds_alternative<io::SlidingGame>(m_game), date));
}

void Session::lookBackAt(const io::AnyGame &leg)
{
    lookAt(Referee::recordingOf(leg));
}

void Session::lookAt(io::AnyGame game)
{
    editableArchive().branch();
    if (m_waiting)
        endLook();
    else
        m_waiting = {snapshot(), m_referee.stay()};
    putGame(std::move(game));
    tookUpGame();
}

void Session::vary(io::AnyGame game)
{
    if (m_waiting)
        lookAt(std::move(game));
    else
        replaceGame(std::move(game));
}

void Session::endLook()
{
    m_referee.leave();
    m_speedAtReplay.reset();
    m_legsToReplay.clear();
    if (isWorthKeeping())
        editableArchive().keep(snapshot());
}

void Session::returnToWaitingGame()
{
    const std::optional<Waiting> waiting = std::exchange(m_waiting, std::nullopt);
    if (!waiting)
        return;
    endLook();
    putGame(waiting->game);
    m_referee.resumeStay(waiting->stay);
    if (m_referee.isUnderWay())
        togglePause();
}

bool Session::isCopyOfWaitingGame() const
{
    const auto hasSameStart = [this]<class Either>(const Either &waiting) {
        return waiting.start() == std::get<Either>(m_game).start();
    };
    return m_waiting && io::asGame(m_waiting->game).attempt().isOpen() && std::visit(hasSameStart, m_waiting->game);
}

bool Session::isRecordAtStake() const
{
    if (!isCopyOfWaitingGame())
        return m_referee.isRanked();
    const Tally &waiting = io::asGame(m_waiting->game).tally();
    return waiting.isRanked();
}

/// A hint for a copy of the waiting puzzle is a hint for that puzzle.
void Session::helpWaitingGame()
{
    if (isCopyOfWaitingGame())
        io::asGame(m_waiting->game).tally().isAssisted = true;
}

io::Autosaved Session::autosaved() const
{
    io::Autosaved state = Activity::autosaved();
    if (m_waiting) {
        if (isWorthKeeping())
            state.earlier.push_back(std::make_shared<const io::AnyGame>(state.game));
        state.game = m_waiting->game;
    }
    return state;
}

void Session::retryStored(const io::AnyGame &leg)
{
    io::AnyGame again = Referee::recordingOf(leg);
    if (Game &alone = io::asGame(again); alone.attempt().challenge.leg > 0) {
        alone.attempt() = {};
        alone.tally().countdown = 0;
    }
    again = anotherTry(again);
    io::asGame(again).restore({});
    io::asGame(again).show(Showing::Nothing);
    io::asGame(again).tally().isAssisted = false;
    io::asGame(again).pencil() = {};
    replaceGame(again);
}

void Session::replayAsPlayed(const std::vector<io::AnyGame> &legs)
{
    lookBackAt(legs.front());
    std::ranges::transform(std::span(legs).subspan(1), std::back_inserter(m_legsToReplay), Referee::recordingOf);
    m_speedAtReplay = settings().speed();
    replay();
}

bool Session::hasTimedMovesInView() const
{
    return showing() == Showing::OwnMoves && !game().history().steps.empty() &&
           game().attempt().moveMs.size() == game().history().steps.size();
}

int Session::msAtCursor() const
{
    return game().moveCount() > 0 ? game().attempt().moveMs[game().moveCount() - 1] : challenge().msBefore;
}

double Session::shownSeconds() const
{
    if (!hasTimedMovesInView())
        return seconds();
    return static_cast<double>(playback().hasClock() ? playback().clockMs() : msAtCursor()) / 1000;
}

/// It also wakes on each whole second, so that the timer is seen to run while the player was thinking.
void Session::playDueMoves()
{
    const std::vector<int> &times = game().attempt().moveMs;
    const qint64 now = playback().clockMs();
    const auto next = std::ranges::upper_bound(times, now);
    if (const auto due = static_cast<int>(next - times.begin()); due > game().moveCount())
        playbackTo(due);
    else
        publish();
    if (isPlaying() && m_speedAtReplay != settings().speed())
        playback().play();
    else if (isPlaying() && next != times.end())
        playback().beatAt(std::min<qint64>(*next, (now / 1000 + 1) * 1000));
}

} // namespace clockslide::ui
