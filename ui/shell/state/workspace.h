#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/clock/state/typed_clock.h"
#include "ui/desktop/desktop.h"
#include "ui/game/autosave.h"
#include "ui/inbox/state/inbox.h"
#include "ui/learn/state/course.h"
#include "ui/learn/state/rehearsal.h"
#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/sound/speaker.h"

namespace clockslide::ui {

/// Where the user's files are kept.
struct Folders {
    QString settings;
    QString data;
    QString tables;

    static Folders standard();
};

/// Everything behind the window: settings, the three activities, their autosaves, the navigator and the inbox. It
/// outlives the widgets, which are made anew when the language changes.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Tests may give their own `solver`.
    explicit Workspace(const Folders &folders, const SlidingSession::Solver &solver = {});
    ~Workspace() override;

    Settings &settings() { return m_settings; }
    Navigator &navigator() { return m_navigator; }
    TableService &tables() { return m_tables; }
    Logbook &logbook() { return m_logbook; }
    Speaker &speaker() { return m_speaker; }
    ClockSession &clock() { return m_clock; }
    TypedClock &route() { return m_route; }
    SlidingSession &sliding() { return m_sliding; }
    Session &session(bool isBoard) { return isBoard ? static_cast<Session &>(m_sliding) : m_clock; }

    /// It is made on first use.
    Course &course();
    void beginLesson(bool isSliding, std::size_t lesson);

    Practice &practice() { return m_practice; }

    /// It is made on first use.
    Rehearsal &rehearsal();

    /// The way back leads to the review, if the drill is from there.
    void beginDrill(const io::Drill &drill, bool hasComeBack);

    /// Goes to "Solve my puzzle", for either puzzle.
    void openSolver(bool isBoard);

    /// Goes from there, or from any other screen, to the game itself.
    void openGame(bool isBoard);

    Inbox &inbox() { return m_inbox; }
    Desktop &desktop() { return m_desktop; }
    Activity &activity(Screen home);

    /// Saves what is in view, and tells how that went.
    void saveGame(const QString &path);

    /// The code of the language in use, which may be the system's.
    const QString &language() const { return m_language; }
    void chooseLanguage(const QString &code);

    /// About autosaves that could not be reopened, or that another window left.
    QString news() const;

signals:
    void languageChanged();
    void notice(const QString &text);
    void failure(const QString &text);

private:
    void followScreens();

    Settings m_settings;
    QString m_language; ///< Set up this early, as the members below may have things to say.
    Navigator m_navigator{m_settings};
    TableService m_tables;
    Logbook m_logbook;
    Speaker m_speaker{m_settings};
    std::array<Autosave, 3> m_autosaves; ///< By Screen.
    ClockSession m_clock;
    TypedClock m_route;
    SlidingSession m_sliding;
    std::optional<Course> m_course;
    Practice m_practice;
    std::optional<Rehearsal> m_rehearsal;
    Desktop m_desktop = Desktop::real();
    Inbox m_inbox;
};

} // namespace clockslide::ui
