#include "ui/game/session.h"

#include "ui/game/deals.h"

#include <cassert>
#include <limits>

namespace clockslide::ui {

Session::Session(Settings &settings, int slowestStepMs, io::AnyGame game, Logbook *logbook)
    : Activity(settings), m_game(std::move(game)), m_playback(settings, slowestStepMs, [this] { playStep(); }),
      m_referee(m_game, m_timing, logbook),
      m_planner(m_game, settings, playback(), std::bind_front(&Session::searchJob, this))
{
    m_timing.reset(this->game().tally().seconds, this->game().tally().countdown);
    // No timer may start to run before the player is back at the game.
    m_isPaused = m_referee.isUnderWay() && m_referee.isTimedFromSight();
    connect(&m_timing, &Timing::ticked, this, [this] {
        if (m_referee.isTimeUp()) {
            emit cued(challenge().leg > 0 ? Cue::Win : Cue::Loss);
            emit edited();
        }
        emit changed();
    });
    connect(&m_planner, &Planner::changed, this, &Session::publish);
    connect(&m_planner, &Planner::edited, this, &Activity::edited);
    connect(&m_planner, &Planner::finished, this, &Session::finishSearch);
    connect(&m_planner, &Planner::failed, this, &Activity::failure);
    connect(&m_referee, &Referee::changed, this, &Activity::changed);
    connect(&m_referee, &Referee::notice, this, &Activity::notice);
    connect(&m_referee, &Referee::failed, this, &Activity::failure);
}

io::AnyGame Session::snapshot() const
{
    io::AnyGame copy = m_game;
    io::asGame(copy).tally().seconds = m_timing.seconds();
    return copy;
}

std::optional<Activity::Progress> Session::progress() const
{
    if (showing() == Showing::OwnMoves)
        return Progress{game().moveCount(), static_cast<int>(game().history().steps.size())};
    return game().showsPlan() ? std::optional(Progress{game().planStep(), game().plan()->length()}) : std::nullopt;
}

bool Session::showsMoves() const
{
    return showing() == Showing::OwnMoves || (showing() == Showing::Solution && (game().plan() || isSearching()));
}

void Session::replaceGame(io::AnyGame game)
{
    returnToWaitingGame();
    archive().keep(snapshot());
    setGame(std::move(game));
    tookUpGame();
}

void Session::setGame(io::AnyGame game)
{
    m_referee.leave();
    m_replay.end();
    putGame(std::move(game));
}

void Session::putGame(io::AnyGame game)
{
    assert(game.index() == m_game.index()); // A session keeps to one puzzle.
    change([&] {
        m_game = std::move(game);
        m_timing.reset(this->game().tally().seconds, this->game().tally().countdown);
        m_referee.enter();
        if (m_isInView)
            m_referee.see();
        else
            m_timing.suspend();
    });
    emit gameReplaced();
}

/// Every change of position but playback's passes through here.
void Session::change(const std::function<void()> &edit)
{
    m_planner.discard();
    playback().stop();
    m_isWonByPlayer = false;
    endPause();
    edit();
    if (isWon())
        m_timing.stop();
    positionChanged();
    emit edited();
    m_planner.followPosition();
    publish();
}

void Session::play(const Moves &run)
{
    if (run.empty() || m_isPaused || m_referee.isTimeUp() || m_isWonByPlayer || !game().canPlay(run.front()))
        return;
    change([&] {
        const int before = game().moveCount();
        editableGame().pencil().branch(before);
        const Moves shown = coachedMoves();
        const auto coached = std::ranges::mismatch(run, shown).in1 - run.begin();
        for (int i = 0; i < std::ssize(run) && editableGame().play(run[i], i > 0); ++i) {
            if (i < coached)
                editableGame().noteHinted();
            if (isWon())
                break;
        }
        archive().branch();
        if (showing() == Showing::OwnMoves || (showing() == Showing::Hint && !hintsFollowPlayer()))
            editableGame().show(Showing::Nothing);
        m_referee.move(before);
        judgeMove();
    });
    goOnAfterMove();
}

void Session::judgeMove()
{
    const bool isSlide = std::holds_alternative<io::SlidingGame>(m_game) && !isWon();
    emit cued(isLost()                               ? Cue::Loss
              : isWon() && !challenge().hasNextLeg() ? Cue::Win
              : isSlide                              ? Cue::Slide
                                                     : Cue::Clear);
    if (isWon() && !challenge().hasNextLeg()) {
        m_referee.end(Attempt::Outcome::Won);
        m_isWonByPlayer = true;
        won();
    } else if (isLost() && !challenge().hasNextLeg()) {
        m_referee.end(Attempt::Outcome::Lost);
    }
}

/// In a game of several legs, one puzzle's end is not the game's.
void Session::goOnAfterMove()
{
    if (!m_referee.isUnderWay())
        return;
    if (isWon()) {
        startNextLeg();
    } else if (isLost()) {
        rewindTo(0);
        emit notice(tr("Both hands pointed to cleared numbers, so this clock starts again."));
    }
}

void Session::startNextLeg()
{
    if (m_referee.awaitsNextLeg())
        setGame(legAfter(snapshot()));
}

Activity::Reach Session::undoReach() const
{
    if (game().canUndo() || game().pencil().canUndo(0))
        return Reach::WithinGame;
    const bool isInLaterLeg = m_referee.isUnderWay() && challenge().leg > 0;
    return hasWaitingGame() || (archive().hasOlder() && !isInLaterLeg) ? Reach::OtherGame : Reach::Nowhere;
}

Activity::Reach Session::redoReach() const
{
    if (game().pencil().canRedo(game().moveCount()) || (game().canRedo() && !archive().isNewerNext(game().moveCount())))
        return Reach::WithinGame;
    return archive().hasNewer() ? Reach::OtherGame : Reach::Nowhere;
}

void Session::undo()
{
    if (game().pencil().canUndo(game().moveCount())) {
        editableGame().pencil().undo();
        emit edited();
        publish();
    } else if (game().canUndo()) {
        if (m_timing.seconds() > 0 && game().attempt().outcome != Attempt::Outcome::Won &&
            showing() != Showing::Solution && showing() != Showing::OwnMoves)
            m_timing.run(); // A loss has stopped it.
        change([this] { editableGame().undo(); });
    } else if (hasWaitingGame()) {
        returnToWaitingGame();
    } else if (undoReach() == Reach::OtherGame) {
        setGame(archive().back(snapshot()));
    }
}

void Session::redo()
{
    if (game().pencil().canRedo(game().moveCount())) {
        editableGame().pencil().redo();
        emit edited();
        publish();
    } else if (redoReach() == Reach::WithinGame) {
        change([this] {
            const int before = game().moveCount();
            editableGame().redo();
            if (m_referee.isUnderWay() && showing() == Showing::Nothing) {
                m_referee.move(before);
                judgeMove();
            }
        });
        if (showing() == Showing::Nothing)
            goOnAfterMove();
    } else if (archive().hasNewer()) {
        setGame(archive().forward(snapshot()));
    }
}

void Session::rewindTo(int moveCount)
{
    change([&] { editableGame().rewindTo(moveCount); });
}

void Session::restart()
{
    startOver(showing() == Showing::Solution ? Showing::Solution : Showing::Nothing);
}

void Session::startOver(Showing showing)
{
    m_referee.restart();
    io::AnyGame again = anotherTry(m_game);
    Game &fresh = io::asGame(again);
    fresh.show(showing);
    fresh.tally().isAssisted = showing != Showing::Nothing;
    if (game().canUndo() || challenge().leg > 0)
        vary(again);
    else
        setGame(again);
}

void Session::show(Showing showing)
{
    endPause();
    editableGame().show(showing);
    m_referee.help();
    helpWaitingGame();
    emit edited();
}

void Session::hint()
{
    if (isWon())
        return;
    const bool hasRetreated = retreat();
    if (game().showsPlan() && !isPlaying() && !hasRetreated) {
        play(hintedMoves());
    } else if (!game().plan() && isSearching() && !hasRetreated) {
        m_planner.queueHint();
    } else if (isPlaying() && game().showsPlan()) {
        togglePlayback();
    } else {
        playback().stop();
        show(showing() == Showing::Solution ? Showing::Solution : Showing::Hint);
        m_planner.searchFromHere(Effort::Brief);
    }
}

void Session::showSolution(Effort effort)
{
    if (isWon() && (effort != Effort::Proof || !game().plan()))
        return;
    retreat();
    playback().stop();
    show(Showing::Solution);
    if (isWon())
        playbackTo(0);
    m_planner.searchFromHere(effort);
}

void Session::showSolutionFromStart()
{
    if (game().showsPlan() && game().plan()->anchor == 0) {
        seek(0);
    } else if (game().moveCount() > 0) {
        io::AnyGame start = retryOfStored(snapshot());
        // It is only looked at, so it has no mode and no time limit.
        io::asGame(start).attempt() = {};
        io::asGame(start).tally().countdown = 0;
        lookAt(std::move(start));
    }
    showSolution();
}

void Session::hideMoves()
{
    if (hasWaitingGame())
        return returnToWaitingGame();
    if (showing() == Showing::OwnMoves)
        seek(std::numeric_limits<int>::max());
    else if (isWon())
        seek(0);
    playback().stop();
    m_planner.discard();
    stop();
}

void Session::stray(const Moves &moves, bool keepsPlan)
{
    change([&] {
        m_referee.forget(game().moveCount());
        if (!keepsPlan)
            editableGame().dropPlan();
        for (std::size_t i = 0; i < moves.size(); ++i)
            editableGame().play(moves[i], i > 0);
        archive().branch();
    });
}

void Session::solve()
{
    if (isWon())
        return;
    showSolution();
    if (isSearching())
        playback().wait();
    else
        startPlayback();
}

void Session::finishSearch(int queuedHints)
{
    const bool wantsPlayback = playback().state() == Playback::State::Waiting;
    if (game().plan() || (!wantsPlayback && queuedHints == 0) || !retreat()) {
        for (int left = queuedHints; left > 0 && game().plan(); --left)
            hint();
        if (wantsPlayback)
            startPlayback();
    } else if (wantsPlayback) {
        solve();
    } else {
        show(Showing::Hint);
        m_planner.searchFromHere(Effort::Brief);
    }
    publish();
}

void Session::takeOffer()
{
    if (m_planner.offer().empty())
        return;
    playbackTo(0);
    editableGame().takeOffer();
    startPlayback();
}

void Session::stop()
{
    if (!isPlaying() && !isSearching())
        editableGame().show(Showing::Nothing);
    playback().stop();
    m_planner.stop();
    emit edited();
    publish();
}

void Session::togglePlayback()
{
    if (isPlaying()) {
        playback().stop();
        publish();
    } else if (const std::optional<Progress> shown = progress(); shown && showing() != Showing::Hint && !m_isPaused) {
        if (shown->step == shown->length)
            playbackTo(0);
        startPlayback();
    }
}

void Session::startPlayback()
{
    playback().stop();
    m_planner.cancelCatchUp();
    if (const std::optional<Progress> shown = progress(); shown && shown->step < shown->length) {
        m_timing.stop();
        m_replay.startPlayback();
    }
    publish();
}

void Session::seek(int step)
{
    if (!progress())
        return;
    playback().stop();
    m_planner.cancelCatchUp();
    m_timing.stop();
    if (showing() == Showing::Hint)
        editableGame().show(Showing::Solution);
    playbackTo(step);
}

void Session::playStep()
{
    const int step = progress().value_or(Progress()).step;
    if (const int due = playback().hasClock() ? m_replay.dueMoves() : stopAfter(1); due > step)
        playbackTo(due);
    else
        publish();
    if (playback().hasClock())
        m_replay.awaitNextMove();
    if (isPlaying() || showing() != Showing::OwnMoves)
        return;
    if (const std::optional<io::AnyGame> leg = m_replay.takeNextLeg()) {
        putGame(Referee::recordingOf(*leg));
        replay();
    }
}

void Session::playbackTo(int step)
{
    assert(progress());
    const int before = game().moveCount();
    endPause();
    if (showing() == Showing::OwnMoves)
        editableGame().seekHistory(step);
    else
        editableGame().seek(step);
    if (showing() != Showing::OwnMoves && game().moveCount() > before)
        m_referee.forget(before);
    m_isWonByPlayer = false;
    archive().branch();
    if (const Progress shown = progress().value(); shown.step == shown.length)
        playback().stop();
    positionChanged();
    emit edited();
    publish();
}

void Session::replay(std::span<const io::AnyGame> storedLegs)
{
    if (!storedLegs.empty()) {
        lookAt(Referee::recordingOf(storedLegs.front()));
        m_replay.begin(storedLegs);
    }
    change([this] {
        editableGame().show(Showing::OwnMoves);
        editableGame().rewindTo(0);
    });
    startPlayback();
}

void Session::setInView(bool isInView)
{
    m_isInView = isInView;
    if (!isInView) {
        playback().stop();
        m_timing.suspend();
        publish();
    } else if (!m_isPaused) {
        m_timing.resume();
        m_referee.see();
    }
}

void Session::togglePause()
{
    if (m_isPaused) {
        endPause();
    } else if (canPause()) {
        m_isPaused = true;
        playback().stop();
        m_timing.suspend();
        emit edited();
    }
    publish();
}

void Session::endPause()
{
    if (std::exchange(m_isPaused, false) && m_isInView)
        setInView(true);
}

} // namespace clockslide::ui
