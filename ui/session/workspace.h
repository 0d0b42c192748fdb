#pragma once

#include "ui/session/autosave.h"
#include "ui/session/clock/clock_follower.h"
#include "ui/session/clock/clock_session.h"
#include "ui/session/sliding/sliding_session.h"

namespace clockslide::ui {

/// Where the user's files are kept.
struct Folders {
    QString settings;
    QString data;
    QString tables;

    static Folders standard();
};

/// Everything behind the window: settings, the three games and their autosaves. It outlives the widgets,
/// which are made anew when the language changes.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Tests may give their own `solver`.
    explicit Workspace(const Folders &folders, const SlidingSession::Solver &solver = {});
    ~Workspace() override;

    Settings &settings() { return m_settings; }
    TableService &tables() { return m_tables; }
    ClockSession &clock() { return m_clock; }
    ClockFollower &route() { return m_route; }
    SlidingSession &sliding() { return m_sliding; }

    /// The code of the language in use, which may be the system's.
    const QString &language() const { return m_language; }
    void chooseLanguage(const QString &code);

    /// About autosaves that could not be reopened.
    QString complaints() const;

signals:
    void notice(const QString &text);
    void failure(const QString &text);

private:
    Settings m_settings;
    QString m_language; ///< Set up this early, as the members below may have things to say.
    TableService m_tables;
    std::array<Autosave, 3> m_autosaves; ///< By PageId.
    ClockSession m_clock;
    ClockFollower m_route;
    SlidingSession m_sliding;
};

} // namespace clockslide::ui
