#pragma once

#include "core/io/history/game_log.h"
#include "core/io/history/spool.h"
#include "ui/support/delay.h"
#include "ui/support/worker.h"

#include <QPointer>

#include <atomic>

namespace clockslide::ui {

/// The window's way to the history. All work is done in order on one background thread, as another window may hold
/// the file. A game that cannot be stored is tried again shortly, with the next, at the end, and at the next launch.
class Logbook : public QObject {
    Q_OBJECT

public:
    struct Receipt {
        QString failure; ///< Why the game is not stored yet; empty if it is.
        bool counts = false;
        qint64 id = 0;
        // The rest is for a game that counts and has ended. Results are as Entry::result() gives them.
        double result = 0;
        io::Summary summary = {}; ///< Of its kind.
        std::optional<double> bestBefore = {};
        std::vector<double> lastTen = {}; ///< Of the games before it, the oldest first.

        bool isBest() const { return bestBefore && result < *bestBefore; }
    };

    explicit Logbook(const QString &folder);
    ~Logbook() override;

    const io::GameLog &log() const { return m_log; }

    /// From the return on, a kill cannot lose the game.
    void add(const io::AnyGame &game, QObject *context, const std::function<void(const Receipt &)> &done);

    /// Runs `query` on the log in the background, and gives the result to `done` if `context` still lives.
    /// A failure is reported by failed() unless it `isQuiet`.
    template <class Query, class Done>
    void ask(QObject *context, const Query &query, const Done &done, bool isQuiet = false)
    {
        run(
            [this, guard = QPointer<QObject>(context), query, done] {
                const auto result = std::make_shared<decltype(query(m_log))>(query(m_log));
                backUp(); // A history from an older release has none yet.
                m_worker.post([guard, done, result] {
                    if (guard)
                        done(std::move(*result));
                });
            },
            isQuiet);
    }

    void edit(const std::function<void(const io::GameLog &)> &change);

    /// What the user must know of a damaged history, or nothing. It lasts, from run to run, until it is dismissed.
    const QString &warning() const { return m_warning; }
    void dismissWarning();

signals:
    void changed();
    void warningChanged();
    void failed(const QString &message);

private:
    void run(const std::function<void()> &job, bool isQuiet);
    Receipt storeWaiting();
    void warn(const QString &message);
    void backUp();

    QString m_warningPath;
    QString m_warning;
    io::GameLog m_log;
    io::Spool m_spool;
    std::vector<io::Spool::Item> m_waiting; ///< It belongs to the background thread.
    Delay m_retry{5000, [this] { run([this] { storeWaiting(); }, true); }};
    std::atomic_bool m_wantsBackup = false;
    Worker m_copier; ///< A large history takes seconds to back up, and nothing must wait for that.
    Worker m_worker;
};

} // namespace clockslide::ui
