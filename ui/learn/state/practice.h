#pragma once

#include "core/io/storage/drills.h"
#include "ui/game/session.h"
#include "ui/support/worker.h"

namespace clockslide::ui {

/// Keeps the player's drills, and brings them nearer with each game. The file is read and written in the background.
class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(QString path) : m_path(std::move(path)) {}

    /// Counts the session's games as they end, and keeps the pick that lost a clock.
    void watch(const Session &session);

    /// As they were when changed() was last emitted.
    const std::vector<io::Drill> &drills() const { return m_drills.all(); }

    void refresh()
    {
        update([](io::Drills &) {});
    }
    void record(const io::Drill &drill, bool hasPassed);

signals:
    void changed();
    void notice(const QString &text);
    void failed(const QString &message);

private:
    void update(const std::function<void(io::Drills &)> &change);

    QString m_path;
    io::Drills m_drills;
    bool m_hasFailed = false; ///< A file that cannot be used is told of once, and not after every game.
    Worker m_worker;
};

} // namespace clockslide::ui
