// The part of Session that has the player's game wait while another is looked at.

#include "ui/game/session.h"

namespace clockslide::ui {

void Session::lookAt(io::AnyGame game)
{
    archive().branch();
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
    m_replay.end();
    if (isWorthKeeping())
        archive().keep(snapshot());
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
    return isCopyOfWaitingGame() ? io::asGame(m_waiting->game).tally().isRanked() : m_referee.isRanked();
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

} // namespace clockslide::ui
