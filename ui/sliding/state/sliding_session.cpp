#include "ui/sliding/state/sliding_session.h"

#include "core/sliding/clicks.h"
#include "ui/game/deals.h"

namespace clockslide::ui {

using namespace sliding;

SlidingSession::SlidingSession(Settings &settings, const std::optional<io::AnyGame> &saved, Logbook *logbook,
                               Solver solver)
    : Session(settings, Playback::slideStepMs, saved ? *saved : dealtBoard(Board({3, 3}), settings.distance()),
              logbook),
      m_solver(std::move(solver))
{
    connect(&m_picture, &TilePicture::failed, this, &Activity::failure);
    connect(&m_comparer, &Runner::failed, this, &Activity::failure);
    // Undo may bring back a game that has had no help, and the coach must not give that any unasked.
    connect(this, &Activity::gameReplaced, this, [this] { showCoach(Coach::Level::Off); });
    connect(&m_draft, &PuzzleDraft::changed, this, &Activity::edited);
    connect(&m_draft, &PuzzleDraft::answerChanged, this, &Activity::edited);
    m_picture.setArtwork(game().artwork(), start().size());
}

Board SlidingSession::boardBeforeMovesInView() const
{
    Board board = start().board;
    for (const History::Step &step :
         std::span(game().history().steps).first(game().moveCount() - progress().value_or(Progress()).step))
        board.slide(step.cell);
    return board;
}

std::vector<int> SlidingSession::stops() const
{
    if (!game().showsPlan() || !game().countsClicks())
        return {};
    const Board from = boardBeforeMovesInView();
    std::vector<int> ends{0};
    for (const Click &click : clicksOf(from.size(), from.blank(), game().plan()->moves))
        ends.push_back(ends.back() + click.length);
    return ends;
}

void SlidingSession::hint()
{
    if (settings().coaches() && !game().showsPlan() && !isSearching() && puzzle().parity().solvable())
        askCoach();
    else
        Session::hint();
}

void SlidingSession::askCoach()
{
    if (m_coach.level() != Coach::Level::Move) {
        showCoach(m_coach.nextLevel());
        return;
    }
    const std::vector<int> tiles = m_coach.stage().tiles;
    play({m_coach.stage().moves.front()});
    if (m_coach.level() != Coach::Level::Off && m_coach.stage().tiles == tiles)
        showCoach(Coach::Level::Move);
}

void SlidingSession::showCoach(Coach::Level level)
{
    if (level != Coach::Level::Off && !isWon()) {
        retreat();
        playback().stop();
        show(Showing::Nothing);
    }
    m_coach.tell(puzzle(), level);
    publish();
}

void SlidingSession::hintBy(bool coach)
{
    settings().coaches.set(coach);
    if (coach) {
        Session::stop();
        showCoach(Coach::Level::Goal);
    } else if (!game().showsPlan()) {
        Session::hint();
    }
}

void SlidingSession::stop()
{
    m_coach.tell(puzzle(), Coach::Level::Off);
    if (!isPlaying())
        retreat(); // Once a checked answer is out of view, nothing would tell its moves from the player's.
    Session::stop();
}

void SlidingSession::publish()
{
    if (showing() != Showing::Nothing)
        m_coach.tell(puzzle(), Coach::Level::Off);
    m_coach.follow(puzzle());
    emit changed();
}

void SlidingSession::tookUpGame()
{
    m_draft.close(start());
}

io::AnyGame SlidingSession::withSameTiles(const Puzzle &puzzle) const
{
    io::AnyGame fresh = io::newGame(puzzle);
    if (m_picture.photo() || puzzle.size() == start().size())
        io::asGame(fresh).setArtwork(game().artwork());
    return fresh;
}

bool SlidingSession::isBlind() const
{
    return challenge().rules().hidesTiles && referee().isUnderWay() && !game().attempt().moveMs.empty() &&
           !game().tally().isAssisted;
}

void SlidingSession::edit()
{
    m_draft.open(isBlind() ? Puzzle{start().target, start().target} : asked());
}

void SlidingSession::playDraft(bool keepsPhoto)
{
    const Puzzle edited = m_draft.puzzle().value();
    // The editor was not given a blindfold game's board, so its own is no change that the player made.
    const bool isStandIn = isBlind() && m_draft.isUnchanged();
    if (m_draft.isPasted())
        replaceGame(io::newGame(edited));
    else if (!isStandIn && !edited.looksLike(puzzle()))
        vary(m_picture.photo() && !keepsPhoto && !m_draft.isUnchanged() ? io::newGame(edited) : withSameTiles(edited));
    m_draft.close();
}

void SlidingSession::liftBlindfold()
{
    if (!isBlind())
        return;
    editableReferee().end(Attempt::Outcome::Lost);
    emit edited();
    publish();
}

io::Check SlidingSession::check(const QString &answer)
{
    if (isBlind())
        throw Error(tr("A check would show the tiles. Finish the blindfold game first, or give it up."));
    io::Check result = io::checkMoves(start(), answer, io::Notation::Blank);
    io::AnyGame replayed = withSameTiles(start());
    Game &game = io::asGame(replayed);
    game.tally().isAssisted = true;
    // A right answer is a solution like any other, which a shorter one may beat.
    const bool isSolution = result.isRight && game.propose(result.legalMoves, start().manhattan());
    for (const int cell : result.legalMoves)
        game.play(cell);
    game.show(isSolution ? Showing::Solution : Showing::OwnMoves); // Any sooner, the moves would count as hinted.
    // Many tries must not push the player's own game out of Undo's reach. An answer that was played on or searched is
    // such a game.
    if (m_checked && m_checked->start().looksLike(start()) &&
        m_checked->history().steps == this->game().history().steps && m_checked->plan() == this->game().plan())
        setGame(replayed);
    else if (referee().isUnderWay() || referee().isRanked())
        lookAt(replayed);
    else
        vary(replayed);
    m_checked = std::get<io::SlidingGame>(replayed);
    return result;
}

Runner::Job SlidingSession::searchJob(const io::AnyGame &from, Effort effort)
{
    Limits limits = effort == Effort::Proof ? Limits{unlimited, true} : Limits();
    limits.fewest = game().countsClicks() ? Fewest::Clicks : Fewest::Moves;
    if (const std::optional<Plan> &plan = game().plan())
        limits.knownBound = game().countsClicks() ? plan->clicksLowerBound : plan->lowerBound;
    return [this, solver = m_solver, board = std::get<io::SlidingGame>(from).position(),
            limits](const std::stop_token &stop, const Runner::Post &post) {
        const auto report = [&](const Answer &answer) { post([this, answer] { planner().deliver(answer); }); };
        report(solver(board, limits, stop, report));
    };
}

void SlidingSession::positionChanged()
{
    m_picture.setArtwork(game().artwork(), start().size());
    if (!isWonByPlayer())
        m_comparer.discard();
}

bool SlidingSession::retreat()
{
    if (showing() != Showing::OwnMoves || !showsAnswer() || game().moveCount() == 0)
        return false;
    rewindTo(0);
    return true;
}

void SlidingSession::won()
{
    m_solverAnswer.reset();
    m_comparer.start([this, solver = m_solver, board = start()](const std::stop_token &stop, const Runner::Post &post) {
        post([this, answer = solver(board, Limits(), stop, {})] {
            m_solverAnswer = answer;
            emit changed();
        });
    });
}

} // namespace clockslide::ui
