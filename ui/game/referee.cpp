#include "ui/game/referee.h"

#include <QDateTime>
#include <QUuid>

#include <cassert>
#include <cmath>

namespace clockslide::ui {

Referee::Referee(io::AnyGame &game, Timing &timing, Logbook *logbook)
    : m_game(game), m_timing(timing), m_logbook(logbook)
{
    if (logbook) {
        // A write has worked, so the games that were waiting are stored, or are about to be.
        connect(logbook, &Logbook::changed, this, [this] {
            if (!std::exchange(m_hasFailed, false))
                return;
            emit notice(tr("The game is in the history now."));
            if (verdict())
                store(); // Storing it twice changes nothing, and gives its place among the others.
        });
    }
    connect(&timing, &Timing::ticked, this, [this] {
        const bool isRun = this->game().attempt().challenge.rules().isEndless();
        if (!m_timing.isTimeUp() || !isUnderWay())
            return;
        if (isRun && this->game().attempt().challenge.leg == 0 && this->game().attempt().moveMs.empty())
            this->game().tally().category.reset(); // Nobody has played it.
        end(isRun ? Attempt::Outcome::Won : Attempt::Outcome::Lost);
    });
}

io::AnyGame Referee::recordingOf(io::AnyGame stored)
{
    Game &game = io::asGame(stored);
    game.show(Showing::OwnMoves);
    game.tally().category.reset();
    game.attempt().key.clear();
    if (game.attempt().isOpen())
        game.attempt().outcome = Attempt::Outcome::Lost;
    return stored;
}

io::AnyGame Referee::reopened(io::AnyGame saved)
{
    if (Game &game = io::asGame(saved); game.attempt().key.empty() && game.attempt().kind.has_value())
        game.tally().category.reset();
    return saved;
}

bool Referee::isTimedFromSight() const
{
    const Attempt &attempt = game().attempt();
    const bool isDealtClock = std::holds_alternative<io::ClockGame>(m_game) &&
                              (attempt.kind.has_value() || (game().tally().countdown > 0 && m_timing.seconds() == 0));
    return (isDealtClock || attempt.challenge.rules().hidesTiles || attempt.challenge.leg > 0) && attempt.isOpen() &&
           !game().isWon() && game().showing() == Showing::Nothing;
}

void Referee::askForLegs(QObject *context, const std::function<void(const std::vector<io::AnyGame> &)> &done) const
{
    if (!m_logbook || game().attempt().challenge.leg == 0 || game().attempt().key.empty())
        return;
    const auto query = [key = QString::fromStdString(game().attempt().key), last = m_game](const io::GameLog &log) {
        const std::vector<io::AnyGame> legs = log.legsOfAttempt(key);
        return legs.empty() ? std::vector{last} : legs; // The game may have been deleted there.
    };
    m_logbook->ask(context, query, done);
}

void Referee::enter()
{
    m_stay = {false, m_timing.seconds()};
    if (isUnderWay() && isRanked() && !game().isWon())
        m_timing.run(); // Going away and coming back must not buy time to think.
}

void Referee::see()
{
    if (isTimedFromSight())
        begin();
}

void Referee::begin()
{
    m_timing.run();
    name();
}

void Referee::name()
{
    if (isUnderWay())
        return;
    Attempt &attempt = game().attempt();
    // Practice after the end, or on a later leg alone, is a plain game.
    if (attempt.challenge.rules().changesPlay() && (!attempt.isOpen() || attempt.challenge.leg > 0)) {
        attempt.challenge = {.msBefore = attempt.challenge.msBefore};
        attempt.kind.reset();
    }
    attempt.key = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    attempt.began = QDateTime::currentMSecsSinceEpoch();
    attempt.ended = 0;
    attempt.outcome = Attempt::Outcome::Unfinished;
}

void Referee::move(int from)
{
    assert(from >= 0 && from <= game().moveCount());
    m_stay.hasMoved = true;
    begin();
    forget(from);
    std::vector<int> &times = game().attempt().moveMs;
    const auto now =
        static_cast<int>(std::min<double>(std::round(m_timing.seconds() * 1000), std::numeric_limits<int>::max()));
    times.resize(game().moveCount(), times.empty() ? now : std::max(now, times.back()));
}

void Referee::forget(int from)
{
    std::vector<int> &times = game().attempt().moveMs;
    times.resize(std::min<std::size_t>(times.size(), from));
}

void Referee::help()
{
    const Challenge &challenge = game().attempt().challenge;
    const bool isNews = !std::exchange(game().tally().isAssisted, true) && game().attempt().isOpen();
    if (isNews && (challenge.rules().isOfADay || challenge.hasNextLeg()))
        name();
    if (isNews && challenge.rules().isOfADay)
        report();
}

void Referee::end(Attempt::Outcome outcome)
{
    assert(outcome != Attempt::Outcome::Unfinished);
    m_timing.stop();
    game().attempt().outcome = outcome;
    game().attempt().ended = QDateTime::currentMSecsSinceEpoch();
    report();
    game().tally().category.reset();
}

void Referee::leave()
{
    constexpr double glance = 10; // Seconds, in which the player may only have been choosing a size.
    const Attempt &attempt = game().attempt();
    const bool wasStudied = isRanked() && m_timing.seconds() - m_stay.secondsAtEntry >= glance;
    if (isUnderWay() && ((m_stay.hasMoved && (!attempt.moveMs.empty() || attempt.challenge.leg > 0)) || wasStudied))
        report();
}

void Referee::restart()
{
    leave();
    const bool hasBegun = !game().history().steps.empty() || !game().attempt().key.empty();
    if (hasBegun || game().tally().isAssisted)
        game().tally().category.reset();
    if (hasBegun && game().attempt().isOpen())
        game().attempt().outcome = Attempt::Outcome::Lost; // If Undo brings it back, that is for practice.
}

void Referee::report()
{
    m_verdict = {game().attempt().key, isRanked(), std::nullopt};
    m_reported = m_game;
    io::asGame(*m_reported).tally().seconds = m_timing.seconds();
    if (m_logbook)
        store();
}

void Referee::store()
{
    m_logbook->add(m_reported.value(), this, [this, number = ++m_reports](const Logbook::Receipt &receipt) {
        if (number == m_reports)
            m_verdict.receipt = receipt;
        m_hasFailed |= !receipt.failure.isEmpty();
        if (!receipt.failure.isEmpty())
            emit failed(tr("A game is not in the history yet, and will be tried again. %1").arg(receipt.failure));
        emit changed();
    });
}

} // namespace clockslide::ui
