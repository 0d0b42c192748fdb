#include "ui/learn/state/course.h"

#include <cassert>

namespace clockslide::ui {

Course::Course(Settings &settings, const SlidingSession::Solver &solver)
    : m_settings(settings), m_sliding(settings, std::nullopt, nullptr, solver), m_clock(settings, std::nullopt, nullptr)
{
    m_clock.alwaysCoach();
    m_sliding.alwaysTeach();
    for (const Activity *activity : std::initializer_list<Activity *>{&m_sliding, &m_clock})
        connect(activity, &Activity::changed, this, &Course::record);
}

void Course::begin(bool isSliding, std::size_t lesson)
{
    m_isSliding = isSliding;
    m_lessons = isSliding ? slidingLessons() : clockLessons();
    m_lesson = lesson;
    m_task =
        this->lesson().id == ladderId ? std::min<std::size_t>(m_settings.level(), this->lesson().tasks.size() - 1) : 0;
    again();
}

void Course::next()
{
    if (m_task + 1 < lesson().tasks.size()) {
        ++m_task;
        again();
    } else if (hasNext()) {
        begin(m_isSliding, m_lesson + 1);
    }
}

void Course::again()
{
    assert(m_lesson < m_lessons.size() && m_task < lesson().tasks.size());
    Random random(Random::freshSeed());
    m_verdict.reset();
    m_clock.setWarnsAtOnce(task().goal != Task::Goal::WinUnaided);
    m_clock.setHardestTechnique(task().hardest);
    session().replaceGame(io::newGame(task().deal(random)));
    if (task().isGuided && m_isSliding)
        m_sliding.showCoach(Coach::Level::Way);
    else if (task().isGuided)
        m_clock.hint();
    emit changed();
}

void Course::judge(bool isSolvable)
{
    assert(task().goal == Task::Goal::Judge);
    m_verdict = isSolvable;
    record();
}

Course::State Course::state() const
{
    constexpr int onceRound = 12;
    const Session &played = m_isSliding ? static_cast<const Session &>(m_sliding) : m_clock;
    const sliding::Puzzle &puzzle = m_sliding.puzzle();
    bool isDone = played.isWon();
    if (task().goal == Task::Goal::Judge && m_verdict)
        return *m_verdict == puzzle.parity().solvable() ? State::Done : State::Missed;
    if (task().goal == Task::Goal::WinUnaided && isDone && played.game().tally().isAssisted)
        return State::Missed;
    if (task().goal == Task::Goal::TryInVain)
        isDone = played.game().moveCount() >= onceRound;
    if (task().goal == Task::Goal::PlaceTiles)
        isDone = std::ranges::all_of(task().tiles, [&](int tile) {
            return tile < puzzle.size().cells() && puzzle.board.tile(tile - 1) == tile;
        });
    return isDone ? State::Done : State::Working;
}

void Course::record()
{
    if (m_lessons.empty())
        return;
    if (state() == State::Done && lesson().id == ladderId)
        m_settings.level.set(std::max(m_settings.level(), static_cast<int>(m_task) + 1));
    if (state() == State::Done && m_task + 1 == lesson().tasks.size() &&
        !m_settings.lessonsDone().contains(lesson().id))
        m_settings.lessonsDone.set(m_settings.lessonsDone() + QStringList(lesson().id));
    emit changed();
}

} // namespace clockslide::ui
