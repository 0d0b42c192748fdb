#pragma once

#include "ui/game/activity.h"
#include "ui/support/delay.h"
#include "ui/support/worker.h"

namespace clockslide::ui {

/// Keeps one activity on disk, with its archive and its draft, writing in the background shortly after each change.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `check` throws Error for a stored game that the activity cannot take.
    Autosave(const QString &stem, const std::function<void(const io::AnyGame &)> &check);

    /// The game to go on with.
    std::optional<io::AnyGame> found() const;

    /// What went wrong in finding it, or what else was found; empty if all is as usual.
    QString news() const;

    /// Gives it the rest of what was found, and saves it from then on.
    void watch(Activity &activity);

    /// Writes now, and waits.
    void flush();

signals:
    void failed(const QString &message);

private:
    void write(const io::Autosaved &state, bool makesSure);

    io::AutosaveFiles m_files; ///< Once it watches, this and the next belong to the writer's thread.
    bool m_hasFailed = false;
    bool m_hasGathered;
    const Activity *m_activity = nullptr;
    bool m_wasEdited = false;

    /// Fast moves share one write, and a kill a second after a move still costs nothing.
    Delay m_delay{250, [this] { m_writer.start([this, state = m_activity->autosaved()] { write(state, false); }); }};
    Worker m_writer;
};

} // namespace clockslide::ui
