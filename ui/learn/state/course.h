#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/learn/state/lesson.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Takes a player through one puzzle's lessons. It has games of its own, so the player's stay as they are.
class Course : public QObject {
    Q_OBJECT

public:
    enum class State { Working, Done, Missed };

    Course(Settings &settings, const SlidingSession::Solver &solver);

    void begin(bool isSliding, std::size_t lesson);

    // The rest needs begin().

    bool isSliding() const { return m_isSliding; }
    SlidingSession &sliding() { return m_sliding; }
    ClockSession &clock() { return m_clock; }
    Session &session() { return m_isSliding ? static_cast<Session &>(m_sliding) : m_clock; }

    const Lesson &lesson() const { return m_lessons[m_lesson]; }
    std::size_t taskIndex() const { return m_task; }
    const Task &task() const { return lesson().tasks[m_task]; }
    State state() const;

    /// Whether another task or lesson follows this one.
    bool hasNext() const { return m_task + 1 < lesson().tasks.size() || m_lesson + 1 < m_lessons.size(); }
    void next();

    /// A drill is dealt afresh.
    void again();

    /// The answer to a Judge task.
    void judge(bool isSolvable);

signals:
    void changed();

private:
    void record();

    Settings &m_settings;
    SlidingSession m_sliding;
    ClockSession m_clock;
    bool m_isSliding = false;
    std::vector<Lesson> m_lessons;
    std::size_t m_lesson = 0;
    std::size_t m_task = 0;
    std::optional<bool> m_verdict;
};

} // namespace clockslide::ui
