#include "ui/learn/state/rehearsal.h"

#include "core/clock/mistakes.h"
#include "core/sliding/coach/disguise.h"

namespace clockslide::ui {

namespace {

io::AnyGame inDisguise(const io::AnyGame &game)
{
    Random random(Random::freshSeed());
    if (const auto *board = std::get_if<io::SlidingGame>(&game))
        return io::newGame(disguised(board->position(), random));
    return io::gameUpTo(disguised(std::get<io::ClockGame>(game).position(), random));
}

} // namespace

Rehearsal::Rehearsal(Settings &settings, const SlidingSession::Solver &solver, Practice &practice)
    : m_practice(practice), m_sliding(settings, std::nullopt, nullptr, solver), m_clock(settings, std::nullopt, nullptr)
{
    m_sliding.alwaysTeach();
    m_clock.alwaysCoach();
    m_clock.setWarnsAtOnce(true);
    for (const Activity *activity : std::initializer_list<Activity *>{&m_sliding, &m_clock})
        connect(activity, &Activity::changed, this, &Rehearsal::follow);
    connect(&practice, &Practice::changed, this, &Rehearsal::follow);
}

void Rehearsal::begin(const io::Drill &drill, bool hasComeBack)
{
    m_drill = drill;
    m_result = State::Trying;
    m_hasComeBack = hasComeBack;
    m_start = hasComeBack ? inDisguise(drill.game) : drill.game;
    if (drill.isBoard())
        m_stage = nextStage(std::get<io::SlidingGame>(*m_start).position()).value();
    again();
}

bool Rehearsal::isAtGoal() const
{
    if (!drill().isBoard())
        return m_clock.isWon();
    const sliding::Puzzle &puzzle = m_sliding.puzzle();
    for (int cell = 0; cell < std::ssize(m_stage.isFinished); ++cell) {
        const bool isWanted =
            m_stage.isFinished[cell] || std::ranges::count(m_stage.tiles, puzzle.target.tile(cell)) > 0;
        if (isWanted && puzzle.board.tile(cell) != puzzle.target.tile(cell))
            return false;
    }
    return true;
}

Rehearsal::State Rehearsal::state() const
{
    const bool hasFailed =
        drill().isBoard() ? moveCount() > par() + leeway : m_clock.deadEnd() || m_clock.position().isLost();
    return hasFailed || game().tally().isAssisted ? State::Missed : isFinished() ? State::Passed : State::Trying;
}

bool Rehearsal::canUndo() const
{
    return game().moveCount() > io::asGame(m_start.value()).moveCount() || game().pencil().canUndo(game().moveCount());
}

void Rehearsal::again()
{
    m_isReady = false;
    m_movesAtEnd.reset();
    session().replaceGame(m_start.value());
    m_isReady = true;
    follow();
}

void Rehearsal::show()
{
    again();
    if (drill().isBoard())
        m_sliding.showCoach(Coach::Level::Way);
    else
        m_clock.hint();
}

std::optional<io::Drill> Rehearsal::nextDue() const
{
    const auto next = std::ranges::find_if(m_practice.drills(), [this](const io::Drill &other) {
        return other.isDue() && other.isBoard() == drill().isBoard() && !other.isOf(drill().game);
    });
    return next == m_practice.drills().end() ? std::nullopt : std::optional(*next);
}

void Rehearsal::follow()
{
    if (!m_isReady)
        return;
    if (!m_movesAtEnd && isAtGoal())
        m_movesAtEnd = game().moveCount();
    if (m_result == State::Trying && state() != State::Trying) {
        m_result = state();
        m_practice.record(drill(), m_result == State::Passed);
    }
    emit changed();
}

} // namespace clockslide::ui
