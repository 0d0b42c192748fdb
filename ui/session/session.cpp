#include "ui/session/session.h"

#include <cmath>

namespace clockslide::ui {

Session::Session(Settings &settings, io::AnyGame game) : m_settings(settings), m_game(std::move(game))
{
    constexpr int catchUpMs = 40; // Fast moves must not start a search each.
    m_catchUp.setSingleShot(true);
    m_catchUp.setInterval(catchUpMs);
    m_stopwatch.pauseAt(this->game().tally().seconds);
    connect(&m_catchUp, &QTimer::timeout, this, [this] { searchFromHere(Effort::Unasked); });
    connect(&m_playback, &QTimer::timeout, this, [this] { playbackTo(this->game().planStep() + 1); });
    connect(&m_stopwatch, &Stopwatch::ticked, this, &Session::tick);
    connect(&m_runner, &Runner::finished, this, &Session::finishSearch);
    connect(&m_runner, &Runner::failed, this, &Session::notice);
    connect(&settings, &Settings::changed, this, [this] { m_playback.setInterval(playbackInterval()); });
}

int Session::playbackInterval() const
{
    const double slowestMs = std::holds_alternative<io::ClockGame>(m_game) ? 3600 : 1400;
    return qRound(slowestMs * std::pow(0.68, m_settings.speed()));
}

bool Session::isTimeUp() const
{
    return game().tally().countdown > 0 && seconds() >= game().tally().countdown;
}

io::AnyGame Session::snapshot() const
{
    io::AnyGame copy = m_game;
    io::asGame(copy).tally().seconds = seconds();
    return copy;
}

void Session::replaceGame(io::AnyGame game)
{
    constexpr std::size_t mostReplaced = 20;
    m_replaced.push_back(snapshot());
    if (m_replaced.size() > mostReplaced)
        m_replaced.pop_front();
    m_withdrawn.clear();
    setGame(std::move(game));
}

void Session::setGame(io::AnyGame game, Showing showing)
{
    change([&] {
        m_game = std::move(game);
        editableGame().dropPlan();
        m_showing = showing;
        m_isSuspended = false;
        m_stopwatch.pauseAt(this->game().tally().seconds);
    });
    emit gameReplaced();
}

/// Every change of position but playback's passes through here.
void Session::change(const std::function<void()> &edit)
{
    const auto anchor = [this] { return game().plan() ? game().plan()->anchor : -1; };
    const int anchorBefore = anchor();
    dropSearch();
    m_playback.stop();
    m_isWonByPlayer = false;
    edit();
    m_isSettled = m_isSettled && anchor() >= 0 && anchor() == anchorBefore;
    positionChanged();
    emit edited();
    if (m_showing == Showing::Nothing || !needsSearch())
        m_catchUp.stop();
    else if (!game().plan())
        search(Effort::Unasked);
    else if (!m_catchUp.isActive())
        m_catchUp.start();
    emit changed();
}

void Session::dropSearch()
{
    m_runner.discard();
    m_offer.reset();
    m_playsWhenSolved = false;
    m_hintsToPlay = 0;
}

void Session::play(const Moves &run)
{
    if (run.empty() || isTimeUp() || m_isWonByPlayer || !game().canPlay(run.front()))
        return;
    change([&] {
        for (std::size_t i = 0; i < run.size(); ++i) {
            if (!editableGame().play(run[i], i > 0) || game().isWon())
                break;
        }
        m_withdrawn.clear();
        if (m_showing == Showing::Hint && !hintsFollowPlayer())
            m_showing = Showing::Nothing;
        m_stopwatch.run();
        if (!game().isWon())
            return;
        m_stopwatch.pause();
        m_isWonByPlayer = true;
        won();
    });
}

void Session::undo()
{
    if (game().canUndo()) {
        if (seconds() > 0 && !isTimeUp() && m_showing != Showing::Solution)
            m_stopwatch.run(); // A loss has stopped it.
        change([this] { editableGame().undo(); });
    } else if (!m_replaced.empty()) {
        io::AnyGame older = std::move(m_replaced.back());
        m_replaced.pop_back();
        m_withdrawn.push_back({snapshot(), io::asGame(older).moveCount()});
        setGame(std::move(older));
    }
}

void Session::redo()
{
    if (game().canRedo() && (m_withdrawn.empty() || game().moveCount() < m_withdrawn.back().olderMoveCount)) {
        change([this] { editableGame().redo(); });
    } else if (!m_withdrawn.empty()) {
        io::AnyGame newer = std::move(m_withdrawn.back().game);
        m_withdrawn.pop_back();
        m_replaced.push_back(snapshot());
        setGame(std::move(newer));
    }
}

void Session::rewindTo(int moveCount)
{
    change([&] { editableGame().rewindTo(moveCount); });
}

void Session::restart()
{
    change([this] {
        Tally &tally = editableGame().tally();
        if (tally.isAssisted || !game().history().steps.empty())
            tally.category.clear(); // A board that has been practised sets no record.
        tally.isAssisted = false;
        editableGame().dropPlan();
        editableGame().rewindTo(0);
        m_showing = Showing::Nothing;
        m_stopwatch.pauseAt(0);
    });
}

void Session::show(Showing showing)
{
    m_showing = showing;
    editableGame().tally().isAssisted = true;
    emit edited();
}

void Session::hint()
{
    if (game().isWon())
        return;
    const bool isAsked = m_showing != Showing::Nothing;
    if (isAsked && !game().movesAhead().empty() && !isPlaying()) {
        play({game().movesAhead().front()});
    } else if (isAsked && !game().plan() && isSearching()) {
        ++m_hintsToPlay;
    } else {
        m_playback.stop();
        show(std::max(m_showing, Showing::Hint));
        searchFromHere(Effort::Asked);
    }
}

void Session::solve()
{
    if (game().isWon())
        return;
    m_playback.stop();
    show(Showing::Solution);
    searchFromHere(Effort::Asked);
    if (isSearching())
        m_playsWhenSolved = true;
    else
        startPlayback();
}

void Session::findShortest()
{
    if (game().isWon() && !game().plan())
        return;
    m_playback.stop();
    if (game().isWon())
        seek(0);
    adoptOffer();
    dropSearch();
    show(Showing::Solution);
    editableGame().trimPlan();
    search(Effort::Proof);
    emit changed();
}

bool Session::needsSearch() const
{
    return !game().isWon() && !m_isSettled && !(game().plan() && game().plan()->isShortest());
}

/// Back at the plan's start, there is no reason to keep to the longer one.
void Session::adoptOffer()
{
    if (m_offer && game().planStep() == 0) {
        editableGame().propose(m_offer->moves, m_offer->lowerBound);
        m_offer.reset();
    }
}

void Session::searchFromHere(Effort effort)
{
    adoptOffer();
    if (needsSearch()) {
        dropSearch();
        editableGame().trimPlan();
        search(effort);
    }
    emit changed();
}

void Session::searchAgain()
{
    m_isSettled = false;
    if (m_showing == Showing::Nothing || !game().plan() || game().plan()->isShortest())
        return;
    if (m_showing == Showing::Hint)
        searchFromHere(Effort::Unasked);
    else
        search(isProving() ? Effort::Proof : Effort::Unasked);
    emit changed();
}

void Session::search(Effort effort)
{
    io::AnyGame from = m_game;
    io::asGame(from).seek(0);
    m_effort = effort;
    m_catchUp.stop();
    startSearch(from, effort);
}

void Session::deliver(const Moves &moves, int lowerBound)
{
    if (!isPlaying() && game().planStep() == 0) {
        adoptOffer();
        editableGame().propose(moves, lowerBound);
    } else {
        io::AnyGame trial = m_game;
        io::asGame(trial).seek(0);
        if (io::asGame(trial).propose(moves, lowerBound) && (!m_offer || std::ssize(moves) <= m_offer->length()))
            m_offer = io::asGame(trial).plan();
        editableGame().raisePlanBound(io::asGame(trial).plan().value_or(Plan()).lowerBound);
    }
    emit changed();
}

void Session::finishSearch()
{
    m_isSettled = game().plan() && !m_runner.wasStopped();
    for (int left = std::exchange(m_hintsToPlay, 0); left > 0 && game().plan(); --left)
        hint();
    if (std::exchange(m_playsWhenSolved, false))
        startPlayback();
    emit changed();
}

void Session::takeOffer()
{
    if (!m_offer)
        return;
    playbackTo(0);
    adoptOffer();
    startPlayback();
}

void Session::stop()
{
    const bool wasBusy = isPlaying() || isSearching();

    m_playback.stop();
    m_catchUp.stop();
    m_runner.stop();
    m_playsWhenSolved = false;
    if (!wasBusy)
        m_showing = Showing::Nothing;
    emit changed();
}

void Session::togglePlayback()
{
    if (isPlaying()) {
        m_playback.stop();
        emit changed();
    } else if (m_showing == Showing::Solution && game().plan()) {
        if (game().movesAhead().empty())
            playbackTo(0);
        startPlayback();
    } else {
        solve();
    }
}

void Session::startPlayback()
{
    m_playsWhenSolved = false;
    m_catchUp.stop();
    if (!game().movesAhead().empty()) {
        m_showing = Showing::Solution;
        m_stopwatch.pause();
        m_playback.start(playbackInterval());
    }
    emit changed();
}

void Session::seek(int step)
{
    if (m_showing == Showing::Nothing || !game().plan())
        return;
    m_playback.stop();
    m_catchUp.stop();
    m_playsWhenSolved = false;
    m_showing = Showing::Solution;
    m_stopwatch.pause();
    playbackTo(step);
}

void Session::playbackTo(int step)
{
    editableGame().seek(step);
    m_isWonByPlayer = false;
    m_withdrawn.clear();
    if (game().movesAhead().empty())
        m_playback.stop();
    positionChanged();
    emit edited();
    emit changed();
}

void Session::replay()
{
    Moves made;
    for (const History::Step &step : std::span(game().history().steps).first(game().moveCount()))
        made.push_back(step.cell);
    rewindTo(0);
    showSolution(made, 0);
    startPlayback();
}

void Session::showSolution(const Moves &moves, int lowerBound)
{
    dropSearch();
    m_catchUp.stop();
    m_playback.stop();
    editableGame().dropPlan();
    m_isSettled = false;
    if (editableGame().propose(moves, lowerBound))
        show(Showing::Solution);
    emit changed();
}

void Session::suspend()
{
    m_playback.stop();
    m_playsWhenSolved = false;
    m_isSuspended |= m_stopwatch.isRunning();
    m_stopwatch.pause();
    emit changed();
}

void Session::resume()
{
    if (std::exchange(m_isSuspended, false))
        m_stopwatch.run();
}

void Session::tick()
{
    if (isTimeUp())
        m_stopwatch.pauseAt(game().tally().countdown);
    emit changed();
}

} // namespace clockslide::ui
