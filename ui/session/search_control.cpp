#include "ui/session/search_control.h"

namespace clockslide::ui {

SearchControl::SearchControl(const Duties &duties)
{
    constexpr int catchUpMs = 40; // Longer than a held key's repeat, and too short to be seen as a delay.
    m_catchUp.setSingleShot(true);
    m_catchUp.setInterval(catchUpMs);
    connect(&m_catchUp, &QTimer::timeout, this, duties.catchUp);
    connect(&m_runner, &Runner::finished, this, [this, finish = duties.finish] { finish(m_runner.wasStopped()); });
    connect(&m_runner, &Runner::failed, this, duties.reportFailure);
}

void SearchControl::start(Effort effort, const Runner::Job &job)
{
    m_effort = effort;
    cancelCatchUp();
    m_runner.start(job);
}

void SearchControl::catchUpSoon()
{
    if (!m_catchUp.isActive())
        m_catchUp.start();
}

void SearchControl::stop()
{
    cancelCatchUp();
    m_runner.stop();
}

void SearchControl::discard()
{
    m_runner.discard();
    m_offer.reset();
    m_queuedHints = 0;
}

void SearchControl::accept(io::AnyGame &game, const Moves &moves, int lowerBound, bool isPlaying)
{
    if (!isPlaying && io::asGame(game).planStep() == 0) {
        adoptOffer(io::asGame(game));
        io::asGame(game).propose(moves, lowerBound);
        return;
    }
    io::AnyGame copy = game;
    Game &trial = io::asGame(copy);
    trial.seek(0);
    if (trial.propose(moves, lowerBound) && (!m_offer || std::ssize(moves) <= m_offer->length()))
        m_offer = trial.plan();
    io::asGame(game).raisePlanBound(trial.plan().value_or(Plan()).lowerBound);
}

void SearchControl::adoptOffer(Game &game)
{
    if (!m_offer || game.planStep() != 0)
        return;
    const bool isSettled = game.plan() && game.plan()->isSettled;
    game.propose(m_offer->moves, m_offer->lowerBound);
    game.setPlanSettled(isSettled);
    m_offer.reset();
}

} // namespace clockslide::ui
